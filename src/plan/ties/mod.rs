//! What keeps a guess from moving a workload, though the scheduler would find room for its pods.
//!
//! A tie looks at one workload and the move that is proposed for it, and needs no verdict. Those in
//! `running/` hold only for a workload that is installed. To add one, write a file with a function
//! that takes a [`Move`], list it, and give [`Tie`] or `RunningTie` a variant. The compiler then
//! asks for its words.

mod agents;
mod control_plane;
mod devices;
mod domains;
mod immutable;
mod load_balancer;
mod lone_node;
mod parameters;
mod pod_affinity;
mod preference;
mod proposed;
pub mod running;
pub mod volumes;
mod windows;

pub use agents::needed_agent;
pub use load_balancer::is_cut_off;
pub use proposed::{Move, Neighbours};

use super::reason::Tie;

/// The first that holds is the one reported.
const TIES: &[fn(&Move<'_>) -> Option<Tie>] = &[
    load_balancer::tie,
    agents::tie,
    control_plane::tie,
    preference::tie,
    domains::tie,
    lone_node::tie,
    windows::tie,
    parameters::tie,
    pod_affinity::tie,
    devices::tie,
    volumes::tie,
    immutable::tie,
];

pub fn find(proposed: &Move<'_>) -> Option<Tie> {
    TIES.iter().find_map(|tie| tie(proposed))
}
