//! `router-count`: a router whose replicas are not the number that podplace would give it.

use super::{Subject, listed, plural};
use crate::cluster::count;
use crate::finding::{Finding, Id};
use crate::policy::ROUTER;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cluster, placement: p, live, .. } = subject;
    if p.assignment.role.name != ROUTER || live.is_miscounted() {
        return None;
    }
    let (own, planned) = (p.workload.spec.replicas.unwrap_or(1), p.spec.replicas?);
    let nodes = p.eligible.as_ref()?;
    // A cordon may be meant to last, so that the node was rightly left out of the count.
    let least = if p.is_counted { planned.min(count(&subject.usable())) } else { planned };
    if (least..=planned).contains(&own) {
        return None;
    }
    let message = format!("has {}, and should have {planned}", plural(own, "replica"));
    let fits =
        format!("it fits {}: {}", plural(count(nodes), "node"), listed(cluster.names(nodes)));
    let finding = p.workload.id.finding(Id::RouterCount, message);
    Some(subject.advise(finding.detail(fits).detail(p.assignment.role.origin()), true))
}
