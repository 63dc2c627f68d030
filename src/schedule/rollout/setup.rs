//! Makes the pod sets and the controllers of some rollouts, and of the cluster's other pods.

use std::collections::{BTreeMap, HashSet};
use std::ptr;
use std::rc::Rc;

use crate::cluster::{Cluster, Cohort, Phase};
use crate::k8s::Amount;
use crate::policy::Runs;
use crate::schedule::PodSet;
use crate::schedule::simulator::{Controller, InstalledPod, PodStatus};
use crate::workload::{Pods, UpdateStrategy, Workload};

/// A scale-up's pods are listed one by one, and `replicas` may ask for two billion. This is the most
/// for all rollouts together, and more than the simulator has steps for.
const MOST_ADDED_PODS: usize = 200_000;

/// A workload that is about to be applied.
pub struct Rollout<'a> {
    /// Its new pods.
    pub set: PodSet<'a>,
    /// Its installed pods.
    pub installed: Vec<&'a Cohort>,
    /// In place of the workload's own `maxUnavailable`.
    pub max_unavailable: Option<usize>,
    pub max_surge: Option<usize>,
    /// Whether the installed pods look like the new ones, so that they may all be kept.
    pub may_be_unchanged: bool,
}

impl Rollout<'_> {
    fn strategy(&self) -> UpdateStrategy {
        let mut strategy = self.set.workload.controller.update;
        if let UpdateStrategy::Rolling(rolling) = &mut strategy {
            if let Some(pods) = self.max_unavailable {
                rolling.max_unavailable = Amount::Pods(pods);
            }
            if let Some(pods) = self.max_surge {
                rolling.max_surge = Amount::Pods(pods);
            }
        }
        strategy
    }

    /// A Deployment that is scaled and changed at once scales its old ReplicaSet first.
    fn added_old_pods(&self) -> usize {
        let rolls = !self.strategy().stops_first() && self.set.workload.runs() == Runs::Replicas;
        match self.installed.as_slice() {
            [only] if rolls => self.set.pods.min.saturating_sub(only.pods.len()),
            _ => 0,
        }
    }
}

pub struct Setup<'a> {
    /// First the new pods of each rollout, in their order.
    pub sets: Vec<PodSet<'a>>,
    /// One for each rollout, and then one for each other cohort that has Pending pods.
    pub owners: Vec<Owner<'a>>,
    /// What is left of `MOST_ADDED_PODS`.
    pods_left_to_add: usize,
}

/// A workload whose pods may move.
pub struct Owner<'a> {
    /// Its position among the owners, and the id of its controllers.
    pub id: usize,
    /// Just one, but for a DaemonSet.
    pub controllers: Vec<Controller<'a>>,
    /// Whether its pod template may turn out not to have changed.
    pub may_be_unchanged: bool,
    /// The sets of its new pods: the main one, and then those of pods with volumes of their own.
    pub new_sets: Vec<usize>,
    /// The sets of its installed pods, running or not.
    pub old_sets: Vec<usize>,
    /// Whether it has too many pods to list, so that it cannot be simulated.
    pub has_unlisted_pods: bool,
}

impl Owner<'_> {
    pub fn main_set(&self) -> usize {
        self.new_sets[0]
    }
}

