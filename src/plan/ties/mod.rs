//! What keeps a guess from moving a workload, though the scheduler would find room for its pods.
//!
//! A tie looks at one workload and the move that is proposed for it, and needs no verdict. A stated
//! role is never asked about ties. To add one, write a file with a function that takes a [`Move`],
//! list it in [`TIES`], and give [`Tie`] a variant. The compiler then asks for its words.

mod devices;
mod immutable;
mod load_balancer;
mod parameters;
mod pod_affinity;
mod preference;
mod proposed;
mod volumes;
mod windows;

pub use load_balancer::is_cut_off;
pub use proposed::Move;

use super::reason::Tie;

/// The first that holds is the one reported.
const TIES: &[fn(&Move<'_>) -> Option<Tie>] = &[
    load_balancer::tie,
    preference::tie,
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
