//! The moves that the scheduler may make for one group of sets, and their cost in steps.

use crate::schedule::Sets;
use crate::schedule::model::{Model, Scenario};
use crate::schedule::state::State;

pub struct Game<'g, 'm> {
    pub model: &'m Model<'m>,
    pub state: &'g mut State<'m>,
    pub scenario: Scenario,
    pub group: &'g Sets,
    /// How many more times a node may be tried for a pod.
    pub steps: usize,
    /// The moves so far, as a set and a node.
    moves: Vec<(usize, usize)>,
}

/// The budget is used up, and what was not yet seen stays unknown.
pub struct OutOfSteps;

impl<'g, 'm> Game<'g, 'm> {
    pub fn new(
        model: &'m Model<'m>,
        state: &'g mut State<'m>,
        scenario: Scenario,
        group: &'g Sets,
        steps: usize,
    ) -> Self {
        Self { model, state, scenario, group, steps, moves: Vec::new() }
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), OutOfSteps> {
        let left = self.steps.checked_sub(steps);
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(OutOfSteps)
    }

    /// How many of the set's pods have no node.
    pub fn waiting(&self, set: usize) -> usize {
        self.model.pods(set, self.scenario) - self.state.nodes_of(set).len()
    }

    pub fn admits(&mut self, set: usize, node: usize) -> Result<bool, OutOfSteps> {
        self.spend(1)?;
        Ok(self.model.admits(self.state, set, node))
    }

    pub fn bind(&mut self, set: usize, node: usize) {
        self.state.bind(set, node);
        self.moves.push((set, node));
    }

    pub fn last_node(&self) -> Option<usize> {
        self.moves.last().map(|&(_, node)| node)
    }

    pub fn depth(&self) -> usize {
        self.moves.len()
    }

    /// Takes moves back until `depth` are left.
    pub fn rewind(&mut self, depth: usize) {
        for (set, node) in self.moves.drain(depth..).rev() {
            self.state.unbind(set, node);
        }
    }
}
