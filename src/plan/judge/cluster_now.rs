//! Judges rollouts on the cluster as it is now: beside the pods that run there, from each workload's
//! installed pods, and without the nodes that are cordoned or not ready.

use std::collections::HashSet;
use std::ptr;
use std::sync::Arc;

use super::empty_nodes;
use crate::cluster::{Cluster, Cohort, Installed, Snapshot, and};
use crate::plan::context::Context;
use crate::plan::placement::Placement;
use crate::policy::Runs;
use crate::schedule::{
    self, Cause, Pod, PodSet, Rollout, RolloutFailure, RolloutVerdict, Scenario, Verdict,
};
use crate::workload::Workload;

pub struct ClusterNow<'a> {
    /// The nodes as if none were cordoned or down.
    all_nodes: &'a Cluster<'a>,
    available_nodes: Cluster<'a>,
    /// `None` where the inputs show the state of the nodes, but no pods.
    snapshot: Option<&'a Snapshot>,
}

impl<'a> ClusterNow<'a> {
    /// `None` if there are no running pods to see, and no node is unavailable.
    pub fn of(cx: &'a Context<'a>) -> Option<Self> {
        let (all_nodes, snapshot) = (cx.cluster.as_ref()?, cx.snapshot());
        if snapshot.is_none() && all_nodes.unavailable.is_clear() {
            return None;
        }
        let available_nodes = Cluster::now(cx.inventory?);
        Some(Self { all_nodes, available_nodes, snapshot })
    }

    /// Gives each placement the verdict on its rollout, with the strategy that it has.
    pub(super) fn judge_rollouts(&self, all: &mut [Placement<'_>]) {
        let verdicts = match self.snapshot {
            Some(snapshot) => {
                let rollouts = Vec::from_iter(all.iter().map(|p| self.rollout(p)));
                schedule::judge_rollouts(&self.available_nodes, &rollouts, &snapshot.cohorts)
            }
            None => self.rollouts_without_pods(all),
        };
        for (p, verdict) in all.iter_mut().zip(verdicts) {
            p.verdicts.rollout = verdict;
        }
    }

    /// What is installed of it, if the inputs show the pods.
    pub(super) fn installed<'p>(&self, p: &Placement<'p>) -> Option<&'p Installed<'p>> {
        self.snapshot.and(p.installed)
    }

    /// How many pods it will want once it is applied.
    pub(super) fn wanted_pods(&self, p: &Placement<'_>) -> usize {
        match self.installed(p) {
            Some(installed) => installed.pods_after(p.workload, &p.spec),
            None => p.pods().min,
        }
    }

    /// Whether one of its nodes is cordoned or not ready.
    pub(super) fn has_unavailable_node(&self, p: &Placement<'_>) -> bool {
        p.eligible.as_ref().is_some_and(|nodes| !nodes.is_disjoint(&self.all_nodes.unavailable))
    }

    /// Whether its nodes look like a pool that an autoscaler adds to.
    pub(super) fn may_grow(&self, p: &Placement<'_>) -> bool {
        self.new_pods(self.all_nodes, p).may_grow()
    }

