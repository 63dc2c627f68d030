//! `update-waits`: installed pods repel their successors by a required term that the new pods lack.
//! The scheduler does not retry a pod when such a neighbour goes, but only every five minutes.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::policy::Runs;
use crate::schedule::RolloutVerdict;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let is_lasting = matches!(p.workload.runs(), Runs::Replicas | Runs::PerNode);
    (is_lasting && matches!(p.verdicts.rollout, RolloutVerdict::Waits)).then(|| {
        subject
            .finding(
                Id::UpdateWaits,
                "may wait five minutes for a new pod's node, with an old pod down",
            )
            .detail("installed pods have required anti-affinity that the new ones no longer have")
            .help("delete each Pending pod once an old one is gone, or allow the time")
    })
}
