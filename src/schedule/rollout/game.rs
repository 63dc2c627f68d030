//! Plays out what some controllers and the scheduler may do, until none of them can do more.

use std::collections::HashSet;

use super::controller::{Controller, Life, Step};
use crate::cluster::NodeSet;
use crate::schedule::model::Model;
use crate::schedule::refusal::Refusal;
use crate::schedule::search::{OutOfSteps, scramble};
use crate::schedule::state::State;
use crate::schedule::{Sets, Shortage};

/// Like the scheduler on a large cluster, a pod chooses among the first nodes that pass.
const CANDIDATES: usize = 8;
/// Each move of the full search is a level of recursion.
const MOST_MOVES: usize = 128;

pub struct Game<'g, 'm> {
    pub model: &'m Model<'m>,
    pub state: &'g mut State<'m>,
    pub controllers: Vec<Controller<'m>>,
    /// The nodes that take no pod.
    pub lost: &'g NodeSet,
    /// How many more times a node may be tried for a pod.
    pub steps: usize,
    moves: Vec<Move>,
}

struct Move {
    controller: usize,
    step: Step,
    node: Option<usize>,
    /// What became of an old pod before this move.
    was: Life,
}

/// How one game is played.
#[derive(Clone, Copy)]
pub enum Style {
    /// In the order given, each pod on the node with the least load, as the scheduler tends to.
    Usual,
    /// This controller comes last, and the others take the nodes that it could use.
    Against(usize),
    Random(u64),
}

impl<'g, 'm> Game<'g, 'm> {
    pub fn new(
        model: &'m Model<'m>,
        state: &'g mut State<'m>,
        controllers: Vec<Controller<'m>>,
        lost: &'g NodeSet,
        steps: usize,
    ) -> Self {
        Self { model, state, controllers, lost, steps, moves: Vec::new() }
    }

    /// Plays one game, shows its ending to `see`, and takes all moves back.
    pub fn play(&mut self, style: Style, see: &mut impl FnMut(&Self)) -> Result<(), OutOfSteps> {
        let played = self.finish(style).map(|()| see(self));
        self.rewind(0);
        played
    }

    /// The same for every game.
    pub fn play_all(&mut self, see: &mut impl FnMut(&Self)) -> Result<(), OutOfSteps> {
        if self.controllers.iter().map(|it| it.wanted + it.old.len()).sum::<usize>() > MOST_MOVES {
            return Err(OutOfSteps);
        }
        let played = self.walk(0, &mut HashSet::new(), see);
        self.rewind(0);
        played
    }

    /// The scheduler's account of the pod that a controller waits for, if it has tried one.
    pub fn refusal(&self, controller: &Controller<'_>, group: &Sets) -> Shortage {
        let waiting = controller.next_steps().first().copied();
        let set = waiting.map_or(controller.set, |step| controller.set_of(step));
        let (model, state) = (self.model, &*self.state);
        let (running, pending) = (controller.up(), controller.pending());
        Refusal { model, state, group, set, is_successor: false, running, pending }
            .among(self.nodes_for(controller.only_node, set, 0))
    }

    fn finish(&mut self, style: Style) -> Result<(), OutOfSteps> {
        let mut order: Vec<_> = (0..self.controllers.len()).collect();
        let mut turn = usize::MAX;
        match style {
            Style::Usual => {}
            Style::Against(victim) => order.sort_by_key(|&at| at == victim),
            Style::Random(seed) => {
                order.sort_by_key(|&at| scramble(seed, at));
                // Controllers run side by side, so in half of the games each move ends a turn.
                turn = if seed % 2 == 0 { 1 } else { turn };
            }
        }
        loop {
            let before = self.moves.len();
            for &at in &order {
                for _ in 0..turn {
                    if !self.move_once(at, style)? {
                        break;
                    }
                }
            }
            if self.moves.len() == before {
                return Ok(());
            }
        }
    }

