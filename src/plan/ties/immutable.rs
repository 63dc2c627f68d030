//! The API server refuses a new placement for an installed Job or Pod, and the upgrade would then
//! fail with the release half applied.

use super::proposed::Move;
use crate::plan::reason::Tie;
use crate::policy::Runs;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let workload = proposed.workload;
    let runs_once = workload.runs() == Runs::Once;
    match proposed.is_installed() {
        Some(false) if runs_once && !workload.is_hook || workload.is_immutable => {
            Some(Tie::Immutable)
        }
        None if runs_once && workload.in_helm_release => Some(Tie::PerhapsImmutable),
        _ => None,
    }
}
