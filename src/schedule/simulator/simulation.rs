//! Makes the controllers' moves on the cluster's state, and takes them back.

use super::budget::{Budget, Interrupt};
use super::controller::{Action, Controller, PodStatus};
use crate::cluster::NodeSet;
use crate::schedule::model::Model;
use crate::schedule::refusal::Refusal;
use crate::schedule::state::State;
use crate::schedule::{Sets, Shortage};

/// A controller looks through so many of its pods for about the cost of trying one node.
const PODS_PER_STEP: usize = 8;
/// The same for the nodes that a filter turns down all at once.
const NODES_PER_STEP: usize = 500;

pub struct Simulation<'s, 'm> {
    pub model: &'m Model<'m>,
    pub state: &'s mut State<'m>,
    pub controllers: Vec<Controller<'m>>,
    pub budget: Budget,
    /// The nodes that take no pod.
    lost: Option<&'s NodeSet>,
    history: Vec<PastMove>,
}

/// Collects what a question needs to know of the endings.
pub trait Observer {
    /// Looks at a simulation in which no controller can do more. It may make moves of its own, if
    /// it takes them back. An error ends the search.
    fn see_ending(&mut self, simulation: &mut Simulation<'_, '_>) -> Result<(), Interrupt>;
}

/// An action that succeeds.
#[derive(Clone, Copy)]
pub struct Move {
    /// A position in the simulation's controllers.
    pub controller: usize,
    pub action: Action,
    /// Where the pod goes. `None` for one that stops.
    pub node: Option<usize>,
}

struct PastMove {
    made: Move,
    status_before: PodStatus,
}

impl<'s, 'm> Simulation<'s, 'm> {
    pub fn new(
        model: &'m Model<'m>,
        state: &'s mut State<'m>,
        controllers: Vec<Controller<'m>>,
        budget: Budget,
    ) -> Self {
        Self { model, state, controllers, budget, lost: None, history: Vec::new() }
    }

    pub fn without_nodes(self, lost: &'s NodeSet) -> Self {
        Self { lost: Some(lost), ..self }
    }

    pub fn is_lost(&self, node: usize) -> bool {
        self.lost.is_some_and(|lost| lost.contains(node))
    }

    /// What a controller may do next.
    pub fn actions(&mut self, controller: usize) -> Result<Vec<Action>, Interrupt> {
        let controller = &self.controllers[controller];
        let ordinals = if controller.ordinal_rules().is_some() { controller.replicas } else { 0 };
        self.budget.spend((controller.installed.len() + ordinals) / PODS_PER_STEP)?;
        Ok(controller.actions())
    }

    /// The nodes that a controller's pod of this set could have if there were no other pod.
    pub fn nodes_to_try(&self, controller: usize, set: usize) -> NodeSet {
        self.within_reach(controller, self.model.sets[set].nodes.clone())
    }

    /// The same, less those that its filters turn down all at once. This costs a few steps.
    pub fn candidates(&mut self, controller: usize, set: usize) -> Result<NodeSet, Interrupt> {
        if self.controllers[controller].only_node.is_some() {
            return Ok(self.nodes_to_try(controller, set));
        }
        let nodes = self.model.candidates(self.state, set);
        self.budget.spend(1 + nodes.len() / NODES_PER_STEP)?;
        Ok(self.within_reach(controller, nodes))
    }

    fn within_reach(&self, controller: usize, mut nodes: NodeSet) -> NodeSet {
        if let Some(only) = self.controllers[controller].only_node {
            let is_eligible = nodes.contains(only);
            nodes.clear();
            nodes.set(only, is_eligible);
        }
        if let Some(lost) = self.lost {
            nodes.difference_with(lost);
        }
        nodes
    }

    /// Whether the filters let a pod of the set onto the node now. This costs a step.
    pub fn admits(&mut self, set: usize, node: usize) -> Result<bool, Interrupt> {
        self.budget.spend(1)?;
        Ok(self.model.admits(self.state, set, node))
    }

    pub fn make(&mut self, next: Move) {
        let controller = &mut self.controllers[next.controller];
        let set = controller.set_of(next.action);
        let status = match next.node {
            Some(node) => PodStatus::Ready { node },
            None => PodStatus::Deleted,
        };
        let status_before = match next.action {
            Action::Start { ordinal } => {
                controller.started.push(ordinal);
                PodStatus::Pending
            }
            Action::Retry { pod } | Action::Stop { pod } => {
                std::mem::replace(&mut controller.installed[pod].status, status)
            }
        };
        if let Some(node) = status_before.node() {
            self.state.unbind(set, node);
        }
        if let Some(node) = next.node {
            self.state.bind(set, node);
        }
        self.history.push(PastMove { made: next, status_before });
    }

    /// Takes moves back until so many are left.
    pub fn undo_to(&mut self, moves: usize) {
        for PastMove { made, status_before } in self.history.drain(moves..).rev() {
            let controller = &mut self.controllers[made.controller];
            let set = controller.set_of(made.action);
            if let Some(node) = made.node {
                self.state.unbind(set, node);
            }
            if let Some(node) = status_before.node() {
                self.state.bind(set, node);
            }
            match made.action {
                Action::Start { .. } => _ = controller.started.pop(),
                Action::Retry { pod } | Action::Stop { pod } => {
                    controller.installed[pod].status = status_before;
                }
            }
        }
    }

    pub fn moves_made(&self) -> usize {
        self.history.len()
    }

    /// Where the last move put a pod, if it did.
    pub fn last_node(&self) -> Option<usize> {
        self.history.last()?.made.node
    }

    /// The scheduler's account of the pod that a controller waits for.
    pub fn shortage(&self, at: usize, group: &Sets) -> Shortage {
        let controller = &self.controllers[at];
        let set = match controller.actions().first() {
            Some(&action) => controller.set_of(action),
            None => controller.set,
        };
        let refusal = Refusal {
            model: self.model,
            state: self.state,
            group,
            set,
            is_successor: false,
            running: controller.ready(),
            pending: controller.pending(),
        };
        refusal.among(self.nodes_to_try(at, set))
    }
}
