//! Holds back the guesses that are not installed yet, where the cluster has no room for them now.
//!
//! Load comes and goes, and a changed pod template restarts pods. So a guess that is installed is
//! never taken back for load, and one that is held back may start in a later run.

use super::change::TakenBack;
use super::live::Live;
use super::{Authority, Edit, Group, Placement};
use crate::cluster::Installed;
use crate::finding::Id;
use crate::schedule::RolloutVerdict;

/// How bad a course is. Greater is worse.
pub type Harm = (u8, usize);

pub fn harms(all: &[Placement<'_>], courses: &[RolloutVerdict]) -> Vec<Harm> {
    let harm = |(p, course): (&Placement<'_>, &RolloutVerdict)| match course.failure() {
        Some(failure) if failure.is_certain => (3, failure.shortage.pending),
        Some(_) => (2, 0),
        None => (p.findings.iter().any(|it| it.id == Id::UpdateHasDowntime).into(), 0),
    };
    all.iter().zip(courses).map(harm).collect()
}

/// A workload's guesses that its installed pods do not have.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct NewGuesses {
    hard_spread: bool,
    role: bool,
}

impl NewGuesses {
    pub fn of_all(live: &Live<'_>, all: &[Placement<'_>], groups: &[Group]) -> Vec<Self> {
        let of = |(p, installed): (&Placement<'_>, &Option<Installed<'_>>)| {
            let (own, placed) = (&p.workload.spec.pod, &p.spec.pod);
            let installed = installed.as_ref();
            Self {
                hard_spread: p.has(Edit::HardSpread, Authority::Guess)
                    && !installed.is_some_and(|it| it.has_hard_spread(own, placed)),
                role: p.has(Edit::Pin, Authority::Guess)
                    && !installed.is_some_and(|it| it.has_pin(own, placed)),
            }
        };
        let mut guesses: Vec<_> = all.iter().zip(&live.installed).map(of).collect();
        // The members of a scale group get their rule together, so one that has it settles it.
        for Group { members, .. } in groups {
            let has_it = |&at: &usize| {
                all[at].has(Edit::HardSpread, Authority::Guess) && !guesses[at].hard_spread
            };
            if members.iter().any(has_it) {
                members.iter().for_each(|&at| guesses[at] = Self::default());
            }
        }
        guesses
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn hold_all(self, taken_back: &mut TakenBack, why: &str) {
        taken_back.hard_spread |= self.hard_spread;
        if self.role {
            taken_back.role.get_or_insert_with(|| why.into());
        }
    }

    /// A preferred rule does much the same job as a required one, so that goes first.
    fn hold_mildest(self, taken_back: &mut TakenBack, why: &str) {
        Self { role: self.role && !self.hard_spread, ..self }.hold_all(taken_back, why);
    }
}

/// Holds back what may be to blame for the trouble of the workload `at`: its own guesses, else
/// those of the workloads that it competes with, else all.
pub fn blame(
    all: &[Placement<'_>],
    guesses: &[NewGuesses],
    (at, course): (usize, &RolloutVerdict),
    taken_back: &mut [TakenBack],
) {
    let trouble = match course.failure() {
        Some(failure) if failure.stalls => {
            format!("an update would stall: {}", failure.shortage.why)
        }
        Some(failure) => failure.shortage.why.clone(),
        None => "an update would have downtime".to_owned(),
    };
    if !guesses[at].is_empty() {
        return guesses[at]
            .hold_mildest(&mut taken_back[at], &format!("as they are now, {trouble}"));
    }
    let why = format!("{} would be in trouble: {trouble}", all[at].workload.id);
    let group = course.failure().map_or(&[][..], |failure| &failure.shortage.group);
    let has_guess = |other: &usize| guesses.get(*other).is_some_and(|it| !it.is_empty());
    let mut suspects: Vec<_> = group.iter().copied().filter(has_guess).collect();
    if suspects.is_empty() {
        suspects.extend((0..all.len()).filter(has_guess));
    }
    suspects
        .into_iter()
        .for_each(|other| guesses[other].hold_mildest(&mut taken_back[other], &why));
}
