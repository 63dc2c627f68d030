//! Makes the pod sets and the controllers of some rollouts, and of the cluster's other pods.

use std::collections::{BTreeMap, HashSet};
use std::ptr;
use std::sync::Arc;

use super::Rollout;
use super::controller::{Controller, Life, Old, Steps};
use crate::cluster::{Cluster, Cohort, Phase};
use crate::policy::Runs;
use crate::schedule::PodSet;
use crate::workload::{RollingUpdate, UpdateStrategy};

/// A scale-up's pods are listed one by one, and `replicas` may ask for two billion. This is the most
/// for all rollouts together, and more than their games have steps for.
const MOST_ADDED: usize = 200_000;

pub struct Cast<'a> {
    /// First the new pods of each rollout, in their order.
    pub sets: Vec<PodSet<'a>>,
    /// One for each rollout, and then one for each other cohort that has Pending pods.
    pub parts: Vec<Part<'a>>,
    /// What is left of `MOST_ADDED`.
    spare: usize,
}

/// What moves the pods of one workload.
pub struct Part<'a> {
    pub controllers: Vec<Controller<'a>>,
    /// What takes their place if its pod template turns out not to have changed.
    pub if_unchanged: Option<Vec<Controller<'a>>>,
    /// Its sets of new pods.
    pub new: Vec<usize>,
    /// Its sets of installed pods, running or not.
    pub old: Vec<usize>,
    /// Whether its controllers list all of their pods, as a game needs.
    pub is_playable: bool,
}

impl<'a> Cast<'a> {
    pub fn new(cluster: &Cluster<'_>, rollouts: &[Rollout<'a>], cohorts: &'a [Cohort]) -> Self {
        let sets =
            rollouts.iter().map(|it| PodSet { sees_all_pods: true, ..it.set.clone() }).collect();
        let mut cast = Self { sets, parts: Vec::new(), spare: MOST_ADDED };
        for (at, rollout) in rollouts.iter().enumerate() {
            let part = cast.rollout(cluster, at, rollout);
            cast.parts.push(part);
        }

