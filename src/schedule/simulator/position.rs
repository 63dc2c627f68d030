//! A hash of where the controllers' pods are, which is the same for states with the same future.
//!
//! Two nodes are *alike* if no filter and no controller can tell them apart. The hash is made of
//! sums, so it does not depend on the order of the moves, nor on which of two like nodes holds what.

use std::collections::{BTreeSet, HashMap};

use super::budget::Interrupt;
use super::controller::{Action, Controller, PodStatus};
use super::hash::scramble;
use super::simulation::{Move, Simulation};
use crate::cluster::{NodeSet, count};
use crate::schedule::tally::TallyId;

pub struct Position {
    /// For each node, a hash of what it is like plus the hashes of the controllers' pods on it.
    nodes: Vec<u64>,
    /// For each node, the last before it that is like it.
    twins: Vec<Option<usize>>,
    hash: u64,
}

/// What a move does to one pod. `None` stands for a pod that does not exist.
#[derive(Clone, Copy)]
pub struct Change {
    before: Option<HashedPod>,
    after: Option<HashedPod>,
}

impl Change {
    pub fn reversed(self) -> Self {
        Self { before: self.after, after: self.before }
    }
}

#[derive(Clone, Copy)]
struct HashedPod {
    /// Pods that may take each other's place have the same hash.
    hash: u64,
    node: Option<usize>,
}

impl Position {
    /// Of a simulation before its first move, in which only these controllers have pods.
    pub fn new(
        simulation: &mut Simulation<'_, '_>,
        controllers: &[usize],
    ) -> Result<Self, Interrupt> {
        let view = View::new(simulation, controllers);
        let steps_per_node = view.sets.len() + view.tallies.len();
        simulation.budget.spend(count(&view.nodes) * steps_per_node)?;

        // Nodes are compared without the pods that may stop, so that a node which such a pod has
        // left is like one that never had it.
        let mut installed = Vec::new();
        for &controller in controllers {
            for pod in 0..simulation.controllers[controller].installed.len() {
                let stop = Move { controller, action: Action::Stop { pod }, node: None };
                installed.push(Self::change(simulation, stop).reversed());
                simulation.make(stop);
            }
        }
        let (nodes, twins) = (vec![0; view.nodes.len()], vec![None; view.nodes.len()]);
        let (mut position, mut last) = (Self { nodes, twins, hash: 0 }, HashMap::new());
        for node in view.nodes.ones() {
            position.nodes[node] = view.likeness(simulation, node);
            position.twins[node] = last.insert(position.nodes[node], node);
        }
        simulation.undo_to(0);
        for change in installed {
            position.apply(change);
        }
        Ok(position)
    }

    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Whether a pod would meet just the same on an earlier node.
    pub fn repeats_earlier_node(&self, node: usize) -> bool {
        self.twins[node].is_some_and(|twin| self.nodes[twin] == self.nodes[node])
    }

    /// What a move that has not been made yet would change.
    pub fn change(simulation: &Simulation<'_, '_>, next: Move) -> Change {
        let controller = &simulation.controllers[next.controller];
        let identity = identity(controller, next);
        let before = match next.action {
            Action::Start { .. } => None,
            Action::Retry { pod } | Action::Stop { pod } => {
                Some(HashedPod::new(identity, controller.installed[pod].status))
            }
        };
        let after = next.node.map(|node| HashedPod::new(identity, PodStatus::Ready { node }));
        Change { before, after }
    }

    pub fn apply(&mut self, change: Change) {
        if let Some(pod) = change.before {
            self.add(pod.hash.wrapping_neg(), pod.node);
        }
        if let Some(pod) = change.after {
            self.add(pod.hash, pod.node);
        }
    }

    fn add(&mut self, amount: u64, node: Option<usize>) {
        let Some(node) = node else {
            self.hash = self.hash.wrapping_add(amount);
            return;
        };
        // A node's sum is scrambled again, so that it matters which pods share a node.
        self.hash = self.hash.wrapping_sub(scramble(self.nodes[node], 0));
        self.nodes[node] = self.nodes[node].wrapping_add(amount);
        self.hash = self.hash.wrapping_add(scramble(self.nodes[node], 0));
    }
}

impl HashedPod {
    fn new(identity: u64, status: PodStatus) -> Self {
        Self { hash: scramble(identity, status.is_ready().into()), node: status.node() }
    }
}

/// A hash of all that tells the pod of a move from other pods, but for its node and status.
fn identity(controller: &Controller<'_>, of: Move) -> u64 {
    let (is_new, number) = match of.action {
        Action::Start { ordinal } => (true, ordinal),
        Action::Retry { pod } | Action::Stop { pod } => (false, pod),
    };
    let number = if controller.ordinal_rules().is_some() { number } else { 0 };
    let set = controller.set_of(of.action);
    [of.controller, set, is_new.into(), number].into_iter().fold(1, scramble)
}

/// The part of the cluster that some controllers and their pods' filters can see.
struct View {
    /// The sets whose pods may look for a node.
    sets: BTreeSet<usize>,
    tallies: BTreeSet<TallyId>,
    /// The nodes that have one of the controllers' pods, or may get one.
    nodes: NodeSet,
    /// The nodes that have a controller of their own, and so are like no other.
    unique_nodes: BTreeSet<usize>,
}

impl View {
    fn new(simulation: &Simulation<'_, '_>, controllers: &[usize]) -> Self {
        let model = simulation.model;
        let (mut sets, mut unique_nodes) = (BTreeSet::new(), BTreeSet::new());
        let mut nodes = NodeSet::new();
        for &at in controllers {
            let controller = &simulation.controllers[at];
            sets.insert(controller.set);
            sets.extend(controller.sets_by_ordinal.values());
            unique_nodes.extend(controller.only_node);
            for pod in &controller.installed {
                match pod.status.node() {
                    Some(node) => nodes.grow_and_insert(node),
                    None => _ = sets.insert(pod.set),
                }
            }
        }
        let mut tallies = BTreeSet::new();
        for &set in &sets {
            nodes.union_with(&model.sets[set].nodes);
            for filter in &model.filters[set] {
                tallies.extend(filter.tallies());
            }
        }
        Self { sets, tallies, nodes, unique_nodes }
    }

    /// A hash that like nodes share. It must cover all that a filter can read of a node.
    fn likeness(&self, simulation: &Simulation<'_, '_>, node: usize) -> u64 {
        let (model, state) = (simulation.model, &*simulation.state);
        let mut hash = scramble(2, if self.unique_nodes.contains(&node) { node + 1 } else { 0 });
        hash = scramble(hash, simulation.is_lost(node).into());
        for &set in &self.sets {
            hash = scramble(hash, model.sets[set].nodes.contains(node).into());
        }
        for &id in &self.tallies {
            let tally = &model.tallies[id];
            // A node that is a domain of its own may swap with another. A node in a zone may not.
            let shared_domain =
                tally.topology.domain(node).filter(|_| !tally.topology.is_per_node());
            hash = scramble(hash, shared_domain.map_or(0, |domain| domain + 1));
            hash = scramble(hash, tally.counts_in(node).is_some().into());
            hash = scramble(hash, state.around(id, node).unwrap_or(0));
        }
        for &free in state.free(node) {
            hash = scramble(hash, free as usize);
            hash = scramble(hash, (free >> 64) as usize);
        }
        hash
    }
}
