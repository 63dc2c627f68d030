//! The ties of a workload that is installed.
//!
//! Most harm that a move does lies outside the scheduler, and cannot be listed. So the burden of proof
//! turns round: a guess moves what runs only if it is shown to be free of all of these.

mod address;
mod admission;
mod agents;
pub mod availability;
mod data;
pub mod owner;
mod unseen;

use super::proposed::Move;
use crate::cluster::Installed;
use crate::plan::reason::RunningTie;

type Test = fn(&Move<'_>, &Installed<'_>) -> Option<RunningTie>;

/// The first that holds is the one reported.
const TIES: &[Test] = &[
    data::tie,
    address::tie,
    admission::tie,
    owner::tie,
    availability::tie,
    agents::tie,
    unseen::tie,
];

pub fn find(proposed: &Move<'_>) -> Option<RunningTie> {
    let (installed, _) = proposed.installed?;
    TIES.iter().find_map(|tie| tie(proposed, installed))
}
