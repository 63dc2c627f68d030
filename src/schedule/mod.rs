//! The judge: what kube-scheduler would make of some pods. It knows nothing of roles or findings.
//!
//! The scheduler places one pod at a time and never looks ahead, so a verdict is about every order
//! of pods and every choice of node. `filters/` says where one pod may go now, `bounds` settles
//! the easy cases by counting, and `search` plays out the rest. `rollout` does the same on a
//! running cluster, where controllers also stop pods.

mod bounds;
#[cfg(test)]
mod brute_force;
mod filters;
mod judge;
mod model;
mod pod;
mod pod_set;
mod refusal;
mod rollout;
#[cfg(test)]
mod scene;
mod search;
mod settle;
mod sizes;
mod state;
mod tally;
mod verdict;

pub use judge::judge;
pub use model::Scenario;
pub use pod::Pod;
pub use pod_set::PodSet;
pub use rollout::{
    Blocker, Losses, Rollout, RolloutFailure, RolloutVerdict, Stranded, judge_rollouts,
};
pub use sizes::large_enough;
pub use verdict::{Cause, Doubt, Sets, Shortage, Verdict};
