//! `router-count`: a router whose replicas are not the number that podplace would give it.

use super::complaint::Complaint;
use super::subject::Subject;
use crate::cluster::count;
use crate::finding::{Id, listed, plural};
use crate::policy::ROUTER;

pub fn check(subject: Subject<'_>) -> Option<Complaint> {
    let Subject { cluster, placement: p, live, .. } = subject;
    if p.assignment.role.name != ROUTER || live.is_miscounted() {
        return None;
    }
    let (own, planned) = (p.installed?.replicas(), p.spec.replicas?);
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
    Some(subject.complaint(finding.detail(fits).detail(p.assignment.role.origin())))
}
