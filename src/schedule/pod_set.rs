//! What the judge is asked about: a set of like pods.

use crate::cluster::{NodeSet, count};
use crate::k8s::PodSpec;
use crate::policy::Runs;
use crate::workload::{Pods, Spec, Workload};

pub struct PodSet<'a> {
    pub(super) workload: &'a Workload,
    pub(super) spec: &'a PodSpec,
    pub(super) pods: Pods,
    /// Its eligible nodes.
    pub(super) nodes: NodeSet,
}

impl<'a> PodSet<'a> {
    pub fn new(workload: &'a Workload, spec: &'a Spec, eligible: NodeSet) -> Self {
        let pods = match workload.runs() {
            Runs::PerNode => Pods::exactly(count(&eligible)),
            _ => workload.pods(spec),
        };
        Self { workload, spec: &spec.pod, pods, nodes: eligible }
    }

    /// Whether each of its pods is for one node, and can use no other.
    pub(super) fn is_per_node(&self) -> bool {
        self.workload.runs() == Runs::PerNode
    }
}
