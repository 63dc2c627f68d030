//! The guesses that do harm on the cluster as it is now, beside the pods that run there.
//!
//! Load comes and goes, and a changed pod template restarts pods. So only a guess that is not
//! installed yet is blamed here, and a later run may make it after all.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Reach;
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Placement, Plan};
use crate::plan::reason::{Harm, Trouble};
use crate::plan::taken_back::{Culprit, Guess};

/// `trial_without` gives the plan as it would be with some more guesses taken back.
pub fn on_cluster_now<'a>(
    cx: &Context<'_>,
    plan: &Plan<'_>,
    trial_without: impl FnOnce(&[Culprit]) -> Plan<'a>,
    reach: Reach,
) -> Vec<Culprit> {
    let all = &plan.placements;
    // Without a snapshot of the pods, nothing tells a new guess from an installed one.
    if cx.snapshot().is_none() || all.iter().all(|p| Damage::to(p) == Damage::None) {
        return Vec::new();
    }
    let suspects = new_guesses(plan);
    if suspects.is_empty() {
        return Vec::new();
    }
    let every_suspect = blame_all(&suspects);
    let without = trial_without(&every_suspect);

    let mut culprits = Vec::new();
    for (at, (p, p_without)) in all.iter().zip(&without.placements).enumerate() {
        // A new guess restarts the installed pods, which is no good while they could not come back.
        let restarts_in_vain = p.installed.is_some()
            && suspects.contains_key(&at)
            && p.verdicts.rollout.failure().is_some();
        if Damage::to(p) > Damage::to(p_without) || restarts_in_vain {
            match reach {
                Reach::Narrow => culprits.extend(blame_likeliest(at, p, &suspects)),
                Reach::Wide => return every_suspect,
            }
        }
    }
    culprits
}

/// How badly a workload's rollout goes, from best to worst.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Damage {
    None,
    Downtime,
    MayFail,
    Fails { pending: usize },
}

impl Damage {
    fn to(p: &Placement<'_>) -> Self {
        match p.verdicts.rollout.failure() {
            Some(failure) if failure.is_certain => {
                Self::Fails { pending: failure.shortage.pending }
            }
            Some(_) => Self::MayFail,
            None if p.has_downtime() => Self::Downtime,
            None => Self::None,
        }
    }
}

/// A workload's guesses that its installed pods do not have.
#[derive(Clone, Copy)]
struct NewGuesses {
    hard_spread: bool,
    /// Its pin or, if it is installed, any guess that restarts it.
    pin: bool,
}

/// The workloads that have new guesses, by their position.
type Suspects = BTreeMap<usize, NewGuesses>;

fn new_guesses(plan: &Plan<'_>) -> Suspects {
    let all = &plan.placements;
    let mut suspects = Suspects::new();
    for (at, p) in all.iter().enumerate() {
        let hard_spread = p.has(Edit::HardSpread, Authority::Guess) && !has_spread_installed(p);
        // Replicas restart no pod, so here they are taken back only together with a new template.
        let pin = match p.installed {
            Some(_) => p.is_restarted_by_guess,
            None => p.has(Edit::Pin, Authority::Guess),
        };
        if hard_spread || pin {
            suspects.insert(at, NewGuesses { hard_spread, pin });
        }
    }
    // The members of a scale group get their rule together, so one that has it settles it for all.
    for group in &plan.groups {
        let mut members = group.members.iter().map(|&at| &all[at]);
        if members.any(|p| p.has(Edit::HardSpread, Authority::Guess) && has_spread_installed(p)) {
            for member in &group.members {
                match suspects.get_mut(member) {
                    Some(guesses) if guesses.pin && all[*member].installed.is_some() => {
                        guesses.hard_spread = false
                    }
                    _ => _ = suspects.remove(member),
                }
            }
        }
    }
    suspects
}

fn has_spread_installed(p: &Placement<'_>) -> bool {
    p.installed.is_some_and(|it| it.has_hard_spread(&p.workload.spec.pod, &p.spec.pod))
}

fn blame_all(suspects: &Suspects) -> Vec<Culprit> {
    let harm = Arc::new(Harm::NoRoomForRelease);
    let mut culprits = Vec::new();
    for (&workload, guesses) in suspects {
        if guesses.hard_spread {
            culprits.push(Culprit { workload, guess: Guess::HardSpread });
        }
        if guesses.pin {
            culprits.push(Culprit { workload, guess: Guess::Move(Arc::clone(&harm)) });
        }
    }
    culprits
}

/// The victim's own guess, else those of the workloads that it competes with, else everyone's.
fn blame_likeliest(victim: usize, p: &Placement<'_>, suspects: &Suspects) -> Vec<Culprit> {
    let failure = p.verdicts.rollout.failure();
    let trouble = match failure {
        Some(failure) if failure.stalls => Trouble::UpdateStalls(Arc::clone(&failure.shortage)),
        Some(failure) => Trouble::PodsPending(Arc::clone(&failure.shortage)),
        None => Trouble::UpdateHasDowntime,
    };
    if let Some(&own) = suspects.get(&victim) {
        return vec![mildest(victim, own, &Harm::OnClusterNow(trouble).into())];
    }

    let rivals = failure.into_iter().flat_map(|failure| failure.shortage.group.iter());
    let mut blamed = Vec::from_iter(rivals.filter(|rival| suspects.contains_key(rival)));
    if blamed.is_empty() {
        blamed.extend(suspects.keys());
    }
    let harm = Arc::new(Harm::ToAnother { victim, trouble });
    blamed.into_iter().map(|workload| mildest(*workload, suspects[workload], &harm)).collect()
}

/// A preferred rule does much the same job as a required one, so that goes before the move.
fn mildest(workload: usize, guesses: NewGuesses, harm: &Arc<Harm>) -> Culprit {
    let guess = if guesses.hard_spread { Guess::HardSpread } else { Guess::Move(Arc::clone(harm)) };
    Culprit { workload, guess }
}
