//! Whether sets that start together all get nodes: by the bounds where they settle it, and else by
//! simulating controllers that only start pods.

mod outcomes;
mod surge;

use std::sync::Arc;

use super::bounds::{Overflow, always_fit};
use super::filters::Filter;
use super::model::{Model, Scenario};
use super::simulator::{Budget, Controller, Simulation, search};
use super::state::State;
use super::{Doubt, Sets, Shortage, Verdict, refusal};
use outcomes::Outcomes;

/// A bound blames every set in an overfull pool. Up to this many pods, the search can tell which
/// of them are only unlucky.
const MOST_PODS_TO_TELL_APART: usize = 32;

/// One for each set.
pub fn verdicts(model: &Model<'_>, scenario: Scenario) -> Vec<Verdict> {
    let fits = always_fit(model, scenario);
    let verdicts = (0..model.sets.len()).map(|set| verdict_alone(model, set, scenario)).collect();
    if !fits.contains(&false) {
        return verdicts;
    }
    let mut install = Install {
        model,
        scenario,
        overflow: Overflow::new(model, scenario),
        state: model.state(),
        budget: Budget::of_all_groups(),
        verdicts,
    };
    for group in &model.groups([]) {
        let unproven: Vec<_> = group.iter().copied().filter(|&set| !fits[set]).collect();
        install.judge_group(group, &unproven);
    }
    install.verdicts
}

/// The verdict on a set that no other pod gets in the way of.
fn verdict_alone(model: &Model<'_>, at: usize, scenario: Scenario) -> Verdict {
    let set = &model.sets[at];
    if scenario == Scenario::Install && set.nodes.is_clear() && set.pods.min > 0 {
        let (cause, why) = refusal::without_nodes(model, at);
        return Verdict::Never(Arc::new(Shortage {
            cause,
            why,
            running: 0,
            is_in_usual_order: true,
            pending: set.pods.min,
            rivals: Vec::new(),
            group: Sets::from([at]),
        }));
    }
    for filter in &model.filters[at] {
        if matches!(filter, Filter::PodAffinity(terms) if terms.is_unseen) {
            return Verdict::Unknown(Doubt::AbsentPods);
        }
    }
    Verdict::Fits
}

struct Install<'m> {
    model: &'m Model<'m>,
    scenario: Scenario,
    overflow: Overflow<'m>,
    state: State<'m>,
    budget: Budget,
    verdicts: Vec<Verdict>,
}

impl Install<'_> {
    /// `unproven` are those of the group's sets that no bound has proven to fit.
    fn judge_group(&mut self, group: &Sets, unproven: &[usize]) {
        let overflows: Vec<_> =
            unproven.iter().map(|&set| self.overflow.shortage(set, group)).collect();
        let mut saw_all_orders = false;
        if overflows.iter().any(Option::is_none) || self.can_tell_apart(group, unproven) {
            saw_all_orders = self.simulate(group, unproven);
        }
        for (&set, overflow) in unproven.iter().zip(overflows) {
            // Where both say "never", the bound says it in fewer words.
            if let Some(shortage) = overflow
                && (!saw_all_orders || self.verdicts[set].is_never())
            {
                self.verdicts[set] = Verdict::Never(shortage.into());
            }
        }
    }

    fn can_tell_apart(&self, group: &Sets, unproven: &[usize]) -> bool {
        let pods: usize = group.iter().map(|&set| self.pods_to_start(set)).sum();
        self.scenario == Scenario::Install && unproven.len() > 1 && pods <= MOST_PODS_TO_TELL_APART
    }

    fn pods_to_start(&self, set: usize) -> usize {
        if self.model.sets[set].is_running() { 0 } else { self.model.pods(set, self.scenario) }
    }

    /// Updates the verdicts on the unproven sets. Returns whether it saw all orders.
    fn simulate(&mut self, group: &Sets, unproven: &[usize]) -> bool {
        let (mut controllers, mut suspects) = (Vec::new(), Vec::new());
        for (at, &set) in group.iter().enumerate() {
            controllers.push(Controller::starting(set, set, self.pods_to_start(set)));
            if unproven.binary_search(&set).is_ok() {
                suspects.push(at);
            }
        }
        let budget = self.budget.lend_to_group(group.len());
        let mut simulation = Simulation::new(self.model, &mut self.state, controllers, budget);
        let mut outcomes = Outcomes::new(self.scenario, group, &suspects);
        let saw_all_orders = search(&mut simulation, &suspects, &mut outcomes).is_ok();
        self.budget.reclaim(simulation.budget);

        for (&set, verdict) in unproven.iter().zip(outcomes.verdicts(saw_all_orders)) {
            // A set that fits beside the others may still have a doubt of its own.
            if !matches!(verdict, Verdict::Fits) {
                self.verdicts[set] = verdict;
            }
        }
        saw_all_orders
    }
}
