//! A volume may be bound to a node or a zone. A pod that is pinned elsewhere stays Pending.

use super::proposed::Move;
use crate::plan::reason::Tie;
use crate::schedule::Pod;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let Move { cx, workload, role, pod, .. } = *proposed;
    if let (Some(cluster), Some(nodes)) = (&cx.cluster, proposed.to)
        && let Some(volume) = (Pod { workload, spec: pod }).lost_volume(cluster, nodes)
    {
        return Some(Tie::VolumeOutOfReach(volume.name.clone()));
    }
    if !workload.has_volumes || !role.is_pinned() || !proposed.narrows() {
        return None;
    }
    // A claim in the stream may be bound to another volume by now, which only a snapshot shows.
    let are_known = cx.snapshot().is_some()
        && workload.admission.knows_claims
        && !workload.needs.has_unclaimed_data;
    (!are_known && proposed.is_installed() != Some(true)).then_some(Tie::UnseenVolumes)
}
