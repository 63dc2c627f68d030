//! Plays a long chain of events, such as the drain of every node in turn, in one order.
//!
//! There are far too many orders of such a chain to try them all. So each pod goes where the
//! scheduler would likely put it, and the caller plays the chain again with other seeds.

mod choice;

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};
use std::mem;

use super::in_use::{InUse, close_domains};
use super::model::Model;
use super::refusal::Refusal;
use super::state::State;
use super::{Sets, Shortage};
use crate::cluster::{Budgets, Cohort, NodeSet, Objection, Phase, minus};
use choice::Chooser;

#[derive(Clone)]
pub struct Rehearsal<'m> {
    model: &'m Model<'m>,
    cohorts: &'m [Cohort],
    state: State<'m>,
    chooser: Chooser,
    /// For each node, the pods that a drain would evict.
    on_node: Vec<Vec<Pod>>,
    pending: Vec<Pod>,
    /// For each cohort, how many of its pods are ready.
    ready: Vec<usize>,
    cordoned: NodeSet,
    /// The drained nodes whose place a spare one has taken.
    replaced: NodeSet,
}

#[derive(Clone, Copy)]
struct Pod {
    cohort: usize,
    /// Whether it is ready while it has a node. The successor of one that is not does no better.
    is_healthy: bool,
    /// Whether it is Pending, and every node has turned it down.
    is_refused: bool,
}

/// A pod that a budget keeps on a node that is being drained.
pub struct Held<'b> {
    pub cohort: usize,
    pub node: usize,
    pub objection: Objection<'b>,
}

impl<'m> Rehearsal<'m> {
    /// The seed 0 gives the likeliest order.
    pub fn new(&InUse { model, cohorts, ref state, nodes }: &InUse<'m>, seed: u64) -> Self {
        let (mut on_node, mut pending) = (vec![Vec::new(); nodes], Vec::new());
        for (cohort, own) in cohorts.iter().enumerate().filter(|(_, it)| it.is_replaced_elsewhere())
        {
            // What keeps a pod Pending although the model has a node for it will go on doing so.
            let is_explained = LazyCell::new(|| {
                model.sets[cohort].nodes.ones().all(|node| !model.admits(state, cohort, node))
            });
            for pod in &own.pods {
                let new = |is_healthy| Pod { cohort, is_healthy, is_refused: false };
                match &pod.phase {
                    &Phase::Bound { node, is_ready } => on_node[node].push(new(is_ready)),
                    Phase::Pending { refusal } => {
                        pending.push(new(refusal.is_none() || *is_explained))
                    }
                    Phase::Lost => {}
                }
            }
        }
        let ready = cohorts.iter().map(Cohort::ready).collect();
        let (cordoned, replaced) = (NodeSet::with_capacity(nodes), NodeSet::with_capacity(nodes));
        let (state, chooser) = (state.clone(), Chooser::new(seed));
        Self { model, cohorts, state, chooser, on_node, pending, ready, cordoned, replaced }
    }

    /// Gives a node to each Pending pod that can have one.
    pub fn settle(&mut self) {
        for pod in &mut self.pending {
            pod.is_refused = false;
        }
        self.schedule();
    }

