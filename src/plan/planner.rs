//! The planning loop: propose, judge, and take back the guesses that would do harm.
//!
//! Whether a guess does harm shows only once all workloads are placed, and taking one back changes
//! what the others meet. So this goes in rounds. A guess that is taken back stays so, and each round
//! but the last takes at least one back, which is why the loop ends.

use std::cell::LazyCell;

use super::blame::{self, Reach};
use super::context::Context;
use super::judge::{self, ClusterNow};
use super::placement::Plan;
use super::propose;
use super::taken_back::{Culprit, TakenBack};
use crate::rules::Assignment;

/// Each round costs a whole judgement, and a chain of workloads could need one for each link.
/// After this many, blame reaches further, so that few more rounds are needed.
const NARROW_ROUNDS: usize = 6;

/// The plan for the cluster as the inputs show it.
pub fn plan<'a>(cx: &'a Context<'a>, assignments: &'a [Assignment<'a>]) -> Plan<'a> {
    Planner { cx, assignments }.plan(ClusterNow::of(cx).as_ref())
}

/// What the roles, the rules and the ties come to, before the judge has had a say.
pub fn proposal<'a>(cx: &'a Context<'a>, assignments: &'a [Assignment<'a>]) -> Plan<'a> {
    propose::propose(cx, assignments, &vec![TakenBack::default(); assignments.len()])
}

#[derive(Clone, Copy)]
struct Planner<'a> {
    cx: &'a Context<'a>,
    assignments: &'a [Assignment<'a>],
}

impl<'a> Planner<'a> {
    fn plan(self, now: Option<&ClusterNow<'a>>) -> Plan<'a> {
        let workloads = self.assignments.len();
        let without_guesses =
            LazyCell::new(|| self.trial(&vec![TakenBack::every_guess(); workloads]));
        let mut taken_back = vec![TakenBack::default(); workloads];
        let mut round = 1;
        loop {
            let reach = if round <= NARROW_ROUNDS { Reach::Narrow } else { Reach::Wide };
            let mut plan = self.trial(&taken_back);
            let mut culprits = blame::on_empty_nodes(&plan, || &without_guesses, reach);
            if culprits.is_empty()
                && let Some(now) = now
            {
                now.judge(&mut plan);
                let without = |guesses: &[_]| self.trial_now(now, &taken_back, guesses);
                culprits = blame::on_cluster_now(self.cx, &plan, without, reach);
            }
            if culprits.is_empty() {
                judge::conclude(self.cx, now, &mut plan);
                return plan;
            }
            TakenBack::add(&mut taken_back, &culprits);
            round += 1;
        }
    }

    /// Proposes without the guesses that are taken back, and judges that on empty nodes.
    fn trial(self, taken_back: &[TakenBack]) -> Plan<'a> {
        let mut plan = propose::propose(self.cx, self.assignments, taken_back);
        judge::on_empty_nodes(self.cx, &mut plan);
        // Whether an update needs another strategy depends on the verdicts, so this step comes last.
        propose::update_strategies(self.cx, &mut plan);
        plan
    }

    /// The same without `further` guesses too, and judged on the cluster as it is now.
    fn trial_now(
        self,
        now: &ClusterNow<'a>,
        taken_back: &[TakenBack],
        further: &[Culprit],
    ) -> Plan<'a> {
        let mut taken_back = taken_back.to_vec();
        TakenBack::add(&mut taken_back, further);
        let mut plan = self.trial(&taken_back);
        now.judge(&mut plan);
        plan
    }
}
