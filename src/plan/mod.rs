//! Decides every workload's nodes, replicas, spread and update strategy.
//!
//! `planner` has the loop. In each round, `propose/` makes the changes that roles and rules ask
//! for, `judge/` asks the scheduler's model what would come of them, and `blame/` names the guesses
//! that would do harm. Those are taken back, and the next round proposes without them. A guess that
//! a tie in `ties/` forbids is never proposed at all, and none takes away what `earlier` wrote.
//!
//! Nothing here words a message. Each placement carries typed [`Reason`]s, which `checks/` words.

mod agents;
mod assign;
mod blame;
mod change;
mod context;
mod earlier;
mod judge;
mod placement;
mod planner;
mod platform;
mod propose;
mod quotas;
pub mod reason;
mod taken_back;
#[cfg(test)]
mod tests;
mod ties;
mod verdicts;

pub use assign::assign;
pub use change::{Authority, Edit};
pub use context::Context;
pub use placement::{Group, Pinning, Placement, Plan, Spreading};
pub use planner::{plan, proposal};
pub use platform::unasked_windows;
pub use ties::is_cut_off;
