//! What comes of applying workloads to a cluster that is in use, and of losing some of its nodes.
//!
//! Here pods stop as well as start. `controller` says what each controller may do next, `cast` makes
//! the controllers, and `game` plays them against the scheduler's filters.

mod cast;
mod controller;
mod course;
mod game;
mod loss;

pub use course::judge_rollouts;
pub use loss::{Losses, Stranded};

use std::sync::Arc;

use super::{PodSet, Shortage};
use crate::cluster::Cohort;

/// A workload that is about to be applied.
pub struct Rollout<'a> {
    /// Its new pods.
    pub set: PodSet<'a>,
    /// Its installed pods.
    pub installed: Vec<&'a Cohort>,
    /// In place of the workload's own `maxUnavailable`.
    pub max_unavailable: Option<usize>,
    pub max_surge: Option<usize>,
    /// Whether the installed pods look like the new ones, so that they may all be kept.
    pub may_be_unchanged: bool,
}

#[derive(Clone, Debug, Default)]
pub enum RolloutVerdict {
    /// In every order, it ends with all of its new pods and no old one.
    #[default]
    Finishes,
    /// It finishes, but a new pod may wait for an old one's required anti-affinity to go, and the
    /// scheduler does not notice when it has.
    Waits,
    Fails(RolloutFailure),
    /// The search ran out of steps, and had found no trouble.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct RolloutFailure {
    /// At the worst ending. Its `running` counts old pods too.
    pub shortage: Arc<Shortage>,
    /// Whether no order was found in which it finishes.
    pub is_certain: bool,
    /// Whether it ends with old pods still there. If not, it only lacks some new ones.
    pub stalls: bool,
    pub blocker: Option<Box<Blocker>>,
}

/// An old pod that is not ready, and that an ordered StatefulSet waits for instead of replacing it.
#[derive(Clone, Debug)]
pub struct Blocker {
    pub waits_for: String,
    /// The pod that is in the way: one past the StatefulSet's end that holds a node, or else itself.
    pub to_delete: String,
}

impl RolloutVerdict {
    pub fn failure(&self) -> Option<&RolloutFailure> {
        if let Self::Fails(failure) = self { Some(failure) } else { None }
    }
}
