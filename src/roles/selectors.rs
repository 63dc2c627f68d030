//! The selectors of a role for which the user gave none, and the nodes that selectors find.

use crate::cluster::{Cluster, NodeSet};
use crate::k8s::well_known::{self, CONTROL_PLANE, MASTER};
use crate::k8s::{Requirement, Selector};
use crate::policy::{CONTROLLER, INFRA, ROUTER};

/// The usual ways to label a role's nodes.
pub fn default_for(role: &str) -> Vec<Selector> {
    let any = match role {
        CONTROLLER => vec![Requirement::exists(CONTROL_PLANE), Requirement::exists(MASTER)],
        INFRA | ROUTER => {
            vec![Requirement::exists(well_known::INFRA), Requirement::equals("region", "infra")]
        }
        _ => Vec::new(),
    };
    any.into_iter().map(|requirement| Selector::from_iter([requirement])).collect()
}

/// The nodes that any of the selectors matches. With no selector, that is all of them.
pub fn nodes(cluster: &Cluster<'_>, selectors: &[Selector]) -> NodeSet {
    if selectors.is_empty() {
        return cluster.all();
    }
    let mut nodes = cluster.none();
    for selector in selectors {
        nodes.union_with(&cluster.matching(selector));
    }
    nodes
}

/// The first selector that alone finds all of their nodes, else all of them.
pub fn in_use(cluster: &Cluster<'_>, selectors: Vec<Selector>) -> Vec<Selector> {
    let all = nodes(cluster, &selectors);
    match selectors.iter().find(|selector| cluster.matching(selector) == all) {
        Some(selector) if !all.is_clear() => vec![selector.clone()],
        _ => selectors,
    }
}

/// Values for the selectors' keys that select exactly `nodes`, if there are such.
pub fn exact_labels(
    cluster: &Cluster<'_>,
    selectors: &[Selector],
    nodes: &NodeSet,
) -> Option<Vec<(String, String)>> {
    let first = &cluster.nodes[nodes.minimum()?];
    let mut labels = Vec::new();
    for Requirement { key, .. } in selectors.iter().flat_map(Selector::requirements) {
        if let Some(value) = first.labels.get(key) {
            labels.push((key.clone(), value.clone()));
        }
    }
    labels.dedup();
    let equalities = labels.iter().map(|(key, value)| Requirement::equals(key, value));
    (cluster.matching(&equalities.collect()) == *nodes).then_some(labels)
}

/// A requirement that by itself selects the very nodes that the whole selector does.
pub fn equivalent_requirement<'s>(
    cluster: &Cluster<'_>,
    selector: &'s Selector,
) -> Option<&'s Requirement> {
    let nodes = cluster.matching(selector);
    selector.requirements().iter().find(|one| cluster.meeting(one) == nodes)
}
