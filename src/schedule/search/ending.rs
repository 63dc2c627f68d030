//! How the games ended, and the verdicts that follow from that.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::game::{Game, OutOfSteps};
use crate::cluster::NodeSet;
use crate::schedule::filters::{Filter, Revisions};
use crate::schedule::model::Scenario;
use crate::schedule::refusal::Refusal;
use crate::schedule::{Doubt, Shortage, Verdict};

pub struct Endings {
    /// The sets to be judged, each with a game that went wrong for it.
    witnesses: BTreeMap<usize, Option<Shortage>>,
    unwitnessed: usize,
    /// For each ending, the sets that it went wrong for.
    failures: BTreeSet<Vec<usize>>,
    /// Whether these are the endings of all games.
    pub is_complete: bool,
}

impl Endings {
    pub(super) fn new(open: &[usize]) -> Self {
        let witnesses = open.iter().map(|&set| (set, None)).collect();
        Self { witnesses, unwitnessed: open.len(), failures: BTreeSet::new(), is_complete: false }
    }

    pub(super) fn open(&self) -> impl Iterator<Item = usize> {
        self.witnesses.keys().copied()
    }

    /// Whether no further game could change a verdict: each set has failed, and all can succeed.
    pub(super) fn is_decided(&self) -> bool {
        self.unwitnessed == 0 && self.failures.first().is_some_and(Vec::is_empty)
    }

    /// Notes how a game ended, in which no pod can move.
    pub(super) fn record(&mut self, game: &mut Game<'_, '_>) -> Result<(), OutOfSteps> {
        let mut failed = Vec::new();
        for (&set, witness) in &mut self.witnesses {
            game.spend(1)?;
            let (depth, running, pending) =
                (game.depth(), game.state.nodes_of(set).len(), game.waiting(set));
            if pending > 0 || game.scenario == Scenario::Update && !surges(game, set)? {
                failed.push(set);
                // An install is told by its best ending, and an update by the size that is full first.
                let is_telling = |known: &Shortage| match game.scenario {
                    Scenario::Install => running > known.running,
                    Scenario::Update => running < known.running,
                };
                self.unwitnessed -= usize::from(witness.is_none());
                if witness.as_ref().is_none_or(is_telling) {
                    *witness =
                        Some(Shortage { running, pending, ..explain(game, set, pending == 0) });
                }
            }
            game.rewind(depth);
        }
        self.failures.insert(failed);
        Ok(())
    }

    pub fn verdicts(self) -> impl Iterator<Item = (usize, Verdict)> {
        let never = if self.is_complete { self.in_a_best_ending() } else { BTreeSet::new() };
        self.witnesses.into_iter().map(move |(set, witness)| {
            let verdict = match witness.map(Arc::new) {
                Some(shortage) if never.contains(&set) => Verdict::Never(shortage),
                Some(shortage) => Verdict::Depends(shortage),
                None if self.is_complete => Verdict::Fits,
                None => Verdict::Unknown(Doubt::TooManyOrders),
            };
            (set, verdict)
        })
    }

    /// The sets that fail in an ending which no other ending betters. If A and B need the same
    /// node, the endings fail {A} or {B}, and both are to blame. If they fail {A} or {A, B}, B is
    /// only unlucky. And if one ending fails nobody, it betters all the others.
    fn in_a_best_ending(&self) -> BTreeSet<usize> {
        let mut by_size: Vec<_> = self.failures.iter().collect();
        by_size.sort_by_key(|failed| failed.len());
        let mut best: Vec<&Vec<usize>> = Vec::new();
        for failed in by_size {
            if !best.iter().any(|fewer| fewer.iter().all(|set| failed.binary_search(set).is_ok())) {
                best.push(failed);
            }
        }
        best.into_iter().flatten().copied().collect()
    }
}

/// Starts the pods that an update of the set needs beside the old ones. Returns whether all could.
fn surges(game: &mut Game<'_, '_>, set: usize) -> Result<bool, OutOfSteps> {
    let model = game.model;
    let old = game.state.nodes_of(set).to_vec();
    // A filter that sees only other revisions is asked once, before new pods join the old ones.
    let (once, each_time): (Vec<_>, Vec<_>) =
        model.filters(set, true).partition(|filter| filter.revisions() == Revisions::Others);
    let passing = |filters: &[&Filter], nodes: &NodeSet, game: &Game<'_, '_>| {
        let mut open = nodes.clone();
        let is_closed = |&node: &usize| !filters.iter().all(|it| it.admits(game.state, node));
        nodes.ones().filter(is_closed).for_each(|node| open.remove(node));
        open
    };
    let clear_of_old_pods = passing(&once, &model.sets[set].nodes, game);
    for _ in 0..model.surge(set) {
        game.spend(model.sets[set].nodes.count_ones(..))?;
        let open = passing(&each_time, &clear_of_old_pods, game);

        // A constraint on the new revision alone sends its last pod to the domain of the last old
        // pod, or to one that no pod uses.
        let can_finish = |filter: &Filter| {
            let topology = &model.tallies[filter.tallies()[0]].topology;
            let open = topology.domains(&open);
            let used: BTreeSet<_> = old.iter().filter_map(|&node| topology.domain(node)).collect();
            open.ones().any(|it| !used.contains(&it)) || used.iter().all(|&it| open.contains(it))
        };
        let is_scoped = |filter: &&Filter| matches!(filter, Filter::TopologySpread(it) if it.revisions == Revisions::Same);
        match open.minimum() {
            Some(node) if model.filters[set].iter().filter(is_scoped).all(can_finish) => {
                game.bind(set, node)
            }
            _ => return Ok(false),
        }
    }
    Ok(true)
}

/// The scheduler's account of the set's next pod.
fn explain(game: &Game<'_, '_>, set: usize, is_successor: bool) -> Shortage {
    let (model, state, group) = (game.model, &*game.state, game.group);
    let running = state.nodes_of(set).len();
    let nodes = model.sets[set].nodes.ones();
    let nodes = nodes.filter(|&node| is_successor || !model.is_served(state, set, node));
    Refusal { model, state, group, set, is_successor, running, pending: 0 }.among(nodes)
}
