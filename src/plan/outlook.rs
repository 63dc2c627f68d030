//! What the judge expects of each workload, as it is proposed or as it came.

use super::{Context, Placement};
use crate::cluster::{Cluster, NodeSet};
use crate::rules::Role;
use crate::schedule::{PodSet, RolloutVerdict, Scenario, Shortage, Verdict, judge};
use crate::workload::{Spec, Workload};

#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// Whether all of its pods get a node.
    pub install: Verdict,
    /// Whether a surge pod would get one beside them.
    pub update: Verdict,
    /// Whether `install` is worse than it would be without podplace.
    pub is_worse: bool,
    /// Whether its trouble may pass, or is installed already, so that it must not fail the run.
    pub is_excused: bool,
    /// What applying it to the cluster as it is now would come to, beyond what `install` says.
    pub course: RolloutVerdict,
}

impl Outlook {
    /// The lack of a spare node, if an update with this spec would wait for one.
    pub fn stall(&self, workload: &Workload, spec: &Spec) -> Option<&Shortage> {
        let pods = workload.pods(spec);
        self.update.shortage().filter(|shortage| {
            spec.max_unavailable.is_none()
                && spec.max_surge.is_none()
                && workload
                    .controller
                    .update
                    .starts_first(shortage.running.clamp(pods.min, pods.max))
        })
    }
}

pub fn of_proposal(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Outlook> {
    of(cx, all.iter().map(|p| (p, &p.spec, p.eligible.clone())))
}

pub fn of_input(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Outlook> {
    of(cx, all.iter().map(|p| (p, &p.workload.spec, cx.eligible(p.workload, &p.workload.spec.pod))))
}

fn of<'a>(
    cx: &Context<'_>,
    all: impl Iterator<Item = (&'a Placement<'a>, &'a Spec, Option<NodeSet>)>,
) -> Vec<Outlook> {
    let Some(cluster) = &cx.cluster else {
        return vec![Outlook::default(); cx.release.workloads.len()];
    };
    let sets = all
        .map(|(p, spec, eligible)| pod_set(cluster, p.workload, p.assignment.role, spec, eligible));
    let [install, update] = judge(cluster, sets.collect(), [Scenario::Install, Scenario::Update]);
    install
        .into_iter()
        .zip(update)
        .map(|(install, update)| Outlook { install, update, ..Outlook::default() })
        .collect()
}

pub(super) fn pod_set<'a>(
    cluster: &Cluster<'_>,
    workload: &'a Workload,
    role: &Role,
    spec: &'a Spec,
    eligible: Option<NodeSet>,
) -> PodSet<'a> {
    let Some(eligible) = eligible else { return PodSet::elsewhere(cluster, workload, spec) };
    let set = PodSet::new(cluster, workload, spec, eligible);
    if role.elastic == Some(false) { set } else { set.on_growing_pools(cluster) }
}
