//! Finds the guesses that are to blame for a workload's trouble.
//!
//! As a rule, a move is blamed if things are better in a trial without guesses. That trial still has
//! all that the user stated: held against the bare input, a guess would answer for those edits too.
//! The mildest guess is blamed first, so a required spread goes before a move, and a workload's own
//! move before its rivals'.

mod cluster_now;
mod empty_nodes;

pub use cluster_now::on_cluster_now;
pub use empty_nodes::on_empty_nodes;

/// How many guesses one trouble takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Only the likeliest culprits. The next round shows whether that was enough.
    Narrow,
    /// All that may have a part in it.
    Wide,
}
