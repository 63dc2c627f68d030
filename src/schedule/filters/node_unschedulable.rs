//! NodeUnschedulable: a node that the inventory declares unschedulable takes no new pod.
//! A cordon in a node list is a passing state, and is not held against a node here.

use super::check::Check;
use crate::cluster::Cluster;
use crate::policy::Runs;

/// The DaemonSet controller lets its pods tolerate it.
pub fn check(cluster: &Cluster<'_>, runs: Runs) -> Option<Check<'static>> {
    let applies = runs != Runs::PerNode && !cluster.closed.is_clear();
    applies.then(|| Check::new(cluster.open(&cluster.all()), "were unschedulable"))
}
