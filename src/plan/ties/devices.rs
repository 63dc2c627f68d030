//! A pod may need a runtime or a device that the inputs cannot show its new nodes to have.

use super::proposed::Move;
use crate::plan::reason::Tie;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let workload = proposed.workload;
    if !proposed.narrows() {
        return None;
    }
    if let Some(name) = workload.unknown_runtime_class() {
        return Some(Tie::UnknownRuntimeClass(name.to_owned()));
    }
    let is_unseen =
        workload.needs.has_resource_claims || workload.needs_device() && !are_sized(proposed);
    is_unseen.then_some(Tie::UnseenDevice)
}

/// Whether the inputs say what each of the new nodes can allocate.
fn are_sized(proposed: &Move<'_>) -> bool {
    let (Some(cluster), Some(nodes)) = (&proposed.cx.cluster, proposed.to) else { return false };
    nodes.ones().all(|node| !cluster.nodes[node].allocatable.is_empty())
}
