//! An OpenShift Template's parameters get their values after podplace has run, so what they decide
//! cannot be judged.

use super::proposed::Move;
use crate::plan::reason::Tie;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    if proposed.workload.selects_by_parameter(proposed.pod) {
        return Some(Tie::NodesByParameter);
    }
    let may_lack_room = proposed.narrows() && proposed.workload.needs_room_by_parameter();
    may_lack_room.then_some(Tie::RoomByParameter)
}
