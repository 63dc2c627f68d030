//! VolumeBinding: a pod must be on a node that its bound volumes' node affinity admits.

use super::node_affinity::meeting_any;
use crate::cluster::{Cluster, NodeSet};
use crate::workload::Volume;

pub const REASON: &str = "didn't match the node affinity of its volume";

pub fn nodes(cluster: &Cluster<'_>, volume: &Volume) -> NodeSet {
    meeting_any(cluster, &volume.node_terms)
}
