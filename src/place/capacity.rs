//! The limits that a workload's spread constraints and pod affinity put on its room.

use std::rc::Rc;

use super::room::{Cause, Room, Shortage, nodes, pods};
use super::{Context, Placement, plural};
use crate::fit::{Cluster, NodeSet, and, count};
use crate::k8s::well_known::HOSTNAME;
use crate::k8s::{InclusionPolicy, Requirement, SpreadConstraint};
use crate::policy::Runs;

/// A hard constraint lets no domain get more than `maxSkew` ahead of the emptiest one that it
/// counts. So a domain that is counted but can take few pods, or none, caps all the others.
pub fn constraints(
    cx: &Context<'_>,
    cluster: &Cluster<'_>,
    all: &[Placement<'_>],
    at: usize,
    one_a_node: bool,
    room: &mut Room,
) {
    let (p, workload) = (&all[at], all[at].workload);
    let is_judged = |c: &&SpreadConstraint| c.is_hard() && !cluster.is_unknown(&c.topology_key);
    let hard: Vec<_> = p.spec.pod.constraints.iter().filter(is_judged).collect();
    if hard.is_empty() {
        return;
    }
    let has_key = |nodes, c: &&SpreadConstraint| {
        and(nodes, &cluster.meeting(&Requirement::exists(&c.topology_key)))
    };
    let labelled = hard.iter().fold(cluster.all(), has_key);
    let usable = and(labelled.clone(), nodes(p));
    let alone: Rc<[usize]> = Rc::new([]);
    if usable.is_clear() {
        let why = "none of its nodes has the labels that its spread constraints need";
        return room.lacks(Shortage::new(why.to_owned(), true), &alone);
    }

    for constraint in hard.iter().filter(|c| workload.is_selected_by(&c.term())) {
        let key = &constraint.topology_key;
        let mut counted = labelled.clone();
        if constraint.node_affinity_policy != Some(InclusionPolicy::Ignore) {
            counted = and(counted, &cluster.selected(&p.spec.pod, cx.namespace_selector(workload)));
        }
        if constraint.node_taints_policy == Some(InclusionPolicy::Honor) {
            counted = and(counted, &cluster.tolerated(&p.spec.pod));
        }
        let sizes = domain_sizes(cluster, key, &counted, &usable);
        let capacity = |one_a_node| capacity(constraint, &sizes, one_a_node);
        // A second constraint may ask for an empty node where this one allows none.
        let is_uneven = sizes.windows(2).any(|pair| pair[0].0 != pair[1].0);
        let (most, safe) =
            (capacity(one_a_node), capacity(one_a_node || hard.len() > 1 && is_uneven));
        if safe == usize::MAX {
            continue;
        }

        let term = constraint.term();
        let is_scoped = workload.scopes_to_revision(&term);
        let sharing: Rc<[usize]> =
            if is_scoped { Rc::new([at]) } else { cx.selected_by(workload, &term).into() };
        let others = sharing.iter().filter(|&&other| other != at);
        let others: usize = others.map(|&other| pods(&all[other]).min).sum();
        let own = pods(p).min;
        if own + others > safe {
            let why = format!(
                "its spread constraint on {key} allows {}, not {}",
                plural(safe, "pod"),
                own + others
            );
            room.lacks(Shortage::new(why, own > most), &sharing);
        }
        if !is_scoped {
            room.capacity = room.capacity.min(safe.saturating_sub(others));
        }
    }
}

/// The domains with a `counted` node, as pairs: so many `usable` nodes, in so many domains.
fn domain_sizes(
    cluster: &Cluster<'_>,
    key: &str,
    counted: &NodeSet,
    usable: &NodeSet,
) -> Vec<(usize, usize)> {
    if key == HOSTNAME {
        let sizes = [(0, counted.difference_count(usable)), (1, count(usable))];
        return sizes.into_iter().filter(|(_, domains)| *domains > 0).collect();
    }
    let held = cluster.values(key).filter(|(_, all)| all.iter().any(|&at| counted.contains(at)));
    held.map(|(_, all)| (all.iter().filter(|&&at| usable.contains(at)).count(), 1)).collect()
}

fn capacity(constraint: &SpreadConstraint, sizes: &[(usize, usize)], one_a_node: bool) -> usize {
    let holds = |nodes: usize| if one_a_node || nodes == 0 { nodes } else { usize::MAX };
    let domains: usize = sizes.iter().map(|(_, domains)| domains).sum();
    let least = match constraint.min_domains {
        Some(wanted) if domains < wanted => 0,
        _ => sizes.iter().map(|&(nodes, _)| holds(nodes)).min().unwrap_or(0),
    };
    let limit = least.saturating_add(constraint.max_skew);
    let each =
        sizes.iter().map(|&(nodes, domains)| holds(nodes).min(limit).saturating_mul(domains));
    each.fold(0, usize::saturating_add)
}

/// Required pod affinity is safe if the workload can follow its target wherever that lands.
pub fn affinity(
    cx: &Context<'_>,
    cluster: &Cluster<'_>,
    all: &[Placement<'_>],
    at: usize,
    one_a_node: bool,
    room: &mut Room,
) {
    let p = &all[at];
    for term in p.spec.pod.affinity.iter().filter(|t| !cluster.is_unknown(&t.topology_key)) {
        let key = &term.topology_key;
        let domains = |of: &Placement<'_>| cluster.domains(key, nodes(of)).0;
        let own = domains(p);
        let targets: Rc<[usize]> = cx.selected_by(p.workload, term).into();
        let running = || targets.iter().map(|&target| &all[target]).filter(|t| pods(t).max > 0);
        // How many of its domains must have a target in them.
        let needed = match p.workload.runs() {
            Runs::PerNode => count(&own),
            _ if one_a_node && key == HOSTNAME => pods(p).min,
            _ => 1,
        };
        let is_reachable = |target: &Placement<'_>| {
            let (its, outside) = cluster.domains(key, nodes(target));
            match target.workload.runs() {
                Runs::PerNode => its.intersection_count(&own) >= needed,
                _ => needed == 1 && outside.is_clear() && !its.is_clear() && its.is_subset(&own),
            }
        };
        let why = if own.is_clear() {
            format!("none of its nodes has the label {key} that its pod affinity needs")
        } else if let Some(target) = running().next().filter(|_| !running().any(is_reachable)) {
            format!("its pod affinity needs {}, which may run elsewhere", target.workload.id)
        } else {
            continue;
        };
        let is_certain = running().all(|target| domains(target).is_disjoint(&own));
        let cause = if own.is_clear() { Cause::Apart } else { Cause::Affinity };
        room.lacks(Shortage { why, is_certain, cause }, &targets);
    }
}
