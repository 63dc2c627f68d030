//! A preferred node affinity says where its author wants the pods, so a guess leaves them those nodes.

use super::proposed::Move;
use crate::cluster::{Cluster, NodeSet, not};
use crate::k8s::{NodeTerm, PreferredTerm, Requirement, Selector};
use crate::plan::reason::Tie;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    if prefers_avoided_pool(proposed) || loses_preference(proposed) {
        return Some(Tie::PrefersOtherNodes);
    }
    hardens_preference(proposed).then_some(Tie::PrefersRoleNodes)
}

/// Whether it prefers just its role's nodes, and can reach them. Its author could have required them.
fn hardens_preference(proposed: &Move<'_>) -> bool {
    let (Some(cluster), Some(from), Some(own)) =
        (&proposed.cx.cluster, proposed.from, &proposed.role.nodes)
    else {
        return false;
    };
    let prefers_them = |term: &PreferredTerm| {
        let nodes = nodes_meeting(cluster, &term.preference, from);
        !nodes.is_clear() && nodes.is_subset(own)
    };
    proposed.role.is_pinned()
        && proposed.narrows()
        && proposed.workload.needs.preferred_nodes.iter().any(prefers_them)
}

/// Whether it prefers an elastic pool that its role avoids. Such a pool may have no node today.
fn prefers_avoided_pool(proposed: &Move<'_>) -> bool {
    let avoided = proposed.role.avoids.iter().filter_map(|name| proposed.cx.roles.get(name));
    for pool in avoided.filter(|role| role.is_elastic()).flat_map(|role| &role.selectors) {
        let mut terms = proposed.workload.needs.preferred_nodes.iter();
        if terms.any(|term| implies(&term.preference.match_expressions, pool)) {
            return true;
        }
    }
    false
}

fn implies(own: &[Requirement], selector: &Selector) -> bool {
    selector.requirements().iter().all(|wanted| own.iter().any(|own| own.implies(wanted)))
}

/// A preferred term, with the nodes that meet it.
struct Preference {
    weight: u64,
    nodes: NodeSet,
}

/// Whether a preference that some node met is met by none any more, and the best node is worse for
/// it. So a pod that keeps its first choice may lose its second.
fn loses_preference(proposed: &Move<'_>) -> bool {
    let (Some(cluster), Some(from), Some(to)) = (&proposed.cx.cluster, proposed.from, proposed.to)
    else {
        return false;
    };
    let mut preferences = Vec::new();
    for term in &proposed.workload.needs.preferred_nodes {
        let nodes = nodes_meeting(cluster, &term.preference, &cluster.all());
        preferences.push(Preference { weight: term.weight.into(), nodes });
    }
    preferences.iter().any(|it| !it.nodes.is_disjoint(from) && it.nodes.is_disjoint(to))
        && best_score(&preferences, to) < best_score(&preferences, from)
}

fn nodes_meeting(cluster: &Cluster<'_>, term: &NodeTerm, among: &NodeSet) -> NodeSet {
    let mut nodes = among.clone();
    for wanted in &term.match_expressions {
        nodes.intersect_with(&cluster.meeting(wanted));
    }
    for field in &term.match_fields {
        let named = cluster.named(&field.values);
        nodes.intersect_with(&if field.admits(None) { not(named) } else { named });
    }
    nodes
}

fn best_score(preferences: &[Preference], nodes: &NodeSet) -> Option<u64> {
    nodes.ones().map(|node| score(preferences, node)).max()
}

fn score(preferences: &[Preference], node: usize) -> u64 {
    preferences.iter().filter(|it| it.nodes.contains(node)).map(|it| it.weight).sum()
}
