//! What the planner remembers from one round to the next: the guesses that it has taken back.

use std::sync::Arc;

use super::reason::Harm;

/// A guess that can be taken back.
#[derive(Clone, Debug)]
pub enum Guess {
    /// A required rule that keeps pods apart. A preferred one takes its place.
    HardSpread,
    /// The pin to its role's nodes, with the replicas that go with it, and the harm that they do.
    Move(Arc<Harm>),
}

/// A guess that is to blame for some harm.
#[derive(Clone, Debug)]
pub struct Culprit {
    /// The position of the workload that it was made for.
    pub workload: usize,
    pub guess: Guess,
}

/// One workload's guesses that must not be proposed again.
#[derive(Clone, Debug, Default)]
pub struct TakenBack {
    pub hard_spread: bool,
    /// If it must not be moved, the first harm that moving it was found to do.
    pub harm_of_move: Option<Arc<Harm>>,
}

impl TakenBack {
    /// For the trial that shows what happens without any guess. Only its verdicts are read, so it
    /// does not matter which harm it names.
    pub fn every_guess() -> Self {
        Self { hard_spread: true, harm_of_move: Some(Harm::NoRoomForRelease.into()) }
    }

    /// `all` has one for each workload.
    pub fn add(all: &mut [Self], culprits: &[Culprit]) {
        for Culprit { workload, guess } in culprits {
            let own = &mut all[*workload];
            match guess {
                Guess::HardSpread => own.hard_spread = true,
                Guess::Move(harm) => _ = own.harm_of_move.get_or_insert_with(|| Arc::clone(harm)),
            }
        }
    }
}