    /// The installs if all that could make room does: every node is back, the release's own old pods
    /// are gone, and so are those that its pods could preempt. Empty without a snapshot.
    pub(super) fn installs_at_best(&self, all: &[Placement<'_>]) -> Vec<Verdict> {
        let Some(snapshot) = self.snapshot else { return Vec::new() };
        let new = all.iter().map(|p| self.new_pods(self.all_nodes, p));
        let staying = staying_cohorts(snapshot, all).into_iter();
        let sets = new.chain(staying.map(|cohort| PodSet::running(self.all_nodes, cohort)));
        let [installs] = schedule::judge(self.all_nodes, sets.collect(), [Scenario::Install]);
        installs
    }

    fn new_pods<'p>(&self, cluster: &Cluster<'_>, p: &'p Placement<'_>) -> PodSet<'p> {
        let pod = Pod { workload: p.workload, spec: &p.spec.pod };
        let usable = p.eligible.clone().map(|nodes| and(nodes, &pod.eligible(cluster)));
        let set = empty_nodes::pod_set(cluster, p, &p.spec, usable);
        if p.eligible.is_none() || p.workload.runs() == Runs::PerNode {
            return set;
        }
        set.of(self.wanted_pods(p))
    }

    fn rollout<'p>(&self, p: &'p Placement<'_>) -> Rollout<'p> {
        // The pods of a Job run on beside those of the next.
        let replaces_pods =
            p.eligible.is_some() && matches!(p.workload.runs(), Runs::Replicas | Runs::PerNode);
        let installed = p.installed.filter(|_| replaces_pods);
        Rollout {
            set: self.new_pods(&self.available_nodes, p),
            installed: installed.map(|it| it.cohorts.clone()).unwrap_or_default(),
            max_unavailable: p.spec.max_unavailable,
            max_surge: p.spec.max_surge,
            may_be_unchanged: installed.is_some_and(|it| it.looks_like(p.workload, &p.spec)),
        }
    }

    /// With no pods to go by, each workload is taken to be installed as it is proposed.
    fn rollouts_without_pods(&self, all: &[Placement<'_>]) -> Vec<RolloutVerdict> {
        let sets = all.iter().map(|p| self.new_pods(&self.available_nodes, p)).collect();
        let [installs, updates] =
            schedule::judge(&self.available_nodes, sets, [Scenario::Install, Scenario::Update]);
        let mut verdicts = Vec::with_capacity(all.len());
        for ((p, install), update) in all.iter().zip(installs).zip(updates) {
            // Any other workload's trouble is there with all nodes too, and has been found.
            let failure = self.has_unavailable_node(p).then(|| estimate(p, install, update));
            verdicts
                .push(failure.flatten().map_or(RolloutVerdict::Finishes, RolloutVerdict::Fails));
        }
        verdicts
    }
}

/// How a rollout would fail, going by the verdicts on an install and an update.
fn estimate(p: &Placement<'_>, install: Verdict, update: Verdict) -> Option<RolloutFailure> {
    let (is_certain, all_pods_run) = (install.is_never(), install.shortage().is_none());
    let (Verdict::Never(shortage) | Verdict::Depends(shortage)) =
        (if all_pods_run { update } else { install })
    else {
        return None;
    };
    let mut shortage = Arc::unwrap_or_clone(shortage);
    let pods = p.pods().min;
    let down = if all_pods_run { 0 } else { shortage.pending.min(pods) };
    shortage.running = pods - down;
    // The pods that are down count against `maxUnavailable`, and may use all of it up.
    let stalls = shortage.running > 0
        && shortage.cause != Cause::Resources
        && p.max_unavailable(pods).is_some_and(|allowed| allowed <= down);
    let failure = RolloutFailure { shortage: shortage.into(), is_certain, stalls, blocker: None };
    (stalls || !all_pods_run).then_some(failure)
}

/// The running pods that cannot make room for these workloads.
fn staying_cohorts<'s>(snapshot: &'s Snapshot, all: &[Placement<'_>]) -> Vec<&'s Cohort> {
    let own = all.iter().filter_map(|p| p.installed).flat_map(|installed| &installed.cohorts);
    let own: HashSet<_> = own.map(|&cohort| ptr::from_ref(cohort)).collect();
    let releases: HashSet<_> = all.iter().filter_map(|p| helm_release(p.workload)).collect();
    let priorities = all.iter().map(|p| p.workload.admission.priority);
    let highest = priorities.filter(|it| !it.never_preempts).max_by_key(|it| it.value);

    let mut staying = Vec::new();
    for cohort in &snapshot.cohorts {
        let is_replaced = own.contains(&ptr::from_ref(cohort));
        // Helm deletes a workload that its release no longer has.
        let may_be_dropped =
            helm_release(&cohort.workload).is_some_and(|it| releases.contains(&it));
        let may_be_preempted =
            highest.is_some_and(|it| it.may_preempt(cohort.workload.admission.priority));
        if !(is_replaced || may_be_dropped || may_be_preempted) && cohort.nodes().next().is_some() {
            staying.push(cohort);
        }
    }
    staying
}

/// The namespace and the name of the release that its pods' labels show.
fn helm_release(workload: &Workload) -> Option<(Option<&str>, &str)> {
    let labels = &workload.pod_labels;
    let name = labels.get("app.kubernetes.io/instance").or(labels.get("release"))?;
    Some((workload.namespace(), name))
}
