//! What makes or starts nodes must be able to run while there are none but the control plane's.

use super::proposed::Move;
use crate::k8s::well_known::{CONTROL_PLANE, MASTER};
use crate::plan::reason::Tie;
use crate::policy::CONTROLLER;

/// A new node has this taint until its cloud's controller has looked at it.
const UNINITIALIZED: &str = "node.cloudprovider.kubernetes.io/uninitialized";

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let tolerates =
        |key: &str| proposed.workload.spec.pod.tolerations.iter().any(|it| it.key == key);
    // Many platform charts tolerate the control plane without need. An application's author means it.
    let is_meant_for_it =
        !proposed.role.is_pinned() && (tolerates(CONTROL_PLANE) || tolerates(MASTER));
    if !tolerates(UNINITIALIZED) && !is_meant_for_it {
        return None;
    }
    let control_plane = proposed.cx.roles.get(CONTROLLER)?.nodes.as_ref()?;
    let had_it = !proposed.from?.is_disjoint(control_plane);
    let loses_it = proposed.narrows() && proposed.to.is_none_or(|to| to.is_disjoint(control_plane));
    (had_it && loses_it).then_some(Tie::NeedsControlPlane)
}
