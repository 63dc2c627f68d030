//! Gives each rollout its course: by a bound where that settles it, and else by playing.
//!
//! The bound: if all new pods are sure of a node even while all old ones stay, no step can fail.

use std::collections::HashMap;
use std::sync::Arc;

use super::cast::{Cast, Part};
use super::controller::Controller;
use super::game::{Game, Style};
use super::{Rollout, RolloutFailure, RolloutVerdict};
use crate::cluster::{Cluster, Cohort};
use crate::schedule::Sets;
use crate::schedule::bounds::always_fit;
use crate::schedule::filters::{Filter, Reading, Revisions};
use crate::schedule::model::{Model, Scenario};
use crate::schedule::sizes::Sizes;
use crate::schedule::state::State;

/// A step is one node tried for one pod. These are the most for one group, and for all together.
const STEPS_OF_A_GROUP: usize = 400_000;
const STEPS_OF_ALL: usize = 2_000_000;
/// How many controllers get a game that is played against them.
const VICTIMS: usize = 8;
const RANDOM_GAMES: u64 = 16;
/// Up to so many workloads that may or may not have changed, every combination is played.
const FEW_UNKNOWNS: usize = 3;

/// One for each rollout. `cohorts` are all the pods of the cluster, the rollouts' own included.
pub fn judge_rollouts<'a>(
    cluster: &Cluster<'_>,
    rollouts: &[Rollout<'a>],
    cohorts: &'a [Cohort],
) -> Vec<RolloutVerdict> {
    let Cast { sets, parts, .. } = Cast::new(cluster, rollouts, cohorts);
    let model = Model::new(cluster, &sets, Sizes::new(cluster, &sets), Reading::Matches);
    let is_open = unproven(&model, &parts[..rollouts.len()]);
    let mut courses = vec![RolloutVerdict::Finishes; rollouts.len()];
    if !is_open.contains(&true) {
        return courses;
    }

    let by_first_set: HashMap<_, _> =
        parts.iter().enumerate().map(|(at, it)| (it.new[0], at)).collect();
    let (mut state, mut spare_steps) = (model.state(), STEPS_OF_ALL);
    for group in model.groups(links(&model, &parts, &is_open)) {
        let members: Vec<_> =
            group.iter().filter_map(|set| by_first_set.get(set).copied()).collect();
        let open: Vec<_> =
            members.iter().copied().filter(|&at| is_open.get(at) == Some(&true)).collect();
        if open.is_empty() {
            continue;
        }
        let steps = spare_steps.min(STEPS_OF_A_GROUP);
        let members = members.iter().map(|&at| &parts[at]).collect();
        let mut trial = Trial {
            model: &model,
            group: &group,
            members,
            open: &open,
            steps,
            endings: HashMap::new(),
        };
        let is_complete = trial.members.iter().all(|it| it.is_playable) && trial.play(&mut state);
        spare_steps -= steps - trial.steps;
        for &at in &open {
            courses[at] = match trial.endings.remove(&at).unwrap_or_default() {
                Endings { worst: Some(failure), can_finish } => {
                    RolloutVerdict::Fails(RolloutFailure { is_certain: !can_finish, ..failure })
                }
                _ if is_repelled_by_old_pods(&model, &parts, at) => RolloutVerdict::Waits,
                _ if is_complete => RolloutVerdict::Finishes,
                _ => RolloutVerdict::Unknown,
            };
        }
    }
    courses
}

/// For each part, whether the bound leaves its course open.
fn unproven(model: &Model<'_>, parts: &[Part<'_>]) -> Vec<bool> {
    let fits = always_fit(model, Scenario::Install);
    let mut may_stop = vec![false; model.sets.len()];
    parts.iter().flat_map(|part| &part.old).for_each(|&set| may_stop[set] = true);
    let is_proven = |&set: &usize| {
        // The bound counts on the pods that run, which is wrong for a target that is to stop.
        let is_near_old_pods = |filter: &Filter| match filter {
            Filter::PodAffinity(terms) => {
                model.tallies[terms.targets[0]].members.iter().any(|&it| may_stop[it])
            }
            _ => false,
        };
        let has_nodes = model.sets[set].pods.min == 0 || !model.sets[set].nodes.is_clear();
        fits[set] && has_nodes && !model.filters[set].iter().any(is_near_old_pods)
    };
    let has_pending = |it: &Controller<'_>| it.old.iter().any(|pod| !pod.life.is_up());
    let is_open = |part: &Part<'_>| {
        !part.is_playable
            || !part.new.iter().all(is_proven)
            || part.controllers.iter().any(has_pending)
    };
    parts.iter().map(is_open).collect()
}

/// The sets that must be played together though no filter says so: those of one workload, and old
/// pods with the new ones that may need the room that they leave.
fn links(model: &Model<'_>, parts: &[Part<'_>], is_open: &[bool]) -> Vec<(usize, usize)> {
    let mut links = Vec::new();
    for part in parts {
        links.extend(part.new.iter().chain(&part.old).map(|&set| (part.new[0], set)));
    }
    let is_tight =
        |&&set: &&usize| model.filters[set].iter().any(|it| matches!(it, Filter::NodeResources(_)));
    let open = parts.iter().zip(is_open).filter(|(_, is_open)| **is_open);
    for &set in open.flat_map(|(part, _)| &part.new).filter(is_tight) {
        let is_near = |&&old: &&usize| !model.sets[old].nodes.is_disjoint(&model.sets[set].nodes);
        links.extend(
            parts.iter().filter_map(|part| part.old.iter().find(is_near)).map(|&old| (set, old)),
        );
    }
    links
}

