//! Whether the pods of some lost nodes would all find another.
//!
//! One model of the cluster serves every loss: each takes its pods off, and puts them back after.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::controller::Controller;
use super::game::{Game, Style};
use crate::cluster::{Cluster, Cohort, NodeSet, count, minus};
use crate::schedule::filters::node_resources::Requests;
use crate::schedule::filters::{Filter, Reading};
use crate::schedule::model::Model;
use crate::schedule::sizes::{Amount, Sizes};
use crate::schedule::state::State;
use crate::schedule::{PodSet, Sets, Shortage};

/// The steps that one loss may take after its first game, less on a cluster with many to try.
const STEPS_OF_A_LOSS: usize = 200_000;
const STEPS_OF_ALL: usize = 20_000_000;
const VICTIMS: usize = 8;
const RANDOM_GAMES: u64 = 16;
/// With more pods to move, the bound would have to look at most nodes for each.
const FEW_PODS: usize = 500;
/// Shares are counted in these parts, since floats could round a bound the wrong way.
const PARTS: Amount = 1 << 10;

/// The pods of a cohort that may get no node.
pub struct Stranded {
    /// At the worst ending that was found.
    pub shortage: Shortage,
    /// How many get none even at the best.
    pub at_least: usize,
}

pub struct Losses<'m> {
    model: &'m Model<'m>,
    state: State<'m>,
    cohorts: &'m [Cohort],
    /// For each node, the cohort of each of its pods.
    on_node: Vec<Vec<usize>>,
}

