//! The text of every finding about a plan. `reasons/` words what the planner says of its own
//! decisions. Each other file is a check, which looks over the finished plan for one finding.
//!
//! `docs/architecture.md` has the steps to add a check.

mod acceptance;
mod agent_misses_nodes;
mod anti_affinity_ineffective;
mod blocks_drain;
mod cannot_scale;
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
mod reasons;
mod role_has_no_nodes;
mod router_lowered;
mod rule_unused;
mod runtime_strands_agent;
mod single_node;
mod single_pod_claim;
mod subject;
mod taint_not_tolerated;
mod too_few_nodes;
mod unschedulable;
mod update_stuck;
mod update_waits;
mod workloads_hidden;

pub use agent_misses_nodes::missed_nodes;
pub use not_placed::{check as not_placed, check_recorded as outdated};
pub use subject::{Purpose, role_rule};
pub use workloads_hidden::raise as of_the_stream;

use crate::finding::Finding;
use crate::plan::{Context, Placement, Plan};
use acceptance::Acceptance;
use subject::Subject;

/// A workload's findings come in this order.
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
    single_pod_claim::check,
    outside_load_balancer::check,
    router_lowered::check,
    os_unstated::check,
];

/// For each placement, the planner's reasons and then what the checks find.
pub fn of_workloads(cx: &Context<'_>, plan: &Plan<'_>, purpose: Purpose) -> Vec<Vec<Finding>> {
    let mut all = Vec::with_capacity(plan.placements.len());
    for subject in Subject::all(cx, plan, purpose) {
        let reasons = subject.p.reasons.iter().map(|reason| reasons::word(subject, reason));
        let found = OF_EACH_WORKLOAD.iter().filter_map(|check| check(subject));
        all.push(Vec::from_iter(reasons.chain(found)));
    }
    // These look at several workloads at once.
    let blocked_drains = blocks_drain::check(cx, &plan.placements);
    let parted_claims = has_volumes::parted(cx, &plan.placements);
    for (at, finding) in blocked_drains.into_iter().chain(parted_claims) {
        all[at].push(finding);
    }
    let acceptance = Acceptance::new(&cx.settings.policy);
    for (subject, findings) in Subject::all(cx, plan, purpose).zip(&mut all) {
        acceptance.apply(subject, findings);
    }
    all
}

/// The findings about the roles, the rules, or all workloads together.
pub fn of_the_run(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Finding> {
    let mut findings = role_has_no_nodes::check(cx, all);
    findings.extend(karpenter_restricted_label::check(cx, all));
    findings.extend(namespace_unknown::for_the_snapshot(cx));
    findings.extend(namespace_unknown::for_the_rules(cx, all));
    findings.extend(rule_unused::check(cx, all));
    findings
}
