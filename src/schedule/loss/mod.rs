//! Whether the pods of some lost nodes would all find another: by a bound where that settles it, and
//! else by simulating controllers that replace them.
//!
//! One model of the cluster serves every loss: each takes its pods off, and puts them back after.

mod bound;
mod outcomes;

pub use outcomes::Stranded;

use std::collections::BTreeMap;

use super::filters::node_resources::Requests;
use super::filters::{Filter, Reading};
use super::model::Model;
use super::simulator::{Budget, Controller, Simulation, try_other_orders, try_usual_order};
use super::sizes::Sizes;
use super::state::State;
use super::{PodSet, Sets};
use crate::cluster::{Cluster, Cohort, NodeSet, count, minus};
use outcomes::Outcomes;

pub struct Losses<'m> {
    model: &'m Model<'m>,
    state: State<'m>,
    cohorts: &'m [Cohort],
    /// For each node, the cohort of each of its pods.
    on_node: Vec<Vec<usize>>,
}

/// The set of a cohort's running pods.
fn running_set(cohort: usize) -> usize {
    2 * cohort
}

/// The set of the pods that replace those.
fn replacing_set(cohort: usize) -> usize {
    2 * cohort + 1
}

impl<'m> Losses<'m> {
    /// Lends `work` a judge of losses. `cluster` has the taints of passing states too.
    pub fn with<T>(
        cluster: &Cluster<'_>,
        cohorts: &[Cohort],
        work: impl FnOnce(&mut Losses<'_>) -> T,
    ) -> T {
        let mut sets = Vec::new();
        let mut on_node = vec![Vec::new(); cluster.nodes.len()];
        for (at, cohort) in cohorts.iter().enumerate() {
            let running = PodSet::running(cluster, cohort);
            let replacing = PodSet::more_of(cluster, cohort, running.pods.min);
            sets.extend([running, replacing]);
            for node in cohort.nodes() {
                on_node[node].push(at);
            }
        }

        let mut model = Model::new(cluster, &sets, None, Reading::Matches);
        if let Some(sizes) = Sizes::new(cluster, &sets) {
            // A loss is not split into groups, so these filters need not name their rivals.
            let no_rivals = Sets::from([]);
            for set in (0..cohorts.len()).map(replacing_set) {
                let own = sizes.requests[set].clone();
                let requests = Requests { own, rivals: no_rivals.clone() };
                model.filters[set].push(Filter::NodeResources(requests));
            }
            model.sizes = sizes;
        }
        work(&mut Losses { model: &model, state: model.state(), cohorts, on_node })
    }

    /// How many pods each cohort has on these nodes.
    pub fn pods_on(&self, nodes: &NodeSet) -> BTreeMap<usize, usize> {
        let mut pods = BTreeMap::new();
        for &cohort in nodes.ones().flat_map(|node| &self.on_node[node]) {
            *pods.entry(cohort).or_default() += 1;
        }
        pods
    }

    /// The cohorts that may be left with a Pending pod if these nodes are lost.
    pub fn judge(&mut self, lost: &NodeSet) -> BTreeMap<usize, Stranded> {
        let mut controllers = Vec::new();
        for (cohort, pods) in self.pods_on(lost) {
            if self.cohorts[cohort].is_replaced_elsewhere() {
                controllers.push(Controller::starting(cohort, replacing_set(cohort), pods));
            }
        }
        self.for_each_pod(lost, State::unbind);
        self.close_domains(&controllers, lost);
        let stranded = self.simulate(controllers, lost);
        self.state.lost_domains.clear();
        self.for_each_pod(lost, State::bind);
        stranded
    }

    /// Whether a cohort's affinity to its own pods lets none start elsewhere while some are on these nodes.
    pub fn must_move_together(&self, cohort: usize, nodes: &NodeSet) -> bool {
        let (model, set) = (self.model, replacing_set(cohort));
        for filter in &model.filters[set] {
            if let Filter::PodAffinity(terms) = filter
                && model.tallies[terms.targets[0]].counts(running_set(cohort))
            {
                let mut elsewhere = model.sets[set].nodes.difference(nodes);
                return !elsewhere.any(|node| filter.admits(&self.state, node));
            }
        }
        false
    }

    fn for_each_pod(&mut self, nodes: &NodeSet, act: fn(&mut State<'m>, usize, usize)) {
        for node in nodes.ones() {
            for &cohort in &self.on_node[node] {
                act(&mut self.state, running_set(cohort), node);
            }
        }
    }

    /// A lost node is tainted, so a constraint that honors taints stops counting it.
    fn close_domains(&mut self, controllers: &[Controller<'_>], lost: &NodeSet) {
        for filter in controllers.iter().flat_map(|it| &self.model.filters[it.set]) {
            if let Filter::TopologySpread(constraint) = filter
                && constraint.honors_taints
                && let tally = &self.model.tallies[constraint.matching]
                && let Some(counted) = &tally.within
            {
                let left = count(&tally.topology.domains(&minus(counted.clone(), lost)));
                self.state.lost_domains.insert(constraint.matching, constraint.domains - left);
            }
        }
    }

    fn simulate(
        &mut self,
        controllers: Vec<Controller<'m>>,
        lost: &NodeSet,
    ) -> BTreeMap<usize, Stranded> {
        let suspects = bound::unproven(self.model, &self.state, &controllers, lost);
        if suspects.is_empty() {
            return BTreeMap::new();
        }
        let mut outcomes = Outcomes::new(&suspects);
        // A loss has no verdict for "unknown", so its first order is followed whatever it costs.
        let mut simulation =
            Simulation::new(self.model, &mut self.state, controllers, Budget::unlimited())
                .without_nodes(lost);
        _ = try_usual_order(&mut simulation, &mut outcomes);
        // If the steps run out, the answer is what the orders so far have shown.
        simulation.budget = Budget::of_a_loss(self.on_node.len());
        _ = try_other_orders(&mut simulation, &suspects, &mut outcomes);
        outcomes.stranded
    }
}
