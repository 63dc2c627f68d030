//! What `podplace nodes` prints: the nodes as podplace sees them, and each role's share.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Screen, json, printable};
use crate::cluster::{Cluster, count, minus};
use crate::inventory::{Inventory, LeftOut};
use crate::k8s::well_known::INFRA as INFRA_TAINT;
use crate::k8s::{Taint, Version};
use crate::policy::{INFRA, WORKER};
use crate::rules::Roles;

#[derive(Serialize)]
struct Entry<'a> {
    labels: BTreeMap<&'a String, &'a String>,
    taints: &'a [Taint],
    schedulable: bool,
    roles: Vec<&'a str>,
}

fn entries<'a>(cluster: &Cluster<'a>, roles: &'a Roles) -> BTreeMap<&'a str, Entry<'a>> {
    let entry = |(at, node): (usize, &'a crate::inventory::Node)| {
        let own = roles.iter().filter(|role| role.nodes.as_ref().is_some_and(|n| n.contains(at)));
        let roles = own.map(|role| role.name.as_str()).collect();
        let (labels, taints, schedulable) =
            (node.labels.iter().collect(), &node.taints, node.schedulable);
        (node.name.as_str(), Entry { labels, taints, schedulable, roles })
    };
    cluster.nodes.iter().enumerate().map(entry).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listing<'a> {
    nodes: BTreeMap<&'a str, Entry<'a>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    left_out: BTreeMap<&'a str, serde_json::Value>,
}

pub fn json(inventory: &Inventory, cluster: &Cluster<'_>, roles: &Roles) -> String {
    let LeftOut { hosts, reason } = &inventory.left_out;
    let left_out = hosts.iter().map(|(name, groups)| {
        (name.as_str(), serde_json::json!({"groups": groups, "reason": reason}))
    });
    json::render(&Listing { nodes: entries(cluster, roles), left_out: left_out.collect() })
}

pub fn text(
    screen: Screen,
    inventory: &Inventory,
    version: Version,
    cluster: &Cluster<'_>,
    roles: &Roles,
) -> String {
    let source = match inventory.installer {
        Some(installer) => format!("Installer: {installer}"),
        None => "Source: a node list".to_owned(),
    };
    let nodes = entries(cluster, roles).into_iter().map(|(name, entry)| {
        let closed = (!entry.schedulable).then(|| "(unschedulable)".to_owned());
        vec![
            vec![name.to_owned()],
            Vec::from_iter((!entry.roles.is_empty()).then(|| entry.roles.join(", "))),
            entry.labels.iter().map(|(key, value)| format!("{key}={value}")).collect(),
            entry.taints.iter().map(Taint::to_string).chain(closed).collect(),
        ]
    });
    let by_role = roles.iter().filter(|role| !role.is_agent()).map(|role| {
        let nodes = role.nodes.as_ref().map_or(0, count);
        let source = role.source.clone().unwrap_or_else(|| "default".to_owned());
        [role.name.clone(), nodes.to_string(), role.definition(), source].map(|c| vec![c]).into()
    });
    format!(
        "{source}\nKubernetes: {version}\n\n{}{}\n{}{}{}",
        screen.table(&["NODE", "ROLES", "LABELS", "TAINTS"], nodes),
        left_out(screen, &inventory.left_out),
        screen.table(&["ROLE", "NODES", "SELECTOR", "FROM"], by_role),
        taint_advice(cluster, roles).unwrap_or_default(),
        groups_advice(&inventory.suggested_groups),
    )
}

fn left_out(screen: Screen, LeftOut { hosts, reason }: &LeftOut) -> String {
    if hosts.is_empty() {
        return String::new();
    }
    let rows = hosts.iter().map(|(name, groups)| vec![vec![name.clone()], vec![groups.join(", ")]]);
    let table = screen.table(&["HOST", "GROUPS"], rows);
    format!("\nThese hosts are not nodes, since {}:\n\n{table}", printable(reason))
}

fn groups_advice(block: &[String]) -> String {
    if block.is_empty() {
        return String::new();
    }
    let lines: String = block.iter().map(|line| format!("{}\n", printable(line))).collect();
    format!(
        "\nNo node has a label, and the groups are those of no known installer. Put this in a\n\
         policy, with the labels and taints that your nodes get:\n\n{lines}"
    )
}

fn taint_advice(cluster: &Cluster<'_>, roles: &Roles) -> Option<String> {
    let (infra, worker) = (roles.get(INFRA)?, roles.get(WORKER)?);
    let repelling = cluster.taints().filter(|(taint, _)| taint.repels());
    let open = repelling.fold(infra.nodes.clone()?, |open, (_, with)| minus(open, with));
    let is_dedicated = worker.avoids.contains(&infra.name) && !worker.nodes.as_ref()?.is_clear();
    if open.is_clear() || !is_dedicated {
        return None;
    }
    let mut text = format!(
        "\n{} of the infra nodes {} no taint. podplace keeps off them only the pods that pass\n\
         through it; only a taint stops the others. What podplace puts there tolerates this one:\n\n",
        count(&open),
        if count(&open) == 1 { "has" } else { "have" },
    );
    for selector in &infra.selectors {
        let selector = selector.to_string();
        let selector = printable(&shlex::try_quote(&selector).ok()?).into_owned();
        text +=
            &format!("  kubectl taint nodes -l {selector} {INFRA_TAINT}:NoSchedule --overwrite\n");
    }
    text += "\nIt also keeps off the DaemonSets that do not tolerate it. Before you taint, give the role\n\
             agent to those that the infra nodes need, such as log, storage and load-balancer agents.\n";
    Some(text)
}
