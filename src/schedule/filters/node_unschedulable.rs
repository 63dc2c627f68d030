//! NodeUnschedulable: a node that the inventory declares unschedulable takes no new pod.
//! A cordon in a node list is a passing state, and is not held against a node here.

use super::check::Check;
use crate::cluster::Cluster;

pub fn check(cluster: &Cluster<'_>) -> Check<'static> {
    Check::new(cluster.open(&cluster.all()), "were unschedulable")
}
