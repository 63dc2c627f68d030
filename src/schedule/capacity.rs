//! What a node has while it is empty, and whether that is enough for one pod.

use crate::cluster::{Cluster, NodeSet};
use crate::inventory::{Growth, Node};
use crate::k8s::Resource;
use crate::workload::Workload;

/// Wide enough that no sum of requests overflows, and signed, since a node can be overfull.
pub type Amount = i128;

/// What a node of unknown size has. No number of pods uses it up.
pub const PLENTY: Amount = 1 << 110;

/// A node with a size has just the devices that it lists. Every node has CPU and memory, though, so
/// a list that leaves those out does not know them.
pub fn allocatable(node: &Node, resource: &Resource) -> Amount {
    let lacks_it = resource.is_device() && !node.allocatable.is_empty();
    node.allocatable.get(resource).map_or(if lacks_it { 0 } else { PLENTY }, Amount::from)
}

/// Those of `nodes` that could hold a pod of the workload if they were empty.
pub fn large_enough(cluster: &Cluster<'_>, workload: &Workload, nodes: &NodeSet) -> NodeSet {
    let mut found = cluster.none();
    found.extend(nodes.ones().filter(|&node| holds(&cluster.nodes[node], workload)));
    found
}

/// Whether one of `nodes` is of a pool that could add a node for a pod of the workload.
pub fn may_grow(cluster: &Cluster<'_>, workload: &Workload, nodes: &NodeSet) -> bool {
    nodes
        .intersection(&cluster.growing)
        .map(|node| &cluster.nodes[node])
        .any(|node| node.growth == Growth::AnySize || holds(node, workload))
}

fn holds(node: &Node, workload: &Workload) -> bool {
    let mut requests = workload.admission.requests.iter();
    requests.all(|(resource, amount)| Amount::from(amount) <= allocatable(node, resource))
}
