//! `has-volumes`, for workloads that their roles part from each other's volume.

use std::collections::BTreeMap;

use crate::finding::{Finding, Id, Severity};
use crate::plan::{Authority, Context, Edit, Placement};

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
                let is_stated = [first, p].iter().any(|it| it.has(Edit::Pin, Authority::Stated));
                let severity = if is_stated { Severity::Error } else { Severity::Warning };
                found.push((at, finding.severity(severity).help("give both the same role")));
            }
        }
    }
    found
}
