//! The API server refuses a new placement for an installed Job or Pod, and the upgrade would then
//! fail with the release half applied.

use super::proposed::Move;
use crate::plan::reason::Tie;
use crate::policy::Runs;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let workload = proposed.workload;
    let runs_once = workload.runs() == Runs::Once;
    if proposed.installed.is_some() {
        return (runs_once && !workload.is_hook || workload.is_immutable).then_some(Tie::Immutable);
    }
    let may_be_installed = proposed.cx.any_snapshot.is_none() && workload.in_helm_release;
    (runs_once && may_be_installed).then_some(Tie::PerhapsImmutable)
}
