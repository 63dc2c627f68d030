//! What the judge expects of each workload on the cluster as it is now: beside the pods that run
//! there, from its own installed pods, and without the nodes that are cordoned or not ready.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::sync::Arc;

use super::{Context, Outlook, Placement, outlook};
use crate::cluster::{Cluster, Cohort, Installed, Snapshot, and};
use crate::policy::Runs;
use crate::schedule::{
    Cause, Doubt, Pod, PodSet, Rollout, RolloutFailure, RolloutVerdict, Scenario, Verdict, judge,
    judge_rollouts,
};
use crate::workload::Workload;

pub struct Live<'a> {
    cx: &'a Context<'a>,
    lasting: &'a Cluster<'a>,
    now: Cluster<'a>,
    /// `None` where the inputs show the state of the nodes, but no pods.
    pub snapshot: Option<&'a Snapshot>,
    /// One for each workload.
    pub installed: Vec<Option<Installed<'a>>>,
}

impl<'a> Live<'a> {
    /// `None` if the inputs show nothing that passes.
    pub fn new(cx: &'a Context<'a>) -> Option<Self> {
        let (lasting, snapshot) = (cx.cluster.as_ref()?, cx.snapshot());
        if snapshot.is_none() && lasting.unavailable.is_clear() {
            return None;
        }
        let installed = cx.release.workloads.iter().map(|it| snapshot?.installed(it)).collect();
        Some(Self {
            cx,
            lasting,
            now: Cluster::now(cx.settings.inventory.as_ref()?),
            snapshot,
            installed,
        })
    }

    /// How many pods a workload will want once it is applied.
    pub fn pods(&self, at: usize, p: &Placement<'_>) -> usize {
        let installed = self.installed[at].as_ref();
        installed.map_or(p.pods().min, |it| it.pods_after(p.workload, &p.spec))
    }

    /// One for each placement.
    pub fn courses(&self, all: &[Placement<'_>]) -> Vec<RolloutVerdict> {
        let Some(snapshot) = self.snapshot else { return self.courses_without_pods(all) };
        let rollouts: Vec<_> = all.iter().enumerate().map(|(at, p)| self.rollout(at, p)).collect();
        judge_rollouts(&self.now, &rollouts, &snapshot.cohorts)
    }

    /// Puts the courses into the outlooks. One that lacks pods for good becomes a verdict.
    pub fn conclude(
        &self,
        all: &[Placement<'_>],
        courses: Vec<RolloutVerdict>,
        outlooks: &mut [Outlook],
    ) {
        let at_best = LazyCell::new(|| self.at_best(all));
        for (at, ((p, outlook), course)) in all.iter().zip(outlooks).zip(courses).enumerate() {
            outlook.course = course;
            let RolloutVerdict::Fails(failure) = outlook.course.clone() else { continue };
            if outlook.install.is_never() {
                outlook.course = RolloutVerdict::Finishes;
                continue;
            }
            let RolloutFailure { shortage, is_certain, stalls, .. } = failure;
            let is_changed = |&at: &usize| all.get(at).is_some_and(Placement::is_changed);
            outlook.is_worse |= shortage.group.iter().any(is_changed);
            outlook.is_excused = self.is_installed_as_placed(at, p);
            let awaits_nodes =
                p.eligible.as_ref().is_some_and(|it| !it.is_disjoint(&self.lasting.unavailable));
            outlook.install = match at_best.get(at) {
                Some(never @ Verdict::Never(_)) => never.clone(),
                _ if shortage.cause == Cause::Resources
                    && self.set(self.lasting, at, p).may_grow() =>
                {
                    Verdict::Unknown(Doubt::PoolMustGrow(shortage))
                }
                _ if stalls || awaits_nodes => continue,
                _ => {
                    outlook.is_excused = true;
                    if is_certain { Verdict::Never(shortage) } else { Verdict::Depends(shortage) }
                }
            };
            outlook.course = RolloutVerdict::Finishes;
        }
    }

    /// Whether applying it asks for no more than it has had before.
    fn is_installed_as_placed(&self, at: usize, p: &Placement<'_>) -> bool {
        self.installed[at].as_ref().is_some_and(|installed| {
            let has_requests = |it: &&Cohort| {
                p.workload.admission.requests.is_within(&it.workload.admission.requests)
            };
            installed.has_pin(&p.workload.spec.pod, &p.spec.pod)
                && installed.replicas() >= self.pods(at, p)
                && installed.cohorts.iter().all(has_requests)
        })
    }

    fn set<'p>(&self, cluster: &Cluster<'_>, at: usize, p: &'p Placement<'_>) -> PodSet<'p> {
        let usable =
            |nodes| and(nodes, &Pod { workload: p.workload, spec: &p.spec.pod }.eligible(cluster));
        let set = outlook::pod_set(
            cluster,
            p.workload,
            p.assignment.role,
            &p.spec,
            p.eligible.clone().map(usable),
        );
        if p.eligible.is_none() || p.workload.runs() == Runs::PerNode {
            set
        } else {
            set.of(self.pods(at, p))
        }
    }

