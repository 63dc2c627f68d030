//! A workload as it would be placed, and as it runs.

use super::complaint::Complaint;
use crate::cluster::{Cluster, CohortPod, NodeSet, Phase, Snapshot, WorkloadStatus, minus};
use crate::finding::{Finding, Id, plural};
use crate::plan::Placement;

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub cluster: &'a Cluster<'a>,
    pub snapshot: &'a Snapshot,
    /// Its position in the snapshot.
    pub at: usize,
    pub placement: &'a Placement<'a>,
    pub live: &'a WorkloadStatus,
}

impl<'a> Subject<'a> {
    pub fn pods(self) -> impl Iterator<Item = &'a CohortPod> {
        self.live.pods(&self.snapshot.cohorts)
    }

    /// The node of each pod that is not on one of its role's.
    pub fn strays(self) -> impl Iterator<Item = usize> {
        let own = self.placement.assignment.role.nodes.as_ref();
        self.live.nodes.iter().copied().filter(move |&at| own.is_some_and(|own| !own.contains(at)))
    }

    /// The nodes that a pod could go to now, once the workload is placed.
    pub fn usable(self) -> NodeSet {
        minus(self.placement.eligible.clone().unwrap_or_default(), &self.cluster.unavailable)
    }

    /// The scheduler's reason for each of its pods that it has turned down, by the pod's name.
    pub fn refusals(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.pods().filter_map(|pod| Some((&*pod.name, pod.refusal()?)))
    }

    /// A note on the pods that are left out of the audit.
    pub fn unaudited(self) -> Option<Finding> {
        let lost = self.pods().filter(|pod| matches!(pod.phase, Phase::Lost)).count();
        let untried =
            self.pods().filter(|pod| matches!(pod.phase, Phase::Pending { refusal: None })).count();
        let reasons = [(lost, "the dump lacks the node of"), (untried, "no node has taken")];
        let reasons = reasons.into_iter().filter(|(pods, _)| *pods > 0);
        let reasons =
            Vec::from_iter(reasons.map(|(pods, why)| format!("{why} {}", plural(pods, "pod"))));
        (!reasons.is_empty()).then(|| {
            let message = format!("is not fully audited: {}", reasons.join(", and "));
            self.placement.workload.id.finding(Id::Skipped, message)
        })
    }

    /// Of something that placing the workload may cure.
    pub fn complaint(self, finding: Finding) -> Complaint {
        Complaint { finding, workload: self.at, harms_others: false, other_cure: None }
    }
}
