//! Lets an update finish where hard rules leave no node for a surge pod.

use super::room::Room;
use super::{Placement, Spreading, Standing};
use crate::finding::Id;
use crate::workload::Update;

/// Returns whether an update would still be stuck.
pub fn adjust(p: &mut Placement<'_>, room: &Room) -> bool {
    let pods = p.pods();
    let spare = if p.workload.update == Update::Double { pods.max } else { 1 };
    let is_full = room.capacity < pods.max + spare;
    // The required term of installed pods repels their successors, whatever rule those have.
    if !(is_full || p.is_outgrown) || pods.max == 0 {
        return false;
    }
    let (max_unavailable, surges, params) = match p.workload.update {
        Update::Replace => return false,
        Update::Surge | Update::Double => return is_full,
        Update::Rolling { max_unavailable, surges, params } => (max_unavailable, surges, params),
    };
    // An autoscaled workload runs out of nodes at this size.
    let full = room.capacity.clamp(pods.min, pods.max);
    if max_unavailable.rounded_down(full) > 0 {
        return false;
    }
    let is_ours = p.standing == Standing::Placed
        || p.spec.replicas != p.workload.spec.replicas
        || !matches!(p.spreading, Spreading::None | Spreading::Own) && p.standing == Standing::Left;
    if !is_ours || params.is_none() {
        return surges && is_full;
    }

    // Not Recreate: Helm 4 cannot change an installed Deployment to that.
    p.spec.rollout_adjusted = true;
    let message = "gets maxUnavailable 1: an update may find no spare node for a new pod";
    p.report(Id::RolloutAdjusted, message);
    if full == 1 {
        let finding = p.finding(Id::UpdateHasDowntime, "has no pod up during an update");
        let why = match is_full {
            true => "its only pod must stop before the new one has a node",
            false => "its scale group lacks one node, so installed pods may repel their successors",
        };
        p.findings
            .push(finding.detail(why).help("add a node, or set `spread: {by: anti-affinity}`"));
    }
    false
}
