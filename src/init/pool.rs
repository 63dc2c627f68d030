//! Node pools, as the labels of clouds and installers show them.

use std::collections::BTreeMap;

use super::is_linux;
use crate::inventory::Node;
use crate::k8s::{Operator, Requirement};

/// Labels whose value is the name of a node's pool.
const POOL_KEYS: [&str; 6] = [
    "karpenter.sh/nodepool",
    "eks.amazonaws.com/nodegroup",
    "alpha.eksctl.io/nodegroup-name",
    "cloud.google.com/gke-nodepool",
    "kubernetes.azure.com/agentpool",
    "kops.k8s.io/instancegroup",
];
/// Words in the names of pools that may be meant for the platform.
const PLATFORM_WORDS: [&str; 6] = ["system", "platform", "addons", "tools", "ops", "core"];

/// The nodes that have one value of one label.
pub struct Pool<'a> {
    pub key: &'a str,
    pub name: &'a str,
    pub nodes: Vec<&'a Node>,
}

impl Pool<'_> {
    pub fn selector(&self) -> String {
        format!("{}={}", self.key, self.name)
    }

    /// Whether its name, or the taint that reserves a pool for add-ons, hints at the platform.
    pub fn is_likely_infra(&self) -> bool {
        let is_reserved = |node: &&Node| node.taints.iter().any(|t| t.key == "CriticalAddonsOnly");
        let is_system = |node: &&Node| {
            node.labels.get("kubernetes.azure.com/mode").is_some_and(|mode| mode == "system")
        };
        words(self.name).any(|word| PLATFORM_WORDS.contains(&word))
            || self.nodes.iter().all(is_reserved)
            || self.nodes.iter().all(is_system)
    }
}

/// The pools of these nodes, sorted.
pub fn all<'a>(nodes: &[&'a Node]) -> Vec<Pool<'a>> {
    grouped(nodes, label)
}

/// The selector and the nodes of the pools that are called infra, else of the only label such as
/// `role=infra`.
pub fn named_infra<'a>(nodes: &[&'a Node]) -> Option<(String, Vec<&'a Node>)> {
    let mut pools = all(nodes);
    pools.retain(|pool| words(pool.name).any(is_infra));
    let has_one_key = |pools: &[Pool<'_>]| pools.chunk_by(|a, b| a.key == b.key).count() == 1;
    if !has_one_key(&pools) {
        pools = grouped(nodes, |node| {
            let marks = |(_, value): &(&String, &String)| is_infra(value) && **value != node.name;
            node.labels.iter().find(marks).map(|(key, value)| (key.as_str(), value.as_str()))
        });
    }
    let names = Vec::from_iter(pools.iter().map(|pool| pool.name));
    let wanted = Requirement::new(pools.first()?.key, Operator::In, &names);
    let found = Vec::from_iter(nodes.iter().copied().filter(|node| wanted.matches(&node.labels)));
    (has_one_key(&pools) && found.iter().all(|node| is_linux(node)))
        .then(|| (wanted.to_string(), found))
}

fn grouped<'a>(
    nodes: &[&'a Node],
    label: impl Fn(&'a Node) -> Option<(&'a str, &'a str)>,
) -> Vec<Pool<'a>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (label, node) in nodes.iter().filter_map(|&node| Some((label(node)?, node))) {
        groups.entry(label).or_default().push(node);
    }
    groups.into_iter().map(|((key, name), nodes)| Pool { key, name, nodes }).collect()
}

fn label(node: &Node) -> Option<(&str, &str)> {
    let of_key = |key| Some((key, node.labels.get(key).filter(|name| !name.is_empty())?.as_str()));
    POOL_KEYS.into_iter().find_map(of_key)
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_ascii_alphabetic())
}

fn is_infra(word: &str) -> bool {
    matches!(word, "infra" | "infrastructure" | "infrapool")
}
