//! Whether the pods of some lost nodes would all find another: by a bound where that settles it, and
//! else by simulating controllers that replace them.
//!
//! One model of the cluster serves every loss: each takes its pods off, and puts them back after.

mod bound;
mod outcomes;

pub use outcomes::Stranded;

use std::collections::BTreeMap;

use super::filters::Filter;
use super::in_use::{InUse, close_domains};
use super::model::Model;
use super::simulator::{Budget, Controller, Simulation, try_other_orders, try_usual_order};
use super::state::State;
use crate::cluster::{Cohort, NodeSet, Phase};
use outcomes::Outcomes;

pub struct Losses<'m> {
    model: &'m Model<'m>,
    state: State<'m>,
    cohorts: &'m [Cohort],
    /// For each node, the cohort of each pod that a drain would evict, and whether that pod is ready.
    on_node: Vec<Vec<(usize, bool)>>,
}

/// The pods that one cohort has on some nodes.
#[derive(Clone, Copy, Default)]
pub struct LostPods {
    pub all: usize,
    pub ready: usize,
}

impl<'m> Losses<'m> {
    pub fn new(&InUse { model, cohorts, ref state, nodes }: &InUse<'m>) -> Self {
        let mut on_node = vec![Vec::new(); nodes];
        for (at, cohort) in cohorts.iter().enumerate().filter(|(_, it)| !it.is_of_its_node()) {
            for pod in &cohort.pods {
                if let Phase::Bound { node, is_ready } = pod.phase {
                    on_node[node].push((at, is_ready));
                }
            }
        }
        Self { model, state: state.clone(), cohorts, on_node }
    }

    /// By cohort. Those of DaemonSets and static pods are left out.
    pub fn pods_on(&self, nodes: &NodeSet) -> BTreeMap<usize, LostPods> {
        let mut all = BTreeMap::<_, LostPods>::new();
        for &(cohort, is_ready) in nodes.ones().flat_map(|node| &self.on_node[node]) {
            let pods = all.entry(cohort).or_default();
            pods.all += 1;
            pods.ready += usize::from(is_ready);
        }
        all
    }

    /// The cohorts that may be left with a Pending pod if these nodes are lost.
    pub fn judge(&mut self, lost: &NodeSet) -> BTreeMap<usize, Stranded> {
        let mut controllers = Vec::new();
        for (cohort, pods) in self.pods_on(lost) {
            if self.cohorts[cohort].is_replaced_elsewhere() {
                controllers.push(Controller::starting(cohort, cohort, pods.all));
                close_domains(self.model, &mut self.state, cohort, lost);
            }
        }
        self.for_each_pod(lost, State::unbind);
        let stranded = self.simulate(controllers, lost);
        self.state.lost_domains.clear();
        self.for_each_pod(lost, State::bind);
        stranded
    }

    /// Whether a cohort's affinity to its own pods lets none start elsewhere while some are on these nodes.
    pub fn must_move_together(&self, cohort: usize, nodes: &NodeSet) -> bool {
        let model = self.model;
        for filter in &model.filters[cohort] {
            if let Filter::PodAffinity(terms) = filter
                && model.tallies[terms.targets[0]].counts(cohort)
            {
                let mut elsewhere = model.sets[cohort].nodes.difference(nodes);
                return !elsewhere.any(|node| filter.admits(&self.state, node));
            }
        }
        false
    }

    fn for_each_pod(&mut self, nodes: &NodeSet, act: fn(&mut State<'m>, usize, usize)) {
        for node in nodes.ones() {
            for &(cohort, _) in &self.on_node[node] {
                act(&mut self.state, cohort, node);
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