    fn rollout<'p>(&'p self, at: usize, p: &'p Placement<'_>) -> Rollout<'p> {
        // The pods of a Job run on beside those of the next.
        let replaces =
            p.eligible.is_some() && matches!(p.workload.runs(), Runs::Replicas | Runs::PerNode);
        let installed = self.installed[at].as_ref().filter(|_| replaces);
        Rollout {
            set: self.set(&self.now, at, p),
            installed: installed.map(|it| it.cohorts.clone()).unwrap_or_default(),
            max_unavailable: p.spec.max_unavailable,
            max_surge: p.spec.max_surge,
            may_be_unchanged: installed.is_some_and(|it| it.looks_like(p.workload, &p.spec)),
        }
    }

    /// With no pods to go by, each workload is taken to be installed as it is proposed.
    fn courses_without_pods(&self, all: &[Placement<'_>]) -> Vec<RolloutVerdict> {
        let sets = all.iter().enumerate().map(|(at, p)| self.set(&self.now, at, p)).collect();
        let [installs, updates] = judge(&self.now, sets, [Scenario::Install, Scenario::Update]);
        let course = |(p, (install, update)): (&Placement<'_>, (Verdict, Verdict))| {
            // Other trouble is there with all nodes too, and has been found.
            let nodes = p.eligible.as_ref().filter(|it| !it.is_disjoint(&self.lasting.unavailable));
            let (is_certain, lacks_spare) = (install.is_never(), install.shortage().is_none());
            let (Verdict::Never(it) | Verdict::Depends(it)) =
                (if lacks_spare { update } else { install })
            else {
                return RolloutVerdict::Finishes;
            };
            let pods = p.pods().min;
            let mut shortage = Arc::unwrap_or_clone(it);
            shortage.running = if lacks_spare { pods } else { pods - shortage.pending.min(pods) };
            let may_stop = p.max_unavailable(pods).filter(|_| shortage.cause != Cause::Resources);
            let stalls =
                shortage.running > 0 && may_stop.is_some_and(|it| it <= pods - shortage.running);
            if nodes.is_none() || lacks_spare && !stalls {
                return RolloutVerdict::Finishes;
            }
            RolloutVerdict::Fails(RolloutFailure {
                shortage: shortage.into(),
                is_certain,
                stalls,
                blocker: None,
            })
        };
        all.iter().zip(installs.into_iter().zip(updates)).map(course).collect()
    }

    /// The verdicts if all that could make room does: every node is back, the release's own old
    /// pods are gone, and so are those that its pods could preempt. Empty without a snapshot.
    fn at_best(&self, all: &[Placement<'_>]) -> Vec<Verdict> {
        let Some(snapshot) = self.snapshot else { return Vec::new() };
        let own = self.installed.iter().flatten().flat_map(|installed| &installed.cohorts);
        let own: HashSet<_> = own.map(|&cohort| std::ptr::from_ref(cohort)).collect();
        let releases: HashSet<_> =
            self.cx.release.workloads.iter().filter_map(|it| release_of(it)).collect();
        let priorities = all.iter().map(|p| p.workload.admission.priority);
        let highest = priorities.filter(|it| !it.never_preempts).max_by_key(|it| it.value);
        let stays = |cohort: &&Cohort| {
            // Helm deletes a workload that its release no longer has.
            let may_be_dropped =
                release_of(&cohort.workload).is_some_and(|it| releases.contains(&it));
            !own.contains(&std::ptr::from_ref(*cohort))
                && !may_be_dropped
                && !highest.is_some_and(|it| it.may_preempt(cohort.workload.admission.priority))
                && cohort.nodes().next().is_some()
        };
        let new = all.iter().enumerate().map(|(at, p)| self.set(self.lasting, at, p));
        let running =
            snapshot.cohorts.iter().filter(stays).map(|it| PodSet::running(self.lasting, it));
        let [verdicts] = judge(self.lasting, new.chain(running).collect(), [Scenario::Install]);
        verdicts
    }
}

fn release_of(workload: &Workload) -> Option<(Option<&str>, &str)> {
    let label = |key: &str| workload.pod_labels.get(key).map(String::as_str);
    Some((workload.namespace(), label("app.kubernetes.io/instance").or_else(|| label("release"))?))
}
