//! Tries every order, but goes on from each [`Position`] only once.

use std::collections::HashSet;

use super::budget::Interrupt;
use super::controller::Action;
use super::position::Position;
use super::simulation::{Move, Observer, Simulation};
use crate::cluster::count;

/// Each move of a pod is a level of recursion.
const MOST_PODS: usize = 256;
/// So many nodes can be passed over for about the cost of trying one.
const LIKE_NODES_PER_STEP: usize = 32;

pub fn try_all_orders(
    simulation: &mut Simulation<'_, '_>,
    observer: &mut impl Observer,
) -> Result<(), Interrupt> {
    let mut controllers = Vec::new();
    let mut all_pods = 0;
    for (at, controller) in simulation.controllers.iter().enumerate() {
        let pods = controller.replicas + controller.installed.len();
        if pods > 0 {
            controllers.push(at);
            all_pods += pods;
        }
    }
    if all_pods > MOST_PODS {
        return Err(Interrupt::TooManyPods);
    }

    let position = Position::new(simulation, &controllers)?;
    let mut walk =
        Walk { simulation, observer, controllers: &controllers, position, seen: HashSet::new() };
    let result = walk.try_all_moves();
    simulation.undo_to(0);
    result
}

struct Walk<'w, 's, 'm, O> {
    simulation: &'w mut Simulation<'s, 'm>,
    observer: &'w mut O,
    /// Those of the simulation's controllers that have any pods.
    controllers: &'w [usize],
    position: Position,
    /// The hashes of the positions that the walk has been to.
    seen: HashSet<u64>,
}

impl<O: Observer> Walk<'_, '_, '_, O> {
    fn try_all_moves(&mut self) -> Result<(), Interrupt> {
        let mut can_move = false;
        for &controller in self.controllers {
            for action in self.simulation.actions(controller)? {
                can_move |= self.try_action(controller, action)?;
            }
        }
        if can_move { Ok(()) } else { self.observer.see_ending(self.simulation) }
    }

    /// Returns whether the action can succeed.
    fn try_action(&mut self, controller: usize, action: Action) -> Result<bool, Interrupt> {
        if let Action::Stop { .. } = action {
            self.simulation.budget.spend(1)?;
            self.follow(Move { controller, action, node: None })?;
            return Ok(true);
        }
        let set = self.simulation.controllers[controller].set_of(action);
        let mut has_node = false;
        let nodes = self.simulation.nodes_to_try(controller, set);
        self.simulation.budget.spend(count(&nodes) / LIKE_NODES_PER_STEP)?;
        for node in nodes.ones() {
            if !self.position.repeats_earlier_node(node) && self.simulation.admits(set, node)? {
                has_node = true;
                self.follow(Move { controller, action, node: Some(node) })?;
            }
        }
        Ok(has_node)
    }

    fn follow(&mut self, next: Move) -> Result<(), Interrupt> {
        let change = Position::change(self.simulation, next);
        self.position.apply(change);
        if self.seen.insert(self.position.hash()) {
            let moves_before = self.simulation.moves_made();
            self.simulation.make(next);
            self.try_all_moves()?;
            self.simulation.undo_to(moves_before);
        }
        self.position.apply(change.reversed());
        Ok(())
    }
}
