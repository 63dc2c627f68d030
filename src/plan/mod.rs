//! Decides every workload's nodes, replicas, spread and rollout.
//!
//! `propose/` makes the changes that roles and rules ask for, `outlook` has the judge say what
//! would come of them, and `take_back` drops the guesses that would do harm. Then `live` asks about
//! the cluster as it is now, for `unstall` and `hold_back`. `resolve` runs these in rounds.

mod change;
mod context;
mod hold_back;
mod live;
mod outlook;
mod placement;
mod propose;
mod resolve;
mod take_back;
mod unstall;

pub use change::{Authority, Edit};
pub use context::Context;
pub use outlook::Outlook;
pub use placement::{Pinning, Placement, Spreading};
pub use propose::{Group, is_cut_off, unasked_windows};
pub use resolve::{Plan, lasting_plan, plan, scale_groups};
