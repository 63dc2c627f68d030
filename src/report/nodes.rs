//! What `podplace nodes` prints: the nodes as podplace sees them, and each role's share.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Screen, bars, json, printable};
use crate::cluster::{Cluster, count, minus};
use crate::finding::plural;
use crate::inventory::{Inventory, LeftOut};
use crate::k8s::Taint;
use crate::k8s::well_known::INFRA as INFRA_TAINT;
use crate::plan::Context;
use crate::policy::{INFRA, WORKER};
use crate::roles::Roles;

/// For a file or a pipe.
const WIDTH: u16 = 80;

#[derive(Serialize)]
struct Entry<'a> {
    labels: BTreeMap<&'a String, &'a String>,
    taints: &'a [Taint],
    schedulable: bool,
    roles: Vec<&'a str>,
}

fn entries<'a>(cluster: &Cluster<'a>, roles: &'a Roles) -> BTreeMap<&'a str, Entry<'a>> {
    let entry = |(at, node): (usize, &'a crate::inventory::Node)| {
        let roles = roles.of_node(at).collect();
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
    cx: &Context<'_>,
    inventory: &Inventory,
    cluster: &Cluster<'_>,
) -> String {
    let (roles, settings) = (&cx.roles, cx.settings);
    let screen = Screen { width: Some(screen.width.unwrap_or(WIDTH)), ..screen };
    let by_role = roles.iter().filter(|role| !role.is_agent()).map(|role| {
        let nodes = role.nodes.as_ref().map_or(0, count);
        let source = role.source.clone().unwrap_or_else(|| "default".to_owned());
        [role.name.clone(), nodes.to_string(), role.definition(), source].map(|c| vec![c]).into()
    });
    let source = match (inventory.installer, cx.snapshot()) {
        (Some(installer), _) => format!("Installer: {installer}"),
        (None, Some(_)) => "Source: a snapshot".to_owned(),
        (None, None) => "Source: a node list".to_owned(),
    };
    let known = match &settings.kube_version_source {
        Some(source) if source.starts_with("--") => format!("given by {source}"),
        Some(source) if source.starts_with("the kubelet") => "read from the oldest kubelet".into(),
        Some(source) => {
            format!("read from {}", printable(source.split(" (").next().unwrap_or(source)))
        }
        None => "assumed; --kube-version sets it".to_owned(),
    };
    format!(
        "{}\n{source}\nKubernetes: {}, {known}\n\n{}{}{}{}",
        screen.table(&["ROLE", "NODES", "SELECTOR", "FROM"], by_role),
        settings.kube_version,
        bars::chart(cx, cluster).map(|chart| chart + "\n").unwrap_or_default(),
        labels(screen, cluster, roles),
        left_out(screen, &inventory.left_out),
        taint_advice(cluster, roles).unwrap_or_default(),
    )
}

/// With many nodes, those that have the same roles and taints share a row, with the labels that
/// they share.
fn labels(screen: Screen, cluster: &Cluster<'_>, roles: &Roles) -> String {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for (name, entry) in entries(cluster, roles) {
        let apart = (cluster.nodes.len() <= bars::NODES_SHOWN).then_some(name);
        alike
            .entry((apart, entry.roles, entry.taints, entry.schedulable))
            .or_default()
            .push((name, entry.labels));
    }
    let rows = alike.into_iter().map(|((_, roles, taints, schedulable), nodes)| {
        let (first, labels) = &nodes[0];
        let name = if nodes.len() == 1 { (*first).to_owned() } else { plural(nodes.len(), "node") };
        let shared = labels
            .iter()
            .filter(|(key, value)| nodes.iter().all(|(_, its)| its.get(*key) == Some(value)));
        let closed = (!schedulable).then(|| "(unschedulable)".to_owned());
        let taints = taints.iter().map(|taint| format!("taint {taint}")).chain(closed);
        vec![
            vec![name],
            Vec::from_iter((!roles.is_empty()).then(|| roles.join(", "))),
            shared.map(|(key, value)| format!("{key}={value}")).chain(taints).collect(),
        ]
    });
    screen.table(&["NODE", "ROLES", "LABELS AND TAINTS"], rows)
}

fn left_out(screen: Screen, LeftOut { hosts, reason }: &LeftOut) -> String {
    if hosts.is_empty() {
        return String::new();
    }
    let rows = hosts.iter().map(|(name, groups)| vec![vec![name.clone()], vec![groups.join(", ")]]);
    let table = screen.table(&["HOST", "GROUPS"], rows);
    format!("\nThese hosts are not nodes, since {}:\n\n{table}", printable(reason))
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
        "\n{} of the infra nodes {} no taint. podplace keeps off them only the pods\n\
         that pass through it; only a taint stops the others. What podplace puts there\n\
         tolerates this one:\n\n",
        count(&open),
        if count(&open) == 1 { "has" } else { "have" },
    );
    for selector in &infra.selectors {
        let selector = selector.to_string();
        let selector = printable(&shlex::try_quote(&selector).ok()?).into_owned();
        text += &format!(
            "  kubectl taint nodes -l {selector} \\\n    {INFRA_TAINT}:NoSchedule --overwrite\n"
        );
    }
    text += "\nIt also keeps off the DaemonSets that do not tolerate it. Before you taint, give\n\
             the role agent to those that the infra nodes need, such as log, storage and\n\
             load-balancer agents.\n";
    Some(text)
}
