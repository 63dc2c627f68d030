//! The last word on a plan that stands: whose doing its trouble is, and whether that will pass.

use std::sync::Arc;

use super::cluster_now::ClusterNow;
use super::empty_nodes;
use crate::plan::context::Context;
use crate::plan::placement::{Placement, Plan};
use crate::plan::verdicts::Verdicts;
use crate::schedule::{Cause, Doubt, RolloutFailure, RolloutVerdict, Verdict};

/// For a rollout whose failure the verdict on the install tells of, so that it is reported once.
const NOTHING_TO_ADD: RolloutVerdict = RolloutVerdict::Finishes;

pub fn conclude(cx: &Context<'_>, now: Option<&ClusterNow<'_>>, plan: &mut Plan<'_>) {
    compare_with_input(cx, &mut plan.placements);
    if let Some(now) = now {
        classify_failed_rollouts(now, &mut plan.placements);
    }
}

fn compare_with_input(cx: &Context<'_>, all: &mut [Placement<'_>]) {
    let Some(cluster) = &cx.cluster else { return };
    let has_trouble = |p: &Placement<'_>| {
        p.verdicts.install.shortage().or(p.verdicts.update.shortage()).is_some()
    };
    if !all.iter().any(has_trouble) {
        return;
    }
    let [installs, updates] = empty_nodes::judge_input(cx, cluster, all);
    for ((p, install), update) in all.iter_mut().zip(installs).zip(updates) {
        p.verdicts.is_worsened = p.verdicts.install.is_worse_than(&install);
        p.verdicts.is_update_worsened = p.verdicts.update.is_worse_than(&update);
        let most = p.workload.pods(&p.workload.spec).max;
        p.verdicts.could_not_scale = update.shortage().is_some_and(|it| it.running < most);
    }
}

fn classify_failed_rollouts(now: &ClusterNow<'_>, all: &mut [Placement<'_>]) {
    // What cannot run on empty nodes has its finding, and needs no second one for its rollout.
    for p in all.iter_mut() {
        if p.verdicts.install.is_never() && p.verdicts.rollout.failure().is_some() {
            p.verdicts.rollout = NOTHING_TO_ADD;
        }
    }
    if all.iter().all(|p| p.verdicts.rollout.failure().is_none()) {
        return;
    }
    let at_best = now.installs_at_best(all);
    for at in 0..all.len() {
        if let Some(failure) = all[at].verdicts.rollout.failure() {
            let mut involved = failure.shortage.group.iter().filter_map(|&other| all.get(other));
            let is_worsened = involved.any(Placement::is_changed);
            all[at].verdicts = classify(now, &all[at], failure, at_best.get(at));
            all[at].verdicts.is_worsened |= is_worsened;
        }
    }
}

/// A rollout that stalls, or that waits for a node to come back, stays a failed rollout. Any other
/// failure is a lack of room, and so becomes the verdict on the install.
fn classify(
    now: &ClusterNow<'_>,
    p: &Placement<'_>,
    failure: &RolloutFailure,
    at_best: Option<&Verdict>,
) -> Verdicts {
    let mut verdicts = p.verdicts.clone();
    verdicts.is_transient_or_preexisting = asks_for_nothing_new(now, p);
    let shortage = Arc::clone(&failure.shortage);
    if let Some(never @ Verdict::Never(_)) = at_best {
        verdicts.install = never.clone();
    } else if shortage.cause == Cause::Resources && now.may_grow(p) {
        verdicts.install = Verdict::Unknown(Doubt::PoolMustGrow(shortage));
    } else if failure.stalls || now.has_unavailable_node(p) {
        return verdicts;
    } else {
        // At best it does fit, so the pods that are in its way may still go.
        verdicts.is_transient_or_preexisting = true;
        verdicts.install =
            if failure.is_certain { Verdict::Never(shortage) } else { Verdict::Depends(shortage) };
    }
    Verdicts { rollout: NOTHING_TO_ADD, ..verdicts }
}

/// Whether it is installed with this pin, and with as many pods of at least this size.
fn asks_for_nothing_new(now: &ClusterNow<'_>, p: &Placement<'_>) -> bool {
    let Some(installed) = now.installed(p) else { return false };
    let requests = &p.workload.admission.requests;
    p.has_pin_installed() == Some(true)
        && installed.replicas() >= now.wanted_pods(p)
        && installed.cohorts.iter().all(|it| requests.is_within(&it.workload.admission.requests))
}
