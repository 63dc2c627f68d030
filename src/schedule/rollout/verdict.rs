//! What the judge says of one rollout.

use std::sync::Arc;

use crate::schedule::Shortage;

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
