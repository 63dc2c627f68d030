//! `pods-pending`: the scheduler has found no node for some of a workload's pods.

use super::subject::Subject;
use crate::finding::{Finding, Id, listed, plural};
use crate::policy::Runs;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let (names, reasons): (Vec<_>, Vec<_>) = subject.refusals().unzip();
    // The rest is about preemption, and the same for most pods.
    let reason = reasons.first()?.split(" preemption: ").next()?;
    let all = subject.pods().count();
    let message = format!("has {} of {} Pending", names.len(), plural(all, "pod"));
    let finding = subject.placement.workload.id.finding(Id::PodsPending, message);
    let advice = match subject.placement.eligible.as_ref() {
        Some(nodes) if !nodes.is_disjoint(&subject.cluster.unavailable) => {
            "bring back its nodes that are cordoned or not ready, or add one"
        }
        _ if subject.placement.workload.runs() == Runs::PerNode => {
            "make room on the nodes that lack its pod, lower its requests, or raise its priority"
        }
        _ => "add nodes, lower its requests or replicas, or relax its rules",
    };
    Some(finding.detail(listed(names)).detail(format!("the scheduler says: {reason}")).help(advice))
}
