//! The judge: what kube-scheduler would make of some pods. It knows nothing of roles or findings.
//!
//! The scheduler places one pod at a time and never looks ahead, so a verdict is about every order
//! of pods and every choice of node. `eligibility` and `filters` say where one pod may go now,
//! `bounds` settles the easy cases by counting, and `simulator` tries the orders of the rest.
//! `install`, `rollout` and `loss` are the three questions that are put to it. A `rehearsal`
//! follows a single order, for a chain of events that is too long to try them all.

mod bounds;
#[cfg(test)]
mod brute_force;
mod capacity;
mod eligibility;
mod filters;
mod full_nodes;
mod in_use;
mod install;
mod judge;
mod loss;
mod model;
mod pod;
mod pod_set;
mod refusal;
mod rehearsal;
mod rollout;
#[cfg(test)]
pub mod scene;
mod simulator;
mod sizes;
mod state;
mod tally;
mod verdict;

pub use capacity::large_enough;
pub use eligibility::volume_binding::nodes as nodes_of_volume;
pub use in_use::InUse;
pub use judge::judge;
pub use loss::{Losses, LostPods, Stranded};
pub use model::Scenario;
pub use pod::Pod;
pub use pod_set::PodSet;
pub use rehearsal::{Held, Rehearsal};
pub use rollout::{Blocker, Rollout, RolloutFailure, RolloutVerdict, judge_rollouts};
pub use verdict::{Cause, Doubt, Sets, Shortage, Verdict};
