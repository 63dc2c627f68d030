//! Decides every workload's nodes, replicas, spread and rollout.
//!
//! `propose/` makes the changes that roles and rules ask for, `outlook` has the judge say what
//! would come of them, and `resolve` takes back the guesses that would do harm.

mod change;
mod context;
mod outlook;
mod placement;
mod propose;
mod resolve;

pub use change::{Authority, Edit};
pub use context::Context;
pub use outlook::Outlook;
pub use placement::{Pinning, Placement, Spreading};
pub use propose::{Group, is_cut_off, unasked_windows};
pub use resolve::{Plan, plan};
