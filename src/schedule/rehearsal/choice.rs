//! Which pod comes next, and which of its nodes it gets: what kube-scheduler's scores tend to,
//! give or take some chance.

use crate::cluster::{NodeSet, ones_from};
use crate::schedule::simulator::{CANDIDATES, scramble};

/// A pod that all nodes have turned down tries only so many again, or each drain on a large cluster
/// would cost all nodes for each such pod.
const RETRIED_NODES: usize = 32;
/// How far chance may shift a node's cost. The seeds take these in turn.
const NOISE: [u64; 4] = [1, 100, 300, 1000];

/// The least wins. `load` is in thousandths. The scheduler's default spreading makes a pod of the
/// same workload weigh about as much as a node that is two thirds full.
pub fn cost(own_pods: usize, load: u64) -> u64 {
    own_pods as u64 * 700 + load
}

#[derive(Clone)]
pub struct Chooser {
    seed: u64,
    draws: usize,
    /// Where the last search ended.
    next: usize,
    /// The nodes that have just come back. They are the emptiest, so each search begins with them.
    pub emptied: Vec<usize>,
}

impl Chooser {
    pub fn new(seed: u64) -> Self {
        Self { seed, draws: 0, next: 0, emptied: Vec::new() }
    }

    /// A controller's pods come together with some seeds, and between those of others with the rest.
    pub fn shuffle<T>(&mut self, pods: &mut [T], controller: impl Fn(&T) -> usize) {
        let (round, is_mixed) = (self.draw(), scramble(self.seed, 0).is_multiple_of(2));
        pods.sort_by_cached_key(|pod| {
            if is_mixed { self.draw() } else { scramble(round, controller(pod)) }
        });
    }

    /// `cost_of` gives `None` for a node that turns the pod down.
    pub fn choose(
        &mut self,
        eligible: &NodeSet,
        is_retry: bool,
        cost_of: impl Fn(usize) -> Option<u64>,
    ) -> Option<usize> {
        let (round, noise) = (self.draw(), NOISE[self.seed as usize % NOISE.len()]);
        let emptied = self.emptied.iter().copied().filter(|&node| eligible.contains(node));
        let others =
            ones_from(eligible, self.next).take(if is_retry { RETRIED_NODES } else { usize::MAX });
        let passing = emptied.chain(others).filter_map(|node| Some((cost_of(node)?, node)));
        let mut best = None;
        for (cost, node) in passing.take(CANDIDATES) {
            let chance = scramble(round, node);
            let ranked = (cost + chance % noise, chance, node);
            best = Some(ranked.min(best.unwrap_or(ranked)));
            self.next = node + 1;
        }
        best.map(|(.., node)| node)
    }

    fn draw(&mut self) -> u64 {
        self.draws += 1;
        scramble(self.seed, self.draws)
    }
}
