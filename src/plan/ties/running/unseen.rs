//! What a snapshot does not show is not shown to be free.

use crate::cluster::{Installed, resources};
use crate::plan::reason::RunningTie;
use crate::plan::ties::proposed::Move;

pub fn tie(proposed: &Move<'_>, _: &Installed<'_>) -> Option<RunningTie> {
    let snapshot = proposed.cx.any_snapshot.filter(|_| proposed.narrows())?;
    if snapshot.is_older {
        return Some(RunningTie::OlderSnapshot);
    }
    let lacking = snapshot.lacks.iter().find(|resource| resources::shows_ties(resource))?;
    Some(RunningTie::Unseen(lacking.clone()))
}