impl<'m> Losses<'m> {
    /// Lends `work` a judge of losses. `cluster` has the taints of passing states too.
    pub fn with<T>(
        cluster: &Cluster<'_>,
        cohorts: &[Cohort],
        work: impl FnOnce(&mut Losses<'_>) -> T,
    ) -> T {
        // The pods of cohort `n` are set `2n`, and those that replace them are set `2n + 1`.
        let both = |cohort| {
            let running = PodSet::running(cluster, cohort);
            let more = PodSet::more_of(cluster, cohort, running.pods.min);
            [running, more]
        };
        let sets: Vec<_> = cohorts.iter().flat_map(both).collect();
        let mut model = Model::new(cluster, &sets, None, Reading::Matches);
        if let Some(sizes) = Sizes::new(cluster, &sets) {
            let rivals = Sets::from([]);
            for (filters, own) in model.filters.iter_mut().zip(&sizes.requests).skip(1).step_by(2) {
                filters.push(Filter::NodeResources(Requests {
                    own: own.clone(),
                    rivals: Arc::clone(&rivals),
                }));
            }
            model.sizes = sizes;
        }
        let mut on_node = vec![Vec::new(); cluster.nodes.len()];
        for (at, cohort) in cohorts.iter().enumerate() {
            cohort.nodes().for_each(|node| on_node[node].push(at));
        }
        work(&mut Losses { model: &model, state: model.state(), cohorts, on_node })
    }

    /// How many pods each cohort has on these nodes.
    pub fn pods_on(&self, nodes: &NodeSet) -> BTreeMap<usize, usize> {
        let mut pods = BTreeMap::new();
        nodes
            .ones()
            .flat_map(|node| &self.on_node[node])
            .for_each(|&at| *pods.entry(at).or_default() += 1);
        pods
    }

    /// The cohorts that may be left with a Pending pod if these nodes are lost.
    pub fn judge(&mut self, lost: &NodeSet) -> BTreeMap<usize, Stranded> {
        let moving = self
            .pods_on(lost)
            .into_iter()
            .filter(|&(at, _)| self.cohorts[at].is_replaced_elsewhere());
        let controllers: Vec<_> =
            moving.map(|(at, pods)| Controller::new(at, 2 * at + 1, pods)).collect();
        self.for_each_pod(lost, State::unbind);
        self.close_domains(&controllers, lost);
        let stranded = self.play(controllers, lost);
        self.state.lost_domains.clear();
        self.for_each_pod(lost, State::bind);
        stranded
    }

    /// Whether a cohort's affinity to its own pods lets none start elsewhere while some are on these nodes.
    pub fn must_move_together(&self, cohort: usize, nodes: &NodeSet) -> bool {
        let (model, successor) = (self.model, 2 * cohort + 1);
        let follows_own = |filter: &&Filter| matches!(filter, Filter::PodAffinity(terms) if model.tallies[terms.targets[0]].counts(2 * cohort));
        model.filters[successor].iter().find(follows_own).is_some_and(|filter| {
            !model.sets[successor]
                .nodes
                .difference(nodes)
                .any(|node| filter.admits(&self.state, node))
        })
    }

    fn for_each_pod(&mut self, nodes: &NodeSet, act: fn(&mut State<'m>, usize, usize)) {
        for node in nodes.ones() {
            self.on_node[node].iter().for_each(|&at| act(&mut self.state, 2 * at, node));
        }
    }

    /// A lost node is tainted, so a constraint that honors taints stops counting it.
    fn close_domains(&mut self, controllers: &[Controller<'_>], lost: &NodeSet) {
        for filter in controllers.iter().flat_map(|it| &self.model.filters[it.set]) {
            if let Filter::TopologySpread(constraint) = filter
                && let tally = &self.model.tallies[constraint.matching]
                && let Some(counted) = tally.within.as_ref().filter(|_| constraint.honors_taints)
            {
                let left = count(&tally.topology.domains(&minus(counted.clone(), lost)));
                self.state.lost_domains.insert(constraint.matching, constraint.domains - left);
            }
        }
    }

    fn play(
        &mut self,
        controllers: Vec<Controller<'m>>,
        lost: &NodeSet,
    ) -> BTreeMap<usize, Stranded> {
        let mut stranded = BTreeMap::<usize, Stranded>::new();
        let open = self.unproven(&controllers, lost);
        if open.is_empty() {
            return stranded;
        }
        let (group, mut finished) = (Sets::from([]), HashSet::new());
        let mut see = |game: &Game<'_, 'm>| {
            for controller in open.iter().map(|&at| &game.controllers[at]) {
                let (at, pending) = (controller.id, controller.pending());
                match stranded.get_mut(&at) {
                    None if pending == 0 => _ = finished.insert(at),
                    None => {
                        let at_least = if finished.contains(&at) { 0 } else { pending };
                        stranded.insert(
                            at,
                            Stranded { shortage: game.refusal(controller, &group), at_least },
                        );
                    }
                    Some(known) => {
                        known.at_least = known.at_least.min(pending);
                        known.shortage.pending = known.shortage.pending.max(pending);
                    }
                }
            }
        };

        let mut game = Game::new(self.model, &mut self.state, controllers, lost, usize::MAX);
        let usual = game.play(Style::Usual, &mut see);
        game.steps = STEPS_OF_A_LOSS.min(STEPS_OF_ALL / lost.len());
        let hostile = open.iter().take(VICTIMS).map(|&at| Style::Against(at));
        let mut others = hostile.chain((0..RANDOM_GAMES).map(Style::Random));
        // Running out of steps leaves what the games so far have shown.
        _ = usual
            .and_then(|()| others.try_for_each(|style| game.play(style, &mut see)))
            .and_then(|()| game.play_all(&mut see));
        stranded
    }

    /// The positions of the controllers that the bound does not settle.
    fn unproven(&self, all: &[Controller<'_>], lost: &NodeSet) -> Vec<usize> {
        let mut moving = vec![0; self.model.sizes.resources.len()];
        for controller in all {
            let held = self.model.sizes.held_by(controller.set);
            held.iter()
                .for_each(|&(it, amount)| moving[it] += amount * controller.wanted as Amount);
        }
        let are_few = all.iter().map(|it| it.wanted).sum::<usize>() <= FEW_PODS;
        let is_open =
            |&at: &usize| !(are_few && self.is_sure_of_nodes(all[at].set, all, &moving, lost));
        (0..all.len()).filter(is_open).collect()
    }

    /// Whether more nodes are open to the set than the moving pods could close.
    ///
    /// A pod that it must be apart from closes one node. To fill a node takes a share of all that is
    /// `moving` of one resource, and with three resources those shares add up to 3 at most.
    fn is_sure_of_nodes(
        &self,
        set: usize,
        all: &[Controller<'_>],
        moving: &[Amount],
        lost: &NodeSet,
    ) -> bool {
        let model = self.model;
        let mut rivals = 0;
        for filter in model.filters(set, false).filter(|it| !matches!(it, Filter::NodeResources(_)))
        {
            let tally = filter.excluded().map(|id| &model.tallies[id]);
            let Some(tally) = tally.filter(|tally| tally.topology.is_per_node()) else {
                return false;
            };
            rivals +=
                all.iter().filter(|it| tally.counts(it.set)).map(|it| it.wanted).sum::<usize>();
        }
        let requests = model.sizes.held_by(set);
        let whole = PARTS * requests.len() as Amount + 1;
        let share = |node: usize| {
            let to_fill = requests
                .iter()
                .map(|&(it, amount)| (self.state.free(node)[it] - amount + 1, moving[it]));
            let possible = to_fill.filter(|(needed, moving)| needed <= moving);
            possible.map(|(needed, moving)| needed * PARTS / moving).min().unwrap_or(whole)
        };
        let open = model.sets[set]
            .nodes
            .difference(lost)
            .filter(|&node| model.admits(&self.state, set, node));
        let mut left = whole * (rivals as Amount + 1);
        open.map(share).any(|share| {
            left -= share;
            left <= 0
        })
    }
}
