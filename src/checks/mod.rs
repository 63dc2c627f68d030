//! Looks over the finished plan and says what is still wrong with it, one finding a file.

mod agent_misses_nodes;
mod anti_affinity_ineffective;
pub mod audit;
mod blocks_drain;
mod cannot_scale;
pub mod drill;
mod has_volumes;
mod host_port_conflict;
mod immutable_template;
mod insufficient_resources;
mod karpenter_restricted_label;
mod label_unknown;
mod namespace_selector;
mod namespace_strands_agent;
mod namespace_unknown;
mod needs_snapshot;
mod no_eligible_nodes;
mod nodes_unavailable;
mod not_judged;
mod not_placed;
mod os_unstated;
mod outside_load_balancer;
mod pool_must_grow;
mod role_has_no_nodes;
mod router_lowered;
mod runtime_strands_agent;
mod single_node;
mod subject;
mod taint_not_tolerated;
mod too_few_nodes;
mod unschedulable;
mod update_stuck;
mod update_waits;
mod workloads_hidden;

use crate::finding::Finding;
use crate::plan::{Context, Plan};
use subject::Subject;

/// What a run is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Place,
    /// `podplace check`, which also warns of what a workload brought with it.
    Check,
}

const OF_EACH_WORKLOAD: &[fn(Subject<'_>) -> Option<Finding>] = &[
    unschedulable::check,
    host_port_conflict::check,
    too_few_nodes::check,
    no_eligible_nodes::check,
    insufficient_resources::check,
    pool_must_grow::check,
    label_unknown::check,
    namespace_selector::check,
    taint_not_tolerated::check,
    not_judged::check,
    update_stuck::check,
    update_waits::check,
    cannot_scale::check,
    needs_snapshot::check,
    single_node::check,
    nodes_unavailable::check,
    immutable_template::check,
    anti_affinity_ineffective::check,
    agent_misses_nodes::check,
    namespace_strands_agent::check,
    runtime_strands_agent::check,
    has_volumes::check,
    outside_load_balancer::check,
    router_lowered::check,
    os_unstated::check,
];

/// Adds each workload's findings to its placement. Returns those that are about no one workload.
pub fn review(cx: &Context<'_>, plan: &mut Plan<'_>, purpose: Purpose) -> Vec<Finding> {
    let mut found = Vec::new();
    for subject in Subject::all(cx, plan, purpose) {
        let own = OF_EACH_WORKLOAD.iter().filter_map(|check| check(subject));
        found.extend(own.map(|finding| (subject.at, finding)));
    }
    found.extend(blocks_drain::check(cx, &plan.placements));
    found.extend(has_volumes::parted(cx, &plan.placements));
    for (at, finding) in found {
        plan.placements[at].findings.push(finding);
    }
    let mut of_the_run = role_has_no_nodes::check(cx, &plan.placements);
    of_the_run.extend(karpenter_restricted_label::check(cx, &plan.placements));
    of_the_run.extend(namespace_unknown::check(cx));
    of_the_run
}

pub use not_placed::{check as not_placed, check_recorded as outdated};
pub use workloads_hidden::raise as of_the_stream;
