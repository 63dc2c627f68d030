//! `has-volumes`, for a workload that is moved all the same. A guess that yields says so itself.

use std::collections::BTreeMap;

use super::subject::Subject;
use crate::finding::{Finding, Id, Severity};
use crate::plan::{Context, Edit, Placement};
use crate::rules::RoleSource;

/// Giving a role's selector states the role, but says nothing of where a workload's volumes are.
pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let (workload, assignment) = (p.workload, p.assignment);
    let is_unseen = workload.has_volumes && !workload.admission.knows_claims;
    let by_selector =
        matches!(assignment.source, RoleSource::Selector(_)) && assignment.role.is_pinned();
    if !(is_unseen && by_selector && p.has_edit(Edit::Pin)) {
        return None;
    }
    let before = cx.eligible(workload, &workload.spec.pod)?;
    p.eligible.as_ref().is_none_or(|after| !before.is_subset(after)).then(|| {
        let role = assignment.role;
        let message =
            format!("is moved to the {} nodes, but its volumes may be elsewhere", role.name);
        let finding = subject.finding(Id::HasVolumes, message).severity(Severity::Note);
        finding.detail(role.origin()).help("give -i a snapshot, which shows where they are")
    })
}

/// Workloads that mount one ReadWriteOnce claim, and that their roles leave no node in common.
/// Each finding comes with the position of its workload.
pub fn parted(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<(usize, Finding)> {
    let mut first_users = BTreeMap::new();
    let mut found = Vec::new();
    let input = |p: &Placement<'_>| cx.eligible(p.workload, &p.workload.spec.pod);
    for (at, p) in all.iter().enumerate() {
        for claim in &p.workload.admission.single_node_claims {
            let first = *first_users.entry((p.workload.namespace(), claim)).or_insert(p);
            let now = first.eligible.as_ref().zip(p.eligible.as_ref());
            let is_parted = now.is_some_and(|(one, other)| {
                !one.is_clear() && !other.is_clear() && one.is_disjoint(other)
            });
            if is_parted
                && input(first).zip(input(p)).is_some_and(|(one, other)| !one.is_disjoint(&other))
            {
                let message = format!("has no node in common with {}", first.workload.id);
                let finding = p.workload.id.finding(Id::HasVolumes, message);
                let finding = finding.detail(format!("both mount the ReadWriteOnce claim {claim}"));
                found.push((at, finding.help("give both the same role")));
            }
        }
    }
    found
}
