//! The orders that most often show trouble, or show that there need be none.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::budget::Interrupt;
use super::controller::Action;
use super::hash::scramble;
use super::simulation::{Move, Observer, Simulation};
use crate::cluster::{count, ones_from};

/// Like the scheduler on a large cluster, a pod chooses among the first nodes that pass.
pub const CANDIDATES: usize = 16;
/// How many controllers get orders that are made to hurt them.
const VICTIMS: usize = 16;
const RANDOM_ORDERS: u64 = 24;
const INTERLEAVED_ORDERS: u64 = 8;

/// In which sequence the controllers take their turns, and which nodes their pods choose.
#[derive(Clone, Copy)]
enum Order {
    /// As they were given, each pod on the node with the least load, as the scheduler tends to.
    Usual,
    /// Those with the fewest eligible nodes first, each pod on the fullest node.
    ChoosiestFirst,
    /// Those that request the most first, each pod on the node with the least load.
    LargestFirst,
    /// The victim comes last, and the others take the nodes that it could still use.
    InTheWayOf {
        victim: usize,
    },
    /// The victim comes last, and the others take nodes to which it cannot follow them.
    OutOfReachOf {
        victim: usize,
    },
    Random {
        seed: u64,
    },
    /// Random too, but each move ends a turn, since controllers run side by side.
    Interleaved {
        seed: u64,
    },
}

pub fn try_usual_order(
    simulation: &mut Simulation<'_, '_>,
    observer: &mut impl Observer,
) -> Result<(), Interrupt> {
    try_order(simulation, Order::Usual, observer)
}

pub fn try_unusual_orders(
    simulation: &mut Simulation<'_, '_>,
    suspects: &[usize],
    observer: &mut impl Observer,
) -> Result<(), Interrupt> {
    try_order(simulation, Order::ChoosiestFirst, observer)?;
    try_order(simulation, Order::LargestFirst, observer)?;

    let mut victims = suspects.to_vec();
    sort_largest_first(simulation, &mut victims);
    for victim in victims.into_iter().take(VICTIMS) {
        try_order(simulation, Order::InTheWayOf { victim }, observer)?;
        try_order(simulation, Order::OutOfReachOf { victim }, observer)?;
    }

    // The two kinds alternate, so that a search which runs out of steps has tried some of each.
    for seed in 0..RANDOM_ORDERS {
        try_order(simulation, Order::Random { seed }, observer)?;
        if seed < INTERLEAVED_ORDERS {
            try_order(simulation, Order::Interleaved { seed: RANDOM_ORDERS + seed }, observer)?;
        }
    }
    Ok(())
}

fn try_order(
    simulation: &mut Simulation<'_, '_>,
    order: Order,
    observer: &mut impl Observer,
) -> Result<(), Interrupt> {
    let mut run = Run { simulation, order, pods_added: HashMap::new() };
    let result = run.reach_ending().and_then(|()| observer.see_ending(simulation));
    simulation.undo_to(0);
    result
}

fn sort_largest_first(simulation: &Simulation<'_, '_>, controllers: &mut [usize]) {
    controllers.sort_by_cached_key(|&at| {
        let workload = simulation.model.sets[simulation.controllers[at].set].workload;
        Reverse(Vec::from_iter(workload.admission.requests.iter().map(|(_, amount)| amount)))
    });
}

/// One order, while it is followed.
struct Run<'r, 's, 'm> {
    simulation: &'r mut Simulation<'s, 'm>,
    order: Order,
    /// For each node, how many pods this run has put there. Nodes without a size have no other load.
    pods_added: HashMap<usize, u64>,
}

/// What came of asking a controller for a move.
#[derive(PartialEq, Eq)]
enum Attempt {
    Moved,
    /// Its pods find no node now, but may after another controller has moved.
    Blocked,
    /// It will never have another action.
    Idle,
}

/// How much a pod wants a node. The least wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_last_resort: bool,
    score: u64,
}

