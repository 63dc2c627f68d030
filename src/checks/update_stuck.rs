//! `update-stuck`: an update waits for a new pod that has no node, and so never ends.

use super::{Purpose, Subject};
use crate::cluster::count;
use crate::finding::{Finding, Id, Severity};
use crate::workload::Update;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    lacks_spare_node(subject).or_else(|| waits_for_claim(subject))
}

/// The scheduler does not know of ReadWriteOnce, and may bind the new pod to any other node.
fn waits_for_claim(Subject { p, .. }: Subject<'_>) -> Option<Finding> {
    let claim = p.workload.admission.single_node_claims.first()?;
    let pods = p.pods().min;
    let starts_first =
        pods > 0 && p.spec.max_unavailable.is_none() && p.workload.update.starts_first(pods);
    let may_part =
        p.spec.pod.affinity.is_empty() && p.eligible.as_ref().is_none_or(|nodes| count(nodes) > 1);
    (starts_first && may_part).then(|| {
        p.finding(Id::UpdateStuck, "may not finish an update")
            .severity(Severity::Note)
            .detail(format!("a new pod starts first, and on another node cannot attach {claim}"))
            .help("let the update stop the old pods first (maxSurge: 0, maxUnavailable: 100%)")
    })
}

fn lacks_spare_node(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, outlook, purpose, .. } = subject;
    let stall =
        outlook.stall(p.workload, &p.spec).filter(|_| outlook.install.shortage().is_none())?;
    // What a chart brought with it must not fail a `--strict` run that changes nothing about it.
    let is_ours = purpose == Purpose::Check || subject.is_affected(stall);
    let severity = if is_ours { Severity::Warning } else { Severity::Note };
    let (why, advice) = match p.workload.update {
        Update::Double => (
            "all new pods must start before an old one stops, and its hard rules leave too few nodes",
            "give it two nodes for each pod, or relax the rule",
        ),
        _ => (
            "a new pod must start before an old one stops, and its hard rules leave no spare node",
            "add a node, or let the update stop a pod first (maxUnavailable: 1)",
        ),
    };
    Some(
        p.finding(Id::UpdateStuck, "cannot finish an update")
            .severity(severity)
            .detail(why)
            .help(advice),
    )
}
