//! A volume may be bound to a node or a zone. A pod that is pinned elsewhere stays Pending, or
//! finds an empty folder.

use super::proposed::Move;
use crate::k8s::well_known::ZONE;
use crate::plan::reason::Tie;
use crate::schedule::Pod;
use crate::workload::Origin;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let Move { cx, workload, role, pod, .. } = *proposed;
    if !proposed.narrows() {
        return None;
    }
    if let (Some(cluster), Some(nodes)) = (&cx.cluster, proposed.to)
        && let Some(volume) = (Pod { workload, spec: pod }).lost_volume(cluster, nodes)
    {
        return Some(Tie::VolumeOutOfReach(volume.name.clone()));
    }
    if !workload.has_volumes || !role.is_pinned() {
        return None;
    }
    if !are_known(proposed) {
        return Some(Tie::UnseenVolumes);
    }
    let users =
        |claim: &str| proposed.neighbours.claim_users.get(&(workload.namespace(), claim)).copied();
    let shared =
        workload.admission.single_node_claims.iter().find(|claim| users(claim) > Some(1))?;
    Some(Tie::SharedClaim(shared.clone()))
}

/// Whether the inputs show that each of its volumes will be within reach.
fn are_known(proposed: &Move<'_>) -> bool {
    let workload = proposed.workload;
    let may_be_elsewhere = |origin: &Origin| match origin {
        Origin::HostPath => true,
        Origin::MadeAtOnce => loses_a_zone(proposed),
        Origin::Exists | Origin::MadeForPod | Origin::OneOf(_) => false,
    };
    // A claim in the stream may be bound to another volume by now, which only a snapshot shows.
    proposed.cx.any_snapshot.is_some()
        && workload.admission.knows_claims
        && !workload.needs.has_unclaimed_data
        && !workload.admission.all_volumes().any(|volume| may_be_elsewhere(&volume.origin))
}

fn loses_a_zone(proposed: &Move<'_>) -> bool {
    let (Some(cluster), Some(to)) = (&proposed.cx.cluster, proposed.to) else { return true };
    cluster.values(ZONE).any(|(_, nodes)| !nodes.iter().any(|&node| to.contains(node)))
}
