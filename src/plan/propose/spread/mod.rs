//! Keeps each scale group's pods apart, and away from the pods that they are to avoid.

mod avoid;
mod claims;
mod groups;
mod host_port;
mod own_rules;
mod rule;

use crate::cluster::count;
use crate::k8s::well_known::{HOSTNAME, ZONE};
use crate::plan::context::Context;
use crate::plan::placement::{Group, Pinning, Placement, Spreading};
use crate::plan::reason::SpreadNote;
use crate::plan::taken_back::TakenBack;
use crate::policy::{Method, Mode, ROUTER, Spread};
use rule::SpreadRule;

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
    }
    for p in all {
        avoid::avoid(cx, p);
    }
    groups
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
    for &member in &group.members {
        let p = &mut all[member];
        match assignment.spread_method() {
            Method::Auto if !p.assignment.role.is_pinned() => {}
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
        if p.assignment.spreads_over_zones() {
            SpreadRule { key: ZONE, mode: Mode::Preferred, ..rule }.write_zone_term(p);
        }
    }
}
