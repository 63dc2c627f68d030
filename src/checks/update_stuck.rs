//! `update-stuck`: an update waits for a new pod that has no node, and so never ends.

use super::{Purpose, Subject};
use crate::finding::{Finding, Id, Severity};
use crate::workload::Update;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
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
