//! Draws how much of each role's and each node's CPU and memory is requested.

use std::collections::BTreeMap;

use super::printable;
use crate::cluster::load::{Amounts, Load};
use crate::cluster::{Cluster, NodeSet, count};
use crate::finding::plural;
use crate::k8s::well_known::ZONE;
use crate::plan::Context;

/// With more nodes than these, a zone has a row for each combination of roles, and its fullest node.
pub const NODES_SHOWN: usize = 40;
/// These make a row of 79 columns.
const LABEL: usize = 39;
const BAR: i128 = 12;

/// `None` without a snapshot, or where nodes have no size.
pub fn chart(cx: &Context<'_>, cluster: &Cluster<'_>) -> Option<String> {
    let load = Load::new(cluster, Some(cx.snapshot()?));
    let shares = |nodes: &NodeSet| Some(percents(load.requested(nodes)?, load.allocatable(nodes)?));
    let row = |label: String, nodes: &NodeSet| Some(row(&label, shares(nodes)?));
    let roles = cx.roles.iter().filter(|role| !role.is_agent());
    let of_roles: String =
        roles.filter_map(|role| row(role.name.clone(), role.nodes.as_ref()?)).collect();
    if of_roles.is_empty() {
        return None;
    }

    let mut zones = BTreeMap::<_, BTreeMap<_, NodeSet>>::new();
    for (at, node) in cluster.nodes.iter().enumerate() {
        let roles = cx.roles.of_node(at).collect::<Vec<_>>().join(", ");
        let apart = (cluster.nodes.len() <= NODES_SHOWN).then_some(at);
        zones
            .entry(node.labels.get(ZONE))
            .or_default()
            .entry((roles, apart))
            .or_insert_with(|| cluster.none())
            .insert(at);
    }
    let alone = |at: usize| NodeSet::from_iter([at]);
    let mut text = header() + &of_roles;
    for (zone, rows) in zones {
        let name = zone.map_or("No zone".to_owned(), |zone| format!("Zone {}", printable(zone)));
        text += &format!("\n{}\n", shorten(&name, 2 * LABEL));
        for ((roles, _), nodes) in rows {
            let fullest =
                nodes.ones().max_by_key(|&at| shares(&alone(at)).map(|it| it[0].max(it[1])))?;
            let (name, roles) =
                (&cluster.nodes[fullest].name, if roles.is_empty() { "no role" } else { &roles });
            if count(&nodes) == 1 {
                text.extend(row(
                    format!("  {} ({roles})", shorten(name, LABEL - 5 - roles.len().min(14))),
                    &nodes,
                ));
            } else {
                text.extend(row(format!("  {} ({roles})", plural(count(&nodes), "node")), &nodes));
                text.extend(row(format!("    fullest: {name}"), &alone(fullest)));
            }
        }
    }
    Some(text)
}

pub fn header() -> String {
    format!("{:LABEL$} {:19} MEMORY\n", "REQUESTED", "CPU")
}

/// Rounded to the nearest. Nothing is requested of what is not known to be there.
pub fn percents(requested: Amounts, allocatable: Amounts) -> Amounts {
    [0, 1].map(|it| (requested[it] * 200).checked_div(allocatable[it]).map_or(0, |it| (it + 1) / 2))
}

pub fn row(label: &str, percents: Amounts) -> String {
    let bar = |percent: i128| {
        let filled = ((percent * BAR + 50) / 100).clamp(0, BAR) as usize;
        format!("[{:.<width$}] {:3}%", "#".repeat(filled), percent.min(999), width = BAR as usize)
    };
    format!(
        "{:LABEL$} {} {}\n",
        shorten(&printable(label), LABEL),
        bar(percents[0]),
        bar(percents[1])
    )
}

/// Cuts out the middle, since the names of nodes differ at either end.
fn shorten(text: &str, most: usize) -> String {
    let all: Vec<char> = text.chars().collect();
    if all.len() <= most {
        return text.to_owned();
    }
    let (head, tail) = ((most - 1) / 2, (most - 2) / 2);
    all[..head].iter().chain(&['.', '.']).chain(&all[all.len() - tail..]).collect()
}
