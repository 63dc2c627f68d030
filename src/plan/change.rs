//! What podplace does to a workload, and who asked for it.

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
    Strategy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    /// The user asked for it, so it stays, and its trouble is an error or a warning.
    Stated,
    /// podplace chose it, so trouble with it takes it back.
    Guess,
    /// It is installed already, so it stays, and its trouble is a warning.
    Kept,
}

impl Authority {
    pub fn stated_if(is_stated: bool) -> Self {
        if is_stated { Self::Stated } else { Self::Guess }
    }
}
