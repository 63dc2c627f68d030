//! Which nodes one pod could use if it were alone, and why not the others.

use super::filters::{Check, node_affinity, node_name, node_unschedulable, taint_toleration};
use crate::cluster::{Cluster, NodeSet, and, count};
use crate::k8s::PodSpec;
use crate::workload::Workload;

/// A pod of a workload, with this spec in place of its own.
#[derive(Clone, Copy)]
pub struct Pod<'a> {
    pub workload: &'a Workload,
    pub spec: &'a PodSpec,
}

impl Pod<'_> {
    /// The nodes that would take it, whatever other pods they hold.
    pub fn eligible(self, cluster: &Cluster<'_>) -> NodeSet {
        self.checks(cluster).iter().fold(cluster.all(), |nodes, check| and(nodes, &check.passing))
    }

    /// The scheduler's account of a pod that fits nowhere `within` these nodes.
    pub fn why_not(self, cluster: &Cluster<'_>, within: &NodeSet) -> String {
        let mut checks = self.checks(cluster);
        // The first check is the selector's, and it is a selector that says what is within.
        checks[0].passing.intersect_with(within);
        let mut left = cluster.all();
        let mut reasons = Vec::new();
        for Check { passing, reason } in checks {
            match left.difference_count(&passing) {
                0 => {}
                failed => reasons.push(format!("{failed} {reason}")),
            }
            left.intersect_with(&passing);
        }
        format!(
            "{}/{} nodes are available: {}",
            count(&left),
            cluster.nodes.len(),
            reasons.join(", ")
        )
    }

    /// Whether no node could take it, whatever its labels.
    pub fn contradicts_itself(self) -> bool {
        node_affinity::is_impossible(self.spec, self.workload.admission.namespace_selector())
    }

    fn checks<'c>(self, cluster: &Cluster<'c>) -> Vec<Check<'c>> {
        let namespace = self.workload.admission.namespace_selector();
        let mut checks = Vec::from(node_affinity::checks(cluster, self.spec, namespace));
        checks.extend(node_name::check(cluster, self.spec));
        checks.push(node_unschedulable::check(cluster));
        checks.extend(taint_toleration::checks(cluster, self.spec));
        checks
    }
}
