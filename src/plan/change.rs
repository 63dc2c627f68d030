//! What podplace does to a workload, and who asked for it.

use std::sync::Arc;

/// The edits that a workload has had. For each authority, a bit for each edit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes([u8; 2]);

impl Changes {
    pub fn insert(&mut self, edit: Edit, authority: Authority) {
        self.0[authority as usize] |= 1 << edit as u8;
    }

    pub fn contains(self, edit: Edit, authority: Authority) -> bool {
        self.0[authority as usize] & 1 << edit as u8 != 0
    }

    pub fn has_any_by(self, authority: Authority) -> bool {
        self.0[authority as usize] != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A selector, node affinity or tolerations.
    Pin,
    Replicas,
    /// A rule that keeps pods apart, and can leave one Pending.
    HardSpread,
    /// A rule that the scheduler only weighs.
    SoftSpread,
    /// The update strategy, which restarts no pod.
    Rollout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    /// The user asked for it, so trouble with it is an error.
    Stated,
    /// podplace chose it, so trouble with it takes it back.
    Guess,
}

impl Authority {
    pub fn stated_if(is_stated: bool) -> Self {
        if is_stated { Self::Stated } else { Self::Guess }
    }
}

/// A workload's guesses that have been taken back, and must not be proposed again.
#[derive(Clone, Debug, Default)]
pub struct TakenBack {
    pub hard_spread: bool,
    /// Why its role's pin and replicas would do harm.
    pub role: Option<Arc<str>>,
}