impl<'a> Setup<'a> {
    pub fn new(cluster: &Cluster<'_>, rollouts: &[Rollout<'a>], cohorts: &'a [Cohort]) -> Self {
        let sets =
            rollouts.iter().map(|it| PodSet { sees_all_pods: true, ..it.set.clone() }).collect();
        let mut setup = Self { sets, owners: Vec::new(), pods_left_to_add: MOST_ADDED_PODS };
        let mut replaced = HashSet::new();
        for rollout in rollouts {
            setup.add_rollout(cluster, rollout);
            replaced.extend(rollout.installed.iter().map(|&cohort| ptr::from_ref(cohort)));
        }
        for cohort in cohorts {
            if !replaced.contains(&ptr::from_ref(cohort)) {
                setup.add_bystander(cluster, cohort);
            }
        }
        setup
    }

    fn add_rollout(&mut self, cluster: &Cluster<'_>, rollout: &Rollout<'a>) {
        let id = self.owners.len();
        let added = rollout.added_old_pods();
        let has_unlisted_pods = added > self.pods_left_to_add;

        let first_old_set = self.sets.len();
        let mut installed = Vec::new();
        for cohort in &rollout.installed {
            installed.extend(self.add_running_pods(cluster, cohort));
            installed.extend(self.add_pending_pods(cluster, cohort, added));
        }
        let old_sets = Vec::from_iter(first_old_set..self.sets.len());
        assign_ordinals(&mut installed, rollout.set.workload);

        let mut new_sets = vec![id];
        let mut sets_by_ordinal = BTreeMap::new();
        for (ordinal, single) in self.sets[id].split_by_volumes(cluster) {
            let set = self.add_set(single);
            new_sets.push(set);
            sets_by_ordinal.insert(ordinal, set);
        }

        let controller = Controller {
            strategy: rollout.strategy(),
            sets_by_ordinal: Rc::new(sets_by_ordinal),
            installed,
            ..Controller::starting(id, id, rollout.set.pods.min)
        };
        let is_per_node = rollout.set.is_per_node();
        self.owners.push(Owner {
            id,
            controllers: if is_per_node { self.by_node(&controller) } else { vec![controller] },
            may_be_unchanged: rollout.may_be_unchanged,
            new_sets,
            old_sets,
            has_unlisted_pods,
        });
    }

    /// Adds a cohort that no rollout replaces. Its Pending pods take the room that an update frees,
    /// if they can.
    fn add_bystander(&mut self, cluster: &Cluster<'_>, cohort: &'a Cohort) {
        self.add_running_pods(cluster, cohort);
        let pending = self.add_pending_pods(cluster, cohort, 0);
        let Some(&InstalledPod { set, .. }) = pending.first() else { return };
        let id = self.owners.len();
        self.owners.push(Owner {
            id,
            controllers: vec![Controller::starting(id, set, pending.len())],
            may_be_unchanged: false,
            new_sets: vec![set],
            old_sets: Vec::new(),
            has_unlisted_pods: false,
        });
    }

    fn add_set(&mut self, set: PodSet<'a>) -> usize {
        self.sets.push(set);
        self.sets.len() - 1
    }

    /// Adds a set for the cohort's pods that have a node, and returns those.
    fn add_running_pods(
        &mut self,
        cluster: &Cluster<'_>,
        cohort: &'a Cohort,
    ) -> Vec<InstalledPod<'a>> {
        if cohort.nodes().next().is_none() {
            return Vec::new();
        }
        let set = self.add_set(PodSet::running(cluster, cohort));
        let mut running = Vec::new();
        for pod in &cohort.pods {
            let status = match pod.phase {
                Phase::Bound { node, is_ready: true } => PodStatus::Ready { node },
                Phase::Bound { node, is_ready: false } => PodStatus::NotReady { node },
                Phase::Pending { .. } | Phase::Lost => continue,
            };
            running.push(InstalledPod { name: &pod.name, ordinal: 0, set, status });
        }
        running
    }

    /// Adds a set for the cohort's Pending pods and for `added` more like them. Returns the former,
    /// and the latter too unless they are too many to list.
    fn add_pending_pods(
        &mut self,
        cluster: &Cluster<'_>,
        cohort: &'a Cohort,
        added: usize,
    ) -> Vec<InstalledPod<'a>> {
        let mut names = Vec::new();
        // A DaemonSet's Pending pod is for one node, which the cohort does not keep.
        if cohort.workload.runs() != Runs::PerNode {
            names.extend(cohort.pods.iter().filter(|pod| pod.is_pending()).map(|pod| &*pod.name));
        }
        if names.len() + added == 0 {
            return Vec::new();
        }
        let set = self.add_set(PodSet::more_of(cluster, cohort, names.len() + added));
        if added <= self.pods_left_to_add {
            self.pods_left_to_add -= added;
            names.extend(std::iter::repeat_n("", added));
        }
        let status = PodStatus::Pending;
        names.into_iter().map(|name| InstalledPod { name, ordinal: 0, set, status }).collect()
    }

    /// A controller for each node that has, or is to have, one of a DaemonSet's pods.
    fn by_node(&self, whole: &Controller<'a>) -> Vec<Controller<'a>> {
        let eligible = &self.sets[whole.set].nodes;
        let mut pods_on: BTreeMap<_, _> = eligible.ones().map(|node| (node, Vec::new())).collect();
        for &pod in &whole.installed {
            if let Some(node) = pod.status.node() {
                pods_on.entry(node).or_default().push(pod);
            }
        }
        let mut controllers = Vec::new();
        for (node, installed) in pods_on {
            controllers.push(Controller {
                strategy: whole.strategy,
                only_node: Some(node),
                installed,
                ..Controller::starting(whole.id, whole.set, eligible.contains(node).into())
            });
        }
        controllers
    }
}

/// A StatefulSet's pods end in their ordinal. An operator's are numbered in the order of their names.
fn assign_ordinals(pods: &mut [InstalledPod<'_>], workload: &Workload) {
    pods.sort_by_key(|pod| (pod.name.len(), pod.name));
    for (rank, pod) in pods.iter_mut().enumerate() {
        pod.ordinal = match pod.name.rsplit('-').next().map(str::parse::<usize>) {
            // One below the first ordinal is as surplus as one past the last.
            Some(Ok(ordinal)) if workload.id.kind == "StatefulSet" => {
                ordinal.checked_sub(workload.controller.first_ordinal).unwrap_or(Pods::MANY + rank)
            }
            _ => rank,
        };
    }
}
