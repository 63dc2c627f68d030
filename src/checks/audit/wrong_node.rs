//! `wrong-node`: pods outside their role's nodes, which podplace would have kept them on.

use std::collections::BTreeMap;

use super::{Subject, listed, plural};
use crate::finding::{Finding, Id, Severity};
use crate::plan::Pinning;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cluster, placement: p, live } = subject;
    let mut strays = BTreeMap::<usize, usize>::new();
    subject.strays().for_each(|node| *strays.entry(node).or_default() += 1);
    // That it has no eligible node is the plan's own error.
    if strays.is_empty() || p.pinning != Pinning::Placed || p.eligible.as_ref()?.is_clear() {
        return None;
    }

    let role = p.assignment.role;
    let message = format!(
        "has {} of {} outside the {} nodes",
        strays.values().sum::<usize>(),
        plural(live.nodes.len(), "pod"),
        role.name
    );
    let places = strays.iter().map(|(&at, pods)| format!("{pods} on {}", cluster.nodes[at].name));
    let finding = (p.workload.id.finding(Id::WrongNode, message))
        .detail(listed(places))
        .detail(format!("its role is {} ({})", role.name, p.assignment.reason))
        .detail(role.origin());
    if subject.usable().is_clear() {
        let why = "each node that it could move to is cordoned or not ready";
        return Some(finding.severity(Severity::Note).detail(why));
    }
    Some(subject.advise(finding, p.spec.pod != p.workload.spec.pod))
}
