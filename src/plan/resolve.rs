//! Runs proposing and judging in rounds, until no guess is taken back or held back.
//!
//! Whether a guess does harm shows only once all workloads are placed, and dropping one changes
//! what the others meet.

use std::cell::{LazyCell, OnceCell};

use super::change::TakenBack;
use super::hold_back::{self, NewGuesses};
use super::live::Live;
use super::propose::{propose, rollout};
use super::take_back::Round;
use super::unstall::unstall;
use super::{Authority, Context, Group, Outlook, Placement, outlook};
use crate::rules::Assignment;
use crate::schedule::RolloutVerdict;

/// Each round costs a whole judgement, and a chain of workloads could need one for each link.
/// After this many, harm drops every guess among the workloads that bear on each other.
const CAREFUL_ROUNDS: usize = 6;

pub struct Plan<'a> {
    /// One for each workload, in the stream's order.
    pub placements: Vec<Placement<'a>>,
    /// One for each placement.
    pub outlooks: Vec<Outlook>,
    pub groups: Vec<Group>,
}

pub fn plan<'a>(cx: &'a Context<'a>, assignments: &'a [Assignment<'a>]) -> Plan<'a> {
    let mut planner = Planner::new(cx, assignments);
    let Some(live) = Live::new(cx) else { return planner.without_harm() };
    loop {
        let mut plan = planner.without_harm();
        let courses = unstall(&live, &mut plan.placements);
        if live.snapshot.is_none() || !planner.hold_back(&live, &plan, &courses) {
            live.conclude(&plan.placements, courses, &mut plan.outlooks);
            return plan;
        }
    }
}

/// The plan that pays no heed to what passes: load, cordons, and the version that is installed.
pub fn lasting_plan<'a>(cx: &'a Context<'a>, assignments: &'a [Assignment<'a>]) -> Plan<'a> {
    Planner::new(cx, assignments).without_harm()
}

/// The scale groups that the rules make, whatever would come of placing them.
pub fn scale_groups<'a>(cx: &'a Context<'a>, assignments: &'a [Assignment<'a>]) -> Vec<Group> {
    propose(cx, assignments, &vec![TakenBack::default(); assignments.len()]).1
}

struct Planner<'a> {
    cx: &'a Context<'a>,
    assignments: &'a [Assignment<'a>],
    taken_back: Vec<TakenBack>,
    rounds: usize,
    /// The outlooks with no guess at all. A guess is held against these and not against the input,
    /// or it would answer for what the user has stated, and a second pass would decide otherwise.
    unguessed: OnceCell<Vec<Outlook>>,
}

impl<'a> Planner<'a> {
    fn new(cx: &'a Context<'a>, assignments: &'a [Assignment<'a>]) -> Self {
        let taken_back = vec![TakenBack::default(); assignments.len()];
        Self { cx, assignments, taken_back, rounds: 0, unguessed: OnceCell::new() }
    }

    fn without_harm(&mut self) -> Plan<'a> {
        let (cx, assignments) = (self.cx, self.assignments);
        loop {
            let mut plan = proposal(cx, assignments, &self.taken_back);
            self.rounds += 1;
            let unguessed = || {
                let all = TakenBack { hard_spread: true, role: Some("".into()) };
                proposal(cx, assignments, &vec![all; assignments.len()]).outlooks
            };
            let mut round =
                Round::new(&plan.placements, &mut self.taken_back, self.rounds <= CAREFUL_ROUNDS);
            for (at, outlook) in plan.outlooks.iter().enumerate() {
                round.review(at, outlook, || &self.unguessed.get_or_init(unguessed)[at]);
            }
            if !round.has_taken_back {
                let all = &plan.placements;
                let input = LazyCell::new(|| match self.unguessed.get() {
                    Some(same) if !all.iter().any(|p| p.is_changed_by(Authority::Stated)) => {
                        same.clone()
                    }
                    _ => outlook::of_input(cx, all),
                });
                for (at, it) in plan.outlooks.iter_mut().enumerate() {
                    it.is_worse = it.install.shortage().is_some()
                        && it.install.is_worse_than(&input[at].install);
                }
                drop(input);
                return plan;
            }
        }
    }

    /// Returns whether it held anything back.
    fn hold_back(&mut self, live: &Live<'_>, plan: &Plan<'_>, courses: &[RolloutVerdict]) -> bool {
        let all = &plan.placements;
        let (harms, guesses) =
            (hold_back::harms(all, courses), NewGuesses::of_all(live, all, &plan.groups));
        if harms.iter().all(|harm| harm.0 == 0) || guesses.iter().all(|it| it.is_empty()) {
            return false;
        }
        let mut all_held = self.taken_back.clone();
        let why = "as they are now, they lack the room for this release";
        guesses.iter().zip(&mut all_held).for_each(|(it, held)| it.hold_all(held, why));
        let mut without = proposal(self.cx, self.assignments, &all_held).placements;
        let its_courses = unstall(live, &mut without);
        let least = hold_back::harms(&without, &its_courses);

        // A new guess restarts the installed pods, which is no good while they could not come back.
        let restarts_in_vain = |at: usize| {
            live.installed[at].is_some()
                && !guesses[at].is_empty()
                && courses[at].failure().is_some()
        };
        let is_worse = |&at: &usize| harms[at] > least[at] || restarts_in_vain(at);
        let worse: Vec<_> = (0..all.len()).filter(is_worse).collect();
        if !worse.is_empty() && self.rounds > CAREFUL_ROUNDS {
            self.taken_back = all_held;
            return true;
        }
        worse.iter().for_each(|&at| {
            hold_back::blame(all, &guesses, (at, &courses[at]), &mut self.taken_back)
        });
        !worse.is_empty()
    }
}

fn proposal<'a>(
    cx: &'a Context<'a>,
    assignments: &'a [Assignment<'a>],
    taken_back: &[TakenBack],
) -> Plan<'a> {
    let (mut placements, groups) = propose(cx, assignments, taken_back);
    let outlooks = outlook::of_proposal(cx, &placements);
    rollout::adjust(cx, &groups, &outlooks, &mut placements);
    Plan { placements, outlooks, groups }
}
