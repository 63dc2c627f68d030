//! The guesses that do harm even on empty nodes, with none of them cordoned or down.

use std::collections::HashMap;
use std::mem::{self, Discriminant};
use std::sync::Arc;

use super::Reach;
use crate::plan::change::{Authority, Edit};
use crate::plan::placement::{Placement, Plan};
use crate::plan::reason::{Harm, Trouble};
use crate::plan::taken_back::{Culprit, Guess};
use crate::schedule::{Cause, Sets, Shortage};

/// `without_guesses` gives the trial in which every guess is taken back. Most runs never need it.
pub fn on_empty_nodes<'p>(
    plan: &Plan<'_>,
    without_guesses: impl Fn() -> &'p Plan<'p>,
    reach: Reach,
) -> Vec<Culprit> {
    let all = &plan.placements;
    let mut search = Search { all, reach, culprits: Vec::new(), searched: HashMap::new() };
    for (at, p) in all.iter().enumerate() {
        let Some(shortage) = shortage(p) else { continue };
        // A preferred rule does much the same job, so a required one is worth no trouble at all.
        if search.blame_hard_spread(at, shortage) {
            continue;
        }
        if let Some(trouble) = added_trouble(p, &without_guesses().placements[at]) {
            search.blame_move(at, shortage, trouble);
        }
    }
    search.culprits
}

/// What a workload lacks for its install, else for its autoscaler's maximum, else for an update.
fn shortage<'p>(p: &'p Placement<'_>) -> Option<&'p Shortage> {
    let shortage =
        p.verdicts.install.shortage().or(p.shortage_at_maximum()).or(p.missing_spare_node())?;
    // If resources suffice in some order, the guess may be installed and running in that order.
    let may_work = shortage.cause == Cause::Resources && !p.verdicts.install.is_never();
    (!may_work).then_some(shortage)
}

/// The trouble that a workload has, and would not have without guesses.
fn added_trouble(p: &Placement<'_>, without_guesses: &Placement<'_>) -> Option<Trouble> {
    let (with, without) = (&p.verdicts, &without_guesses.verdicts);
    if let Some(shortage) = with.install.shortage()
        && with.install.is_worse_than(&without.install)
    {
        return Some(Trouble::PodsPending(shortage.clone().into()));
    }
    if let Some(shortage) = p.shortage_at_maximum()
        && without_guesses.shortage_at_maximum().is_none_or(|it| it.running > shortage.running)
    {
        return Some(Trouble::CannotScale(shortage.clone().into()));
    }
    let lacked_it_before = without.missing_spare_node(p.workload, &p.workload.spec).is_some();
    (p.missing_spare_node().is_some() && !lacked_it_before).then_some(Trouble::NoSpareNode)
}

struct Search<'s, 'a> {
    all: &'s [Placement<'a>],
    reach: Reach,
    culprits: Vec<Culprit>,
    /// Many workloads share one list of rivals. To keep the time linear, each list is searched once
    /// for each kind of guess, and this says whether it held one. A list is known by its address.
    searched: HashMap<(*const [usize], Discriminant<Guess>), bool>,
}

impl Search<'_, '_> {
    /// Returns whether it found a required spread to blame.
    fn blame_hard_spread(&mut self, victim: usize, shortage: &Shortage) -> bool {
        if shortage.cause == Cause::Resources {
            // Each filter that turned nodes down has a list of rivals, and resources are one filter.
            let has_other_filter = shortage.rivals.len() > 1;
            return has_other_filter && self.blame(victim, &Guess::HardSpread);
        }
        let is_own = self.blame(victim, &Guess::HardSpread);
        let is_rivals = self.blame_rivals(shortage, &Guess::HardSpread);
        is_own || is_rivals
    }

    /// Blames the victim's own move, else those of its rivals, else all guesses that bear on it.
    fn blame_move(&mut self, victim: usize, shortage: &Shortage, trouble: Trouble) {
        let was_counted = self.all[victim].is_counted;
        let to_itself = Harm::OnEmptyNodes { trouble: trouble.clone(), was_counted };
        let has_own_move = self.blame(victim, &Guess::Move(to_itself.into()));
        let their_move = Guess::Move(Harm::ToAnother { victim, trouble }.into());
        if self.reach == Reach::Narrow {
            if has_own_move {
                return;
            }
            let has_rival_move = self.blame_rivals(shortage, &their_move);
            if has_rival_move {
                return;
            }
        }
        self.blame_each(&shortage.group, &Guess::HardSpread);
        self.blame_each(&shortage.group, &their_move);
    }

    /// Makes a culprit of each that has such a guess, and returns whether there is one.
    fn blame_rivals(&mut self, shortage: &Shortage, guess: &Guess) -> bool {
        let mut is_found = false;
        for rivals in &shortage.rivals {
            is_found |= self.blame_each(rivals, guess);
        }
        is_found
    }

    /// Makes a culprit of each that has such a guess, and returns whether there is one.
    fn blame_each(&mut self, workloads: &Sets, guess: &Guess) -> bool {
        let key = (Arc::as_ptr(workloads), mem::discriminant(guess));
        if let Some(&is_found) = self.searched.get(&key) {
            return is_found;
        }
        let mut is_found = false;
        for &workload in workloads.iter() {
            is_found |= self.blame(workload, guess);
        }
        self.searched.insert(key, is_found);
        is_found
    }

    /// Makes the workload a culprit if it has such a guess, and returns whether it does.
    fn blame(&mut self, workload: usize, guess: &Guess) -> bool {
        // The judge numbers the parts that it splits off a workload after the workloads.
        let Some(p) = self.all.get(workload) else { return false };
        let has_it = match guess {
            Guess::HardSpread => p.has(Edit::HardSpread, Authority::Guess),
            Guess::Move(_) => {
                p.has(Edit::Pin, Authority::Guess) || p.has(Edit::Replicas, Authority::Guess)
            }
        };
        if has_it {
            self.culprits.push(Culprit { workload, guess: guess.clone() });
        }
        has_it
    }
}
