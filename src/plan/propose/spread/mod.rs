//! Keeps each scale group's pods apart, and away from the pods that they are to avoid.

mod avoid;
mod claims;
mod groups;
mod host_port;
mod own_rules;
mod rule;

use std::collections::HashMap;

use crate::cluster::{Installed, count};
use crate::inventory::Growth;
use crate::k8s::well_known::{HOSTNAME, ZONE};
use crate::plan::context::Context;
use crate::plan::placement::{Group, Pinning, Placement, Spreading};
use crate::plan::reason::SpreadNote;
use crate::plan::taken_back::TakenBack;
use crate::policy::{Method, Mode, ROUTER, Spread};
use crate::roles::Role;
use rule::SpreadRule;

/// So many pods are worth a node each.
const FEW_PODS: usize = 3;

/// Returns the scale groups.
pub fn spread(cx: &Context<'_>, all: &mut [Placement<'_>], taken_back: &[TakenBack]) -> Vec<Group> {
    let mut groups = groups::find(cx, all);
    claims::keep_together(&mut groups, all);
    host_port::spread(&groups, all);
    for group in &mut groups {
        let is_taken_back = group.members.iter().any(|&at| taken_back[at].hard_spread);
        let firmness = firmness(cx, group, all, is_taken_back);
        group.is_outgrown = firmness == Firmness::Outgrown;
        spread_group(cx, group, all, firmness);
        let is_piled_up = is_piled_up(group, all);
        for &member in &group.members {
            all[member].is_piled_up = is_piled_up;
        }
    }
    for p in all {
        avoid::avoid(cx, p);
    }
    groups
}

/// Whether its installed pods could lie more evenly on its nodes.
fn is_piled_up(group: &Group, all: &[Placement<'_>]) -> bool {
    let mut pods = HashMap::<usize, usize>::new();
    for node in group.members.iter().filter_map(|&at| all[at].installed).flat_map(Installed::nodes)
    {
        *pods.entry(node).or_default() += 1;
    }
    let Some(&most) = pods.values().max().filter(|&&most| most > 1) else { return false };
    let mut nodes = all[group.members[0]].eligible.iter().flat_map(|nodes| nodes.ones());
    nodes.any(|node| pods.get(&node).unwrap_or(&0) + 1 < most)
}

/// Whether a group's rule is required or preferred, and why.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Firmness {
    Required,
    Preferred,
    /// Preferred, since the guess of a required rule did harm.
    TakenBack,
    /// Preferred, since it has one pod more than nodes. It may be installed with the required term
    /// from before it lost a node. A larger group, or one on a single node, more likely never had it.
    Outgrown,
}

fn firmness(
    cx: &Context<'_>,
    group: &Group,
    all: &[Placement<'_>],
    is_taken_back: bool,
) -> Firmness {
    match all[group.members[0]].assignment.spread.and_then(Spread::mode) {
        Some(Mode::Required) => return Firmness::Required,
        Some(Mode::Preferred) => return Firmness::Preferred,
        None => {}
    }
    let pods = group.pods(all).max;
    match nodes_for_required_term(cx, group, all) {
        Some(nodes) if pods <= nodes => {
            if is_taken_back {
                Firmness::TakenBack
            } else {
                Firmness::Required
            }
        }
        Some(nodes) if pods == nodes + 1 && nodes > 1 && !is_taken_back => Firmness::Outgrown,
        _ => Firmness::Preferred,
    }
}

/// The nodes that a group has for a required term, if `auto` wants one and it is safe to write.
fn nodes_for_required_term(
    cx: &Context<'_>,
    group: &Group,
    all: &[Placement<'_>],
) -> Option<usize> {
    let first = &all[group.members[0]];
    let is_counted_router = first.assignment.role.name == ROUTER && first.is_counted;
    let is_wanted = is_counted_router || group.members.len() > 1;
    if !is_wanted || group.has_strangers || group.pods(all).max < 2 {
        return None;
    }
    let mut fewest = usize::MAX;
    for p in group.members.iter().map(|&at| &all[at]) {
        let is_safe = p.pinning == Pinning::Placed
            && p.spec.pod.affinity.is_empty()
            // Volumes may hold two of its pods on one node.
            && (p.assignment.is_stated() || !p.workload.has_volumes)
            && cx.is_certain(p.workload, &p.spec.pod);
        fewest = fewest.min(count(p.eligible.as_ref().filter(|_| is_safe)?));
    }
    Some(fewest)
}

fn spread_group(cx: &Context<'_>, group: &Group, all: &mut [Placement<'_>], firmness: Firmness) {
    let assignment = all[group.members[0]].assignment;
    let rule = SpreadRule {
        cx,
        group,
        key: assignment.spread.map_or(HOSTNAME, Spread::topology_key),
        mode: if firmness == Firmness::Required { Mode::Required } else { Mode::Preferred },
    };
    let shares_port = host_port::shared(group, all).is_some();
    let zones = SpreadRule { key: ZONE, mode: Mode::Preferred, ..rule };
    // Karpenter first takes preferences for required, and then gives them up from the first on.
    let is_under_karpenter = is_under_karpenter(cx, assignment.role);
    let has_zones_first = is_under_karpenter || assignment.role.is_elastic();
    let holds_many_nodes =
        is_under_karpenter && rule.mode == Mode::Preferred && group.pods(all).min > FEW_PODS;
    for &member in &group.members {
        let p = &mut all[member];
        if p.assignment.is_recorded()
            && p.assignment.spread.is_none()
            && p.spreading != Spreading::None
        {
            continue;
        }
        if has_zones_first && p.assignment.spreads_over_zones() {
            zones.write_further_term(p);
        }
        match assignment.spread_method() {
            Method::Auto if !p.assignment.role.is_pinned() => {}
            Method::Auto if holds_many_nodes => p.note(SpreadNote::NodeForEachPod),
            Method::Auto if shares_port => p.spreading = Spreading::Own,
            Method::Auto | Method::Even => rule.write_as_fits(p),
            Method::AntiAffinity => rule.write_anti_affinity(p),
            Method::Topology => rule.write_constraint(p),
            // Those that could not hold the port.
            Method::HostPort if p.spreading == Spreading::None => rule.write_anti_affinity(p),
            Method::HostPort | Method::None => {}
        }
        if firmness == Firmness::TakenBack
            && p.spreading == Spreading::AntiAffinity(Mode::Preferred)
        {
            p.note(SpreadNote::TakenBack);
        }
        if !has_zones_first && p.assignment.spreads_over_zones() {
            zones.write_further_term(p);
        }
        // A first constraint turns off the scheduler's own spreading over hosts.
        let is_first =
            p.workload.spec.pod.constraints.is_empty() && !p.spec.pod.constraints.is_empty();
        if is_first && rule.key != HOSTNAME {
            SpreadRule { key: HOSTNAME, ..zones }.write_further_term(p);
        }
    }
}

fn is_under_karpenter(cx: &Context<'_>, role: &Role) -> bool {
    let (Some(cluster), Some(nodes)) = (&cx.cluster, &role.nodes) else { return false };
    let first = cluster.growing.intersection(nodes).next();
    first.is_some_and(|node| cluster.nodes[node].growth == Growth::AnySize)
}