    /// Cordons the nodes, and evicts their pods as fast as the budgets allow. The first `spares` of
    /// them have a like node beside them, which takes their place. `watch` sees the cohorts of each
    /// wave of evictions before their new pods start. Returns the pods that cannot be evicted.
    pub fn drain<'b>(
        &mut self,
        nodes: &[usize],
        spares: usize,
        budgets: &Budgets<'b>,
        mut watch: impl FnMut(&Self, &[usize]),
    ) -> Vec<Held<'b>> {
        self.cordoned.extend(nodes.iter().skip(spares).copied());
        self.replaced.extend(nodes.iter().take(spares).copied());
        let mut leaving = Vec::new();
        for &node in nodes {
            for pod in mem::take(&mut self.on_node[node]) {
                if self.replaced.contains(node) {
                    self.state.unbind(pod.cohort, node);
                }
                leaving.push((node, pod));
            }
        }
        loop {
            let mut evicted = self.evict(&mut leaving, budgets);
            if evicted.is_empty() && !leaving.is_empty() {
                self.settle();
                evicted = self.evict(&mut leaving, budgets);
            }
            if evicted.is_empty() {
                break;
            }
            watch(self, &evicted);
            self.schedule();
        }
        let held = leaving.into_iter().filter_map(|(node, Pod { cohort, is_healthy, .. })| {
            Some(Held {
                cohort,
                node,
                objection: budgets.objection(cohort, is_healthy, &self.ready)?,
            })
        });
        held.collect()
    }

    /// Cordons the nodes, and takes all of their pods at once, whatever the budgets say.
    pub fn lose(&mut self, nodes: &NodeSet) {
        self.cordoned.union_with(nodes);
        for node in nodes.ones() {
            for pod in mem::take(&mut self.on_node[node]) {
                self.take_off(pod, node);
            }
        }
        self.settle();
    }

    /// The nodes are back, and empty.
    pub fn uncordon(&mut self) {
        self.chooser.emptied = self.cordoned.ones().collect();
        self.cordoned.clear();
        self.replaced.clear();
        self.schedule();
    }

    /// How many of a cohort's pods are ready.
    pub fn ready(&self, cohort: usize) -> usize {
        self.ready[cohort]
    }

    /// The node of each of a cohort's pods that has one. Those that got theirs last come last.
    pub fn nodes_of(&self, cohort: usize) -> &[usize] {
        self.state.nodes_of(cohort)
    }

    /// The nodes that would take one of a cohort's pods if there were no other pod.
    pub fn eligible(&self, cohort: usize) -> &'m NodeSet {
        &self.model.sets[cohort].nodes
    }

    /// How many pods are Pending, for each cohort that has some.
    pub fn pending(&self) -> BTreeMap<usize, usize> {
        let mut pending = BTreeMap::new();
        for pod in &self.pending {
            *pending.entry(pod.cohort).or_default() += 1;
        }
        pending
    }

    /// The scheduler's account of a cohort's Pending pod.
    pub fn shortage(&self, cohort: usize) -> Shortage {
        self.refusal(cohort, false)
    }

    /// Why so many pods of a cohort's next revision could not start beside all others, if so.
    pub fn lack_of_room(&mut self, cohort: usize, pods: usize) -> Option<Shortage> {
        let mut taken = Vec::new();
        while taken.len() < pods {
            let mut nodes = self.model.sets[cohort].nodes.ones();
            let filters = self.model.filters(cohort, true);
            let admits = |&node: &usize| filters.clone().all(|it| it.admits(&self.state, node));
            let Some(node) = nodes.find(admits) else { break };
            self.state.bind(cohort, node);
            taken.push(node);
        }
        let shortage = (taken.len() < pods).then(|| self.refusal(cohort, true));
        for node in taken {
            self.state.unbind(cohort, node);
        }
        shortage
    }

    fn refusal(&self, set: usize, is_successor: bool) -> Shortage {
        let Self { model, state, .. } = self;
        let (group, running) = (&Sets::from([]), state.nodes_of(set).len());
        let pending = self.pending.iter().filter(|pod| pod.cohort == set).count();
        Refusal { model, state, group, set, is_successor, running, pending }
            .among(self.without_closed(set, model.sets[set].nodes.clone()))
    }

    /// What ties a pod to one node, such as a local volume, does not pass to a spare.
    fn without_closed(&self, set: usize, nodes: NodeSet) -> NodeSet {
        let is_tied = self.model.sets[set].nodes.ones().nth(1).is_none();
        minus(if is_tied { minus(nodes, &self.replaced) } else { nodes }, &self.cordoned)
    }

    /// Returns the cohort of each pod that it has evicted.
    fn evict(&mut self, leaving: &mut Vec<(usize, Pod)>, budgets: &Budgets<'_>) -> Vec<usize> {
        let mut evicted = Vec::new();
        for (node, pod) in mem::take(leaving) {
            if budgets.objection(pod.cohort, pod.is_healthy, &self.ready).is_some() {
                leaving.push((node, pod));
            } else {
                self.take_off(pod, node);
                evicted.push(pod.cohort);
            }
        }
        evicted
    }

    fn take_off(&mut self, pod: Pod, node: usize) {
        if !self.replaced.contains(node) {
            self.state.unbind(pod.cohort, node);
        }
        self.ready[pod.cohort] -= usize::from(pod.is_healthy);
        self.pending.push(Pod { is_refused: false, ..pod });
    }

    /// One pod's node may open a node to another, so this goes on until no pod finds one.
    fn schedule(&mut self) {
        loop {
            let mut waiting = mem::take(&mut self.pending);
            self.chooser.shuffle(&mut waiting, |pod| pod.cohort);
            let (before, mut refused) = (waiting.len(), HashSet::new());
            for pod in waiting {
                if refused.contains(&(pod.cohort, pod.is_refused)) || !self.start(pod) {
                    refused.insert((pod.cohort, pod.is_refused));
                    self.pending.push(Pod { is_refused: true, ..pod });
                }
            }
            if self.pending.is_empty() || self.pending.len() == before {
                return;
            }
        }
    }

    /// Returns whether the pod has found a node.
    fn start(&mut self, pod: Pod) -> bool {
        let (model, set) = (self.model, pod.cohort);
        close_domains(model, &mut self.state, set, &self.cordoned);
        let candidates = self.without_closed(set, model.candidates(&self.state, set));
        let Self { state, cohorts, on_node, .. } = self;
        let found = self.chooser.choose(&candidates, pod.is_refused, |node| {
            model.admits(state, set, node).then(|| {
                let own = on_node[node]
                    .iter()
                    .filter(|it| cohorts[it.cohort].owner == cohorts[set].owner);
                choice::cost(own.count(), state.load(node))
            })
        });
        let Some(node) = found else { return false };
        self.state.bind(set, node);
        self.on_node[node].push(pod);
        self.ready[set] += usize::from(pod.is_healthy);
        true
    }
}
