//! `update-stuck`: an update waits for a new pod that has no node, and so never ends.

use super::subject::{Purpose, Subject};
use crate::cluster::count;
use crate::finding::{Finding, Id, Severity};
use crate::k8s::taint_keys::UNREACHABLE;
use crate::plan::Pinning;
use crate::schedule::{Blocker, Cause};
use crate::workload::UpdateStrategy;

pub const STOP_FIRST: &str =
    "let the update stop the old pods first (maxSurge: 0, maxUnavailable: 100%)";

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    [waits_for_lost_pod, from_installed_pods, surging_daemon_set, lacks_spare_node, waits_for_claim]
        .iter()
        .find_map(|cause| cause(subject))
}

/// A pod is gone only when its kubelet says so, and these controllers start no successor before.
fn waits_for_lost_pod(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let waits = matches!(
        p.workload.controller.update,
        UpdateStrategy::ByOrdinal { .. } | UpdateStrategy::Recreate
    );
    let (nodes, installed) = (cx.cluster.as_ref().filter(|_| waits)?.nodes, p.installed?);
    let running = installed.cohorts.iter().flat_map(|cohort| &cohort.pods);
    let running = running.filter_map(|pod| Some((&*pod.name, &nodes[pod.node()?])));
    let node_of = |name: &str| nodes.iter().find(|node| node.name == name);
    let stopping = installed.stopping.iter().filter_map(|it| Some((&*it.name, node_of(&it.node)?)));
    let (pod, node) = running
        .chain(stopping)
        .find(|(_, node)| node.taints.iter().any(|taint| taint.key == UNREACHABLE))?;
    Some(
        subject
            .finding(Id::UpdateStuck, "cannot finish an update on the cluster as it is now")
            .detail(format!("it waits for {pod} to stop, but that pod's node is unreachable"))
            .help(format!(
                "bring back the node {}, or delete it if it is gone for good",
                node.name
            )),
    )
}

fn from_installed_pods(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let failure = p.verdicts.rollout.failure().filter(|failure| failure.stalls)?;
    let message = match failure.is_certain {
        true => "cannot finish an update on the cluster as it is now",
        false => "may not finish an update, depending on which pod is scheduled first",
    };
    let is_serious = failure.is_certain || p.verdicts.is_worsened || p.pinning == Pinning::Placed;
    let finding = subject.finding(Id::UpdateStuck, message).severity(if is_serious {
        Severity::Warning
    } else {
        Severity::Note
    });
    let finding = subject.refuse_if(failure.is_certain && p.verdicts.is_worsened, finding);
    Some(match failure.blocker.as_deref() {
        Some(Blocker { waits_for, to_delete }) => finding
            .detail(format!("it replaces and removes no pod until {waits_for} is ready"))
            .help(format!("delete pod {to_delete} after applying; podManagementPolicy: Parallel never waits like this")),
        None => finding.detail(&failure.shortage.why).help("add a node, free some room, or let the update stop more pods first"),
    })
}

/// Each new pod of a DaemonSet is for one node, so no spare node can help it.
fn surging_daemon_set(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, purpose, .. } = subject;
    let port = p.spec.pod.host_ports().next().filter(|_| {
        matches!(p.workload.controller.update, UpdateStrategy::ByNode { surges: true, .. })
    })?;
    let is_ours = purpose == Purpose::Check || p.is_changed();
    let finding = subject.finding(Id::UpdateStuck, "cannot finish an update");
    Some(
        finding
            .severity(if is_ours { Severity::Warning } else { Severity::Note })
            .detail(format!(
                "each new pod must start beside the old one, which holds host port {port}"
            ))
            .help("set its maxSurge to 0, and its maxUnavailable to 1"),
    )
}

/// The scheduler does not know of ReadWriteOnce, and may bind the new pod to any other node.
fn waits_for_claim(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let claim = p.workload.admission.single_node_claims.first()?;
    let pods = p.pods().min;
    let starts_first = pods > 0
        && p.spec.max_unavailable.is_none()
        && p.workload.controller.update.starts_first(pods);
    if starts_first && let Some(claim) = &p.workload.admission.single_pod_claim {
        let finding =
            subject.finding(Id::UpdateStuck, "cannot finish an update").severity(Severity::Note);
        let why = format!("a new pod starts first, and gets no node while the old one has {claim}");
        return Some(finding.detail(why).help(STOP_FIRST));
    }
    let may_part =
        p.spec.pod.affinity.is_empty() && p.eligible.as_ref().is_none_or(|nodes| count(nodes) > 1);
    (starts_first && may_part).then(|| {
        subject
            .finding(Id::UpdateStuck, "may not finish an update")
            .severity(Severity::Note)
            .detail(format!("a new pod starts first, and on another node cannot attach {claim}"))
            .help(STOP_FIRST)
    })
}

fn lacks_spare_node(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, purpose, .. } = subject;
    let stall = p.missing_spare_node().filter(|_| p.verdicts.install.shortage().is_none())?;
    // A snapshot shows how the pods really lie, and the update has been judged from there.
    let is_by_chance = stall.cause == Cause::Resources && !p.verdicts.update.is_never();
    if is_by_chance && cx.snapshot().is_some() {
        return None;
    }
    // What a chart brought with it must not fail a `--strict` run that changes nothing about it.
    let is_ours = purpose == Purpose::Check || subject.is_affected(stall);
    let severity = if is_ours { Severity::Warning } else { Severity::Note };
    let (why, advice) = match p.workload.controller.update {
        UpdateStrategy::BlueGreen => (
            "all new pods must start before an old one stops, and its hard rules leave too few nodes",
            "give it two nodes for each pod, or relax the rule",
        ),
        _ if stall.cause == Cause::Resources => (
            "a new pod must start before an old one stops, and no node has room for it",
            "add a node, or let the update stop a pod first (maxUnavailable: 1)",
        ),
        _ => (
            "a new pod must start before an old one stops, and its hard rules leave no spare node",
            "add a node, or let the update stop a pod first (maxUnavailable: 1)",
        ),
    };
    let message = if is_by_chance { "may not finish an update" } else { "cannot finish an update" };
    let finding =
        subject.finding(Id::UpdateStuck, message).severity(severity).detail(why).help(advice);
    Some(subject.refuse_if(p.verdicts.update.is_never() && p.verdicts.is_update_worsened, finding))
}