/// Whether old pods repel its new ones by a term that goes away with them. The scheduler retries a
/// pod when one that its own term selects is deleted, and for no other.
fn is_repelled_by_old_pods(model: &Model<'_>, parts: &[Part<'_>], at: usize) -> bool {
    let repels = |&set: &usize| {
        let has_terms = !model.sets[set].spec.anti_affinity.is_empty();
        let counts = |tally| model.tallies[tally].counts(set);
        let is_counted = |filter: &Filter| match filter {
            Filter::PodAntiAffinity(term) if term.revisions != Revisions::Same => {
                counts(term.repelling()) && !term.spared().is_some_and(counts)
            }
            _ => false,
        };
        has_terms && model.filters[at].iter().any(is_counted)
    };
    let stops_repelling = |part: &Part<'_>| {
        let mut running = part.old.iter().filter(|&&set| model.sets[set].is_running());
        running.any(repels) && !part.new.iter().any(repels)
    };
    let new = &model.sets[at];
    let has_term = new.spec.anti_affinity.iter().any(|term| new.workload.is_selected_by(term));
    !has_term && parts.iter().any(stops_repelling)
}

/// The games of one group.
struct Trial<'t, 'm> {
    model: &'m Model<'m>,
    group: &'t Sets,
    members: Vec<&'t Part<'m>>,
    /// The parts to be judged.
    open: &'t [usize],
    steps: usize,
    endings: HashMap<usize, Endings>,
}

#[derive(Default)]
struct Endings {
    worst: Option<RolloutFailure>,
    /// Whether it finished in some game in which all pod templates had changed.
    can_finish: bool,
}

impl<'m> Trial<'_, 'm> {
    /// Returns whether every game was played.
    fn play(&mut self, state: &mut State<'m>) -> bool {
        // A snapshot does not show all of a pod template, so one that looks the same may not be.
        let unknowns = self.members.iter().filter(|part| part.if_unchanged.is_some()).count();
        let casts: Vec<u64> = match unknowns {
            ..=FEW_UNKNOWNS => (0..1 << unknowns).collect(),
            _ => vec![0, u64::MAX],
        };
        let mut is_complete = unknowns <= FEW_UNKNOWNS;
        for (done, &unchanged) in casts.iter().enumerate() {
            is_complete &= self.play_cast(state, unchanged, self.steps / (casts.len() - done));
        }
        is_complete
    }

    /// Each bit of `unchanged` is for one of the parts that may be unchanged.
    fn play_cast(&mut self, state: &mut State<'m>, unchanged: u64, steps: usize) -> bool {
        let (mut controllers, mut bits) = (Vec::new(), unchanged);
        for part in &self.members {
            let kept = part.if_unchanged.as_ref().filter(|_| {
                bits = bits.rotate_right(1);
                bits >> 63 == 1
            });
            controllers.extend_from_slice(kept.unwrap_or(&part.controllers));
        }
        let is_victim = |&at: &usize| self.open.contains(&controllers[at].id);
        let victims: Vec<_> = (0..controllers.len()).filter(is_victim).take(VICTIMS).collect();
        // The nodes of a DaemonSet do not bear on each other, so alone it has just one game.
        let has_one_game =
            self.members.len() == 1 && controllers.iter().all(|it| it.only_node.is_some());

        let none = Default::default();
        let mut game = Game::new(self.model, state, controllers, &none, steps);
        let mut see = |game: &Game<'_, 'm>| self.record(game, unchanged == 0);
        let mut played = game.play(Style::Usual, &mut see);
        if !has_one_game {
            let mut others =
                victims.into_iter().map(Style::Against).chain((0..RANDOM_GAMES).map(Style::Random));
            played = played
                .and_then(|()| others.try_for_each(|style| game.play(style, &mut see)))
                .and_then(|()| game.play_all(&mut see));
        }
        self.steps -= steps - game.steps;
        played.is_ok()
    }

    fn record(&mut self, game: &Game<'_, 'm>, is_all_changed: bool) {
        for own in game
            .controllers
            .chunk_by(|a, b| a.id == b.id)
            .filter(|own| self.open.contains(&own[0].id))
        {
            let endings = self.endings.entry(own[0].id).or_default();
            let Some(failed) = own.iter().find(|it| it.pending() + it.outdated() > 0) else {
                endings.can_finish |= is_all_changed;
                continue;
            };
            let sum = |of: fn(&Controller<'m>) -> usize| own.iter().map(of).sum::<usize>();
            let (stalls, running) = (sum(Controller::outdated) > 0, sum(Controller::up));
            let is_worse =
                |known: &RolloutFailure| (stalls, known.shortage.running) > (known.stalls, running);
            if endings.worst.as_ref().is_none_or(is_worse) {
                let mut shortage = game.refusal(failed, self.group);
                (shortage.running, shortage.pending) = (running, sum(Controller::pending));
                let blocker = failed.blocker().filter(|_| stalls).map(Box::new);
                endings.worst = Some(RolloutFailure {
                    shortage: Arc::new(shortage),
                    is_certain: false,
                    stalls,
                    blocker,
                });
            }
        }
    }
}