    /// Makes one of a controller's moves. Returns whether it had any.
    fn move_once(&mut self, at: usize, style: Style) -> Result<bool, OutOfSteps> {
        let mut steps = self.next_steps(at)?;
        if let (Style::Random(seed), len @ 1..) = (style, steps.len()) {
            steps.rotate_left(scramble(seed, self.moves.len()) as usize % len);
        }
        for step in steps {
            let node = if let Step::Stop(_) = step { None } else { self.choose(at, step, style)? };
            if node.is_some() || matches!(step, Step::Stop(_)) {
                self.make(at, step, node);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn choose(&mut self, at: usize, step: Step, style: Style) -> Result<Option<usize>, OutOfSteps> {
        let (model, controller) = (self.model, &self.controllers[at]);
        let (set, only_node) = (controller.set_of(step), controller.only_node);
        // Each pod starts where an earlier one left off, or filling n nodes would take n² steps.
        let start = self.moves.last().and_then(|it| it.node).map_or(0, |node| node + 1);
        let mut candidates = Vec::with_capacity(CANDIDATES);
        for node in self.nodes_for(only_node, set, start) {
            self.spend(1)?;
            candidates.extend(model.admits(self.state, set, node).then_some(node));
            if candidates.len() == CANDIDATES {
                break;
            }
        }
        Ok(candidates.into_iter().min_by_key(|&node| match style {
            Style::Usual => (false, self.state.load(node)),
            Style::Against(victim) => {
                let its = self.controllers[victim].set;
                let is_open =
                    model.sets[its].nodes.contains(node) && model.admits(self.state, its, node);
                (!is_open, self.state.load(node))
            }
            Style::Random(seed) => (false, scramble(scramble(seed, self.moves.len()), node)),
        }))
    }

    /// `position` is a hash of the moves so far, whatever their order.
    fn walk(
        &mut self,
        position: u64,
        seen: &mut HashSet<u64>,
        see: &mut impl FnMut(&Self),
    ) -> Result<(), OutOfSteps> {
        let (depth, mut is_over) = (self.moves.len(), true);
        for at in 0..self.controllers.len() {
            for step in self.next_steps(at)? {
                let (set, only_node) =
                    (self.controllers[at].set_of(step), self.controllers[at].only_node);
                let (nodes, pod): (Vec<_>, _) = match step {
                    Step::Stop(pod) => (vec![None], pod),
                    Step::Start(pod) | Step::Retry(pod) => {
                        (self.nodes_for(only_node, set, 0).map(Some).collect(), pod)
                    }
                };
                self.spend(nodes.len())?;
                for node in nodes {
                    if node.is_some_and(|node| !self.model.admits(self.state, set, node)) {
                        continue;
                    }
                    is_over = false;
                    // New pods that are alike may swap their nodes, and the position is the same.
                    let is_alike =
                        matches!(step, Step::Start(_)) && !self.controllers[at].has_ordinals();
                    let parts =
                        [at, set, if is_alike { 0 } else { pod + 1 }, node.map_or(0, |it| it + 1)];
                    let next = position.wrapping_add(parts.into_iter().fold(3, scramble));
                    if seen.insert(next) {
                        self.make(at, step, node);
                        self.walk(next, seen, see)?;
                        self.rewind(depth);
                    }
                }
            }
        }
        if is_over {
            see(self);
        }
        Ok(())
    }

    /// The nodes to try for a pod of the set, from `start` on and round again.
    fn nodes_for(
        &self,
        only: Option<usize>,
        set: usize,
        start: usize,
    ) -> impl Iterator<Item = usize> + use<'g, 'm> {
        let (nodes, lost) = (&self.model.sets[set].nodes, self.lost);
        let all = match only {
            Some(node) => (node..node + 1).chain(0..0),
            None => (start..nodes.len()).chain(0..start),
        };
        all.filter(move |&node| nodes.contains(node) && !lost.contains(node))
    }

    fn next_steps(&mut self, at: usize) -> Result<Vec<Step>, OutOfSteps> {
        let controller = &self.controllers[at];
        let ordinals = if controller.has_ordinals() { controller.wanted } else { 0 };
        self.spend(1 + (controller.old.len() + ordinals) / CANDIDATES)?;
        Ok(self.controllers[at].next_steps())
    }

    fn spend(&mut self, steps: usize) -> Result<(), OutOfSteps> {
        let left = self.steps.checked_sub(steps);
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(OutOfSteps)
    }

    /// `node` is where a pod goes, and `None` for one that stops.
    fn make(&mut self, at: usize, step: Step, node: Option<usize>) {
        let controller = &mut self.controllers[at];
        let set = controller.set_of(step);
        let was = match step {
            Step::Start(ordinal) => {
                controller.started.push(ordinal);
                Life::Pending
            }
            Step::Retry(pod) | Step::Stop(pod) => {
                std::mem::replace(&mut controller.old[pod].life, node.map_or(Life::Gone, Life::Up))
            }
        };
        was.node().inspect(|&left| self.state.unbind(set, left));
        node.inspect(|&node| self.state.bind(set, node));
        self.moves.push(Move { controller: at, step, node, was });
    }

    fn rewind(&mut self, depth: usize) {
        for Move { controller, step, node, was } in self.moves.drain(depth..).rev() {
            let controller = &mut self.controllers[controller];
            let set = controller.set_of(step);
            node.inspect(|&node| self.state.unbind(set, node));
            was.node().inspect(|&left| self.state.bind(set, left));
            match step {
                Step::Start(_) => _ = controller.started.pop(),
                Step::Retry(pod) | Step::Stop(pod) => controller.old[pod].life = was,
            }
        }
    }
}