        let owned = rollouts.iter().flat_map(|rollout| &rollout.installed);
        let owned: HashSet<_> = owned.map(|&cohort| ptr::from_ref(cohort)).collect();
        for cohort in cohorts.iter().filter(|&cohort| !owned.contains(&ptr::from_ref(cohort))) {
            let waiting = cast.enter(cluster, cohort, 0).into_iter();
            // Others' Pending pods take the room that an update frees, if they can.
            let waiting: Vec<_> = waiting.filter(|pod| pod.life == Life::Pending).collect();
            if let Some(&Old { set, .. }) = waiting.first() {
                let controllers = vec![Controller::new(cast.parts.len(), set, waiting.len())];
                cast.parts.push(Part {
                    controllers,
                    if_unchanged: None,
                    new: vec![set],
                    old: Vec::new(),
                    is_playable: true,
                });
            }
        }
        cast
    }

    fn add(&mut self, set: PodSet<'a>) -> usize {
        self.sets.push(set);
        self.sets.len() - 1
    }

    /// Adds a cohort's sets. Returns its pods, and `more` Pending ones like them if there is room.
    fn enter(&mut self, cluster: &Cluster<'_>, cohort: &'a Cohort, more: usize) -> Vec<Old<'a>> {
        let old = |name, set, life| Old { name, ordinal: 0, set, life };
        let mut all = Vec::new();
        if cohort.nodes().next().is_some() {
            let set = self.add(PodSet::running(cluster, cohort));
            all.extend(cohort.pods.iter().filter_map(|pod| match pod.phase {
                Phase::Bound { node, is_ready: true } => Some(old(&*pod.name, set, Life::Up(node))),
                Phase::Bound { node, is_ready: false } => {
                    Some(old(&*pod.name, set, Life::Down(node)))
                }
                Phase::Pending { .. } | Phase::Lost => None,
            }));
        }
        // A DaemonSet's Pending pod is for one node, which the cohort does not keep.
        let waiting = cohort
            .pods
            .iter()
            .filter(|pod| pod.is_pending() && cohort.workload.runs() != Runs::PerNode);
        let mut names: Vec<_> = waiting.map(|pod| &*pod.name).collect();
        if names.len() + more > 0 {
            let set = self.add(PodSet::more_of(cluster, cohort, names.len() + more));
            if let Some(left) = self.spare.checked_sub(more) {
                self.spare = left;
                names.extend(std::iter::repeat_n("", more));
            }
            all.extend(names.into_iter().map(|name| old(name, set, Life::Pending)));
        }
        all
    }

    fn rollout(&mut self, cluster: &Cluster<'_>, at: usize, rollout: &Rollout<'a>) -> Part<'a> {
        let (workload, wanted) = (rollout.set.workload, rollout.set.pods.min);
        let steps = steps(rollout);
        // A Deployment that is scaled and changed at once scales its old ReplicaSet first.
        let more = match (steps, rollout.installed.as_slice()) {
            (Steps::Rolling { .. }, [only]) if workload.runs() == Runs::Replicas => {
                wanted.saturating_sub(only.pods.len())
            }
            _ => 0,
        };
        let (first_old, is_playable) = (self.sets.len(), more <= self.spare);
        let mut old: Vec<_> =
            rollout.installed.iter().flat_map(|cohort| self.enter(cluster, cohort, more)).collect();
        let old_sets = Vec::from_iter(first_old..self.sets.len());
        number(&mut old, workload.id.kind == "StatefulSet");

        let singles = self.sets[at].split_by_volumes(cluster);
        let own_sets: BTreeMap<_, _> =
            singles.into_iter().map(|(ordinal, set)| (ordinal, self.add(set))).collect();
        let new = [at].into_iter().chain(own_sets.values().copied()).collect();
        let whole = Controller {
            steps,
            own_sets: Arc::new(own_sets),
            old,
            ..Controller::new(at, at, wanted)
        };
        let controllers = match rollout.set.is_per_node() {
            true => self.by_node(&whole),
            false => vec![whole],
        };
        let kept = |controller: &Controller<'a>| {
            let steps = match controller.steps {
                Steps::Ordinal { is_parallel, .. } => {
                    Steps::Ordinal { is_parallel, partition: usize::MAX }
                }
                _ => Steps::Scale,
            };
            Controller { steps, ..controller.clone() }
        };
        let if_unchanged = rollout.may_be_unchanged.then(|| controllers.iter().map(kept).collect());
        Part { controllers, if_unchanged, new, old: old_sets, is_playable }
    }

    /// A controller for each node that has, or is to have, one of a DaemonSet's pods.
    fn by_node(&self, whole: &Controller<'a>) -> Vec<Controller<'a>> {
        let eligible = &self.sets[whole.set].nodes;
        let mut nodes: BTreeMap<_, _> = eligible.ones().map(|node| (node, Vec::new())).collect();
        for (node, pod) in whole.old.iter().filter_map(|pod| Some((pod.life.node()?, *pod))) {
            nodes.entry(node).or_default().push(pod);
        }
        let on = |(node, old)| Controller {
            steps: whole.steps,
            only_node: Some(node),
            old,
            ..Controller::new(whole.id, whole.set, eligible.contains(node).into())
        };
        nodes.into_iter().map(on).collect()
    }
}

/// A StatefulSet's pods end in their ordinal. An operator's are numbered in the order of their names.
fn number(pods: &mut [Old<'_>], by_name: bool) {
    pods.sort_by_key(|pod| (pod.name.len(), pod.name));
    for (rank, pod) in pods.iter_mut().enumerate() {
        let named = pod.name.rsplit('-').next().and_then(|end| end.parse().ok());
        pod.ordinal = named.filter(|_| by_name).unwrap_or(rank);
    }
}

fn steps(rollout: &Rollout<'_>) -> Steps {
    let (workload, pods) = (rollout.set.workload, rollout.set.pods.min);
    let rolling = |surge, unavailable| Steps::Rolling { surge, unavailable };
    match workload.controller.update {
        UpdateStrategy::Never => Steps::Scale,
        UpdateStrategy::Recreate => Steps::Recreate,
        UpdateStrategy::ByOrdinal { is_parallel, partition } => {
            Steps::Ordinal { is_parallel, partition }
        }
        UpdateStrategy::ByNode { surges: true } | UpdateStrategy::StartFirst => rolling(1, 0),
        UpdateStrategy::ByNode { surges: false } => rolling(0, 1),
        UpdateStrategy::StopFirst => Steps::Ordinal { is_parallel: true, partition: 0 },
        UpdateStrategy::BlueGreen => rolling(pods, 0),
        UpdateStrategy::Rolling(RollingUpdate { max_surge, max_unavailable, .. }) => {
            let surge = rollout.max_surge.unwrap_or(max_surge.rounded_up(pods));
            let unavailable = rollout.max_unavailable.unwrap_or(max_unavailable.rounded_down(pods));
            // With neither, the controller lets one pod go rather than stand still.
            rolling(surge, unavailable.max((surge == 0).into()))
        }
    }
}
