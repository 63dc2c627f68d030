//! Finds the guesses that are to blame for a workload's trouble.
//!
//! A move is blamed only if things are better in a trial without guesses. That trial still has all
//! that the user stated: held against the bare input, a guess would answer for those edits too.
//! The mildest guess is blamed first, so a required spread goes before a move, and a workload's own
//! move before its rivals'.

mod as_things_are;
mod on_empty_nodes;

pub use as_things_are::culprits as as_things_are;
pub use on_empty_nodes::culprits as on_empty_nodes;

/// How many guesses one trouble takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Only the likeliest culprits. The next round shows whether that was enough.
    Narrow,
    /// All that may have a part in it.
    Wide,
}
