//! Judges an install and an update on nodes where nothing else runs.

use crate::cluster::{Cluster, NodeSet};
use crate::plan::context::Context;
use crate::plan::placement::{Placement, Plan};
use crate::schedule::{self, PodSet, Scenario, Verdict};
use crate::workload::Spec;

pub fn on_empty_nodes(cx: &Context<'_>, plan: &mut Plan<'_>) {
    let Some(cluster) = &cx.cluster else { return };
    let sets = plan.placements.iter().map(|p| pod_set(cluster, p, &p.spec, p.eligible.clone()));
    let [installs, updates] =
        schedule::judge(cluster, sets.collect(), [Scenario::Install, Scenario::Update]);
    for ((p, install), update) in plan.placements.iter_mut().zip(installs).zip(updates) {
        p.verdicts.install = install;
        p.verdicts.update = update;
    }
}

/// How each workload's install and update would go as it came, without podplace.
pub fn judge_input(
    cx: &Context<'_>,
    cluster: &Cluster<'_>,
    all: &[Placement<'_>],
) -> [Vec<Verdict>; 2] {
    let mut sets = Vec::with_capacity(all.len());
    for p in all {
        let own = &p.workload.spec;
        sets.push(pod_set(cluster, p, own, cx.eligible(p.workload, &own.pod)));
    }
    schedule::judge(cluster, sets, [Scenario::Install, Scenario::Update])
}

/// The workload's pods with this spec, on these nodes.
pub fn pod_set<'a>(
    cluster: &Cluster<'_>,
    p: &Placement<'a>,
    spec: &'a Spec,
    eligible: Option<NodeSet>,
) -> PodSet<'a> {
    let Some(eligible) = eligible else { return PodSet::elsewhere(cluster, p.workload, spec) };
    let set = PodSet::new(cluster, p.workload, spec, eligible);
    if p.assignment.role.elastic == Some(false) { set } else { set.on_growing_pools(cluster) }
}