impl Run<'_, '_, '_> {
    /// Gives each controller a turn, round after round, until none of them moves.
    fn reach_ending(&mut self) -> Result<(), Interrupt> {
        let mut waiting = self.first_round();
        loop {
            let moves_before = self.simulation.moves_made();
            let mut still_waiting = Vec::new();
            for controller in waiting {
                if self.take_turn(controller)? != Attempt::Idle {
                    still_waiting.push(controller);
                }
            }
            if self.simulation.moves_made() == moves_before {
                return Ok(());
            }
            // A chain of affinities may be written with its last link first.
            still_waiting.reverse();
            waiting = still_waiting;
        }
    }

    fn first_round(&self) -> Vec<usize> {
        let (controllers, sets) = (&self.simulation.controllers, self.simulation.model.sets);
        let mut round = Vec::from_iter(0..controllers.len());
        match self.order {
            Order::Usual => {}
            Order::ChoosiestFirst => {
                round.sort_by_cached_key(|&at| count(&sets[controllers[at].set].nodes));
            }
            Order::LargestFirst => sort_largest_first(self.simulation, &mut round),
            Order::InTheWayOf { victim } | Order::OutOfReachOf { victim } => {
                round.sort_by_key(|&at| at == victim);
            }
            Order::Random { seed } | Order::Interleaved { seed } => {
                round.sort_by_key(|&at| {
                    let by_id = scramble(seed, controllers[at].id);
                    controllers[at].only_node.map_or(by_id, |node| scramble(by_id, node))
                });
            }
        }
        round
    }

    /// Returns the turn's last attempt.
    fn take_turn(&mut self, controller: usize) -> Result<Attempt, Interrupt> {
        self.simulation.budget.spend(1)?;
        loop {
            let attempt = self.move_once(controller)?;
            if attempt != Attempt::Moved || matches!(self.order, Order::Interleaved { .. }) {
                return Ok(attempt);
            }
        }
    }

    fn move_once(&mut self, controller: usize) -> Result<Attempt, Interrupt> {
        let mut actions = self.simulation.actions(controller)?;
        if actions.is_empty() {
            return Ok(Attempt::Idle);
        }
        if let Order::Random { seed } | Order::Interleaved { seed } = self.order {
            let first = scramble(seed, self.simulation.moves_made()) as usize % actions.len();
            actions.rotate_left(first);
        }
        for action in actions {
            if let Action::Stop { .. } = action {
                self.simulation.make(Move { controller, action, node: None });
                return Ok(Attempt::Moved);
            }
            if let Some(node) = self.choose_node(controller, action)? {
                self.simulation.make(Move { controller, action, node: Some(node) });
                *self.pods_added.entry(node).or_default() += 1;
                return Ok(Attempt::Moved);
            }
        }
        Ok(Attempt::Blocked)
    }

    fn choose_node(
        &mut self,
        controller: usize,
        action: Action,
    ) -> Result<Option<usize>, Interrupt> {
        let set = self.simulation.controllers[controller].set_of(action);
        // Each pod starts where an earlier one left off, or filling n nodes would take n² steps.
        let first = self.simulation.last_node().map_or(0, |node| node + 1);
        let (mut best_node, mut best_rank) = (None, None);
        let mut candidates = 0;
        for node in ones_from(&self.simulation.candidates(controller, set)?, first) {
            if !self.simulation.admits(set, node)? {
                continue;
            }
            let rank = self.rank(node)?;
            if best_rank.is_none_or(|best| rank < best) {
                (best_node, best_rank) = (Some(node), Some(rank));
            }
            candidates += 1;
            if candidates == CANDIDATES {
                break;
            }
        }
        Ok(best_node)
    }

    fn rank(&mut self, node: usize) -> Result<Rank, Interrupt> {
        let simulation = &mut *self.simulation;
        let load = simulation.state.load(node) + self.pods_added.get(&node).unwrap_or(&0);
        let (emptiest, fullest) = (load, u64::MAX - load);
        Ok(match self.order {
            Order::Usual | Order::LargestFirst => Rank { is_last_resort: false, score: emptiest },
            Order::ChoosiestFirst => Rank { is_last_resort: false, score: fullest },
            Order::InTheWayOf { victim } => {
                let set = simulation.controllers[victim].set;
                let is_eligible = simulation.model.sets[set].nodes.contains(node);
                let is_in_the_way = is_eligible && simulation.admits(set, node)?;
                Rank { is_last_resort: !is_in_the_way, score: emptiest }
            }
            Order::OutOfReachOf { victim } => {
                let set = simulation.controllers[victim].set;
                let is_in_reach = simulation.model.sets[set].nodes.contains(node);
                Rank { is_last_resort: is_in_reach, score: fullest }
            }
            Order::Random { seed } | Order::Interleaved { seed } => {
                let score = scramble(scramble(seed, simulation.moves_made()), node);
                Rank { is_last_resort: false, score }
            }
        })
    }
}
