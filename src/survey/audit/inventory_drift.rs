//! `inventory-drift`: podplace places by the inventory, so where that is wrong, pods will be too.

use std::collections::{BTreeMap, BTreeSet};

use crate::finding::{Finding, Id, Severity, listed, plural};
use crate::inventory::{Inventory, Node};
use crate::k8s::Taint;
use crate::k8s::well_known::{CONTROL_PLANE, MASTER};
use crate::settings::Settings;

const CORDONED: &str = "cordoned in the cluster, schedulable in the inventory";

/// One finding for each difference, with all the nodes that have it.
pub fn check(given: &Inventory, settings: &Settings, live: &[Node]) -> Vec<Finding> {
    let scope = Scope::new(given, settings);
    let mut found = BTreeMap::<String, Vec<&str>>::new();
    for node in &given.nodes {
        let differences = match find(live, &node.name) {
            Some(live) => scope.differences(node, live),
            None => vec!["in the inventory, but not in the cluster".to_owned()],
        };
        differences.into_iter().for_each(|what| found.entry(what).or_default().push(&node.name));
    }
    for node in live.iter().filter(|node| find(&given.nodes, &node.name).is_none()) {
        let what = "in the cluster, but not in the inventory".to_owned();
        found.entry(what).or_default().push(&node.name);
    }
    let finding = |(what, names): (String, Vec<&str>)| {
        let message = format!("{}: {what}", plural(names.len(), "node"));
        let finding = Finding::new(Id::InventoryDrift, message).detail(listed(names));
        // A cordon is a passing state.
        if what == CORDONED { finding.severity(Severity::Note) } else { finding }
    };
    found.into_iter().map(finding).collect()
}

/// The live nodes that are cordoned because the inventory declares them unschedulable.
pub fn lasting_cordons(given: &Inventory, live: &[Node]) -> impl Iterator<Item = usize> {
    let is_declared = |node: &Node| {
        given.installer.is_some() && find(&given.nodes, &node.name).is_some_and(|n| !n.schedulable)
    };
    (0..live.len()).filter(move |&at| !live[at].schedulable && is_declared(&live[at]))
}

fn find<'a>(nodes: &'a [Node], name: &str) -> Option<&'a Node> {
    nodes.binary_search_by(|node| node.name.as_str().cmp(name)).ok().map(|at| &nodes[at])
}

/// What an inventory can know. A node list knows all; Ansible, only the keys that it uses.
struct Scope<'a> {
    is_whole: bool,
    labels: BTreeSet<&'a str>,
    taints: BTreeSet<&'a str>,
}

impl<'a> Scope<'a> {
    fn new(given: &'a Inventory, settings: &'a Settings) -> Self {
        let selected =
            settings.selectors.values().flat_map(|selector| selector.value.requirements());
        let labels = given.nodes.iter().flat_map(|node| node.labels.keys());
        let labels = labels.chain(selected.map(|requirement| &requirement.key));
        let taints = given.nodes.iter().flat_map(|node| &node.taints);
        Self {
            is_whole: given.installer.is_none(),
            labels: labels.map(String::as_str).collect(),
            taints: taints.map(|taint| taint.key.as_str()).collect(),
        }
    }

    /// An Ansible inventory cannot tell which of the control plane's two taints its installer sets.
    fn has(&self, node: &Node, taint: &Taint) -> bool {
        let either = [CONTROL_PLANE, MASTER].map(Taint::no_schedule);
        let is_either = |taint: &Taint| !self.is_whole && either.contains(taint);
        node.taints.contains(taint)
            || is_either(taint)
                && self.taints.is_superset(&[CONTROL_PLANE, MASTER].into())
                && node.taints.iter().any(is_either)
    }

    fn differences(&self, given: &Node, live: &Node) -> Vec<String> {
        let mut found = Vec::new();
        // Every kubelet sets these, whether or not the inventory repeats them.
        let is_automatic =
            |key: &str| key.starts_with("kubernetes.io/") || key.starts_with("beta.kubernetes.io/");
        let is_known = |key: &&String| {
            !is_automatic(key) && (self.is_whole || self.labels.contains(key.as_str()))
        };
        let keys: BTreeSet<_> =
            given.labels.keys().chain(live.labels.keys().filter(is_known)).collect();
        for key in keys.into_iter().filter(|&key| given.labels.get(key) != live.labels.get(key)) {
            let [given, live] = [given, live]
                .map(|node| node.labels.get(key).map_or("unset".into(), |it| format!("{it:?}")));
            found.push(format!("label {key} is {given} in the inventory, {live} in the cluster"));
        }

        let is_compared = |taint: &&Taint| {
            !taint.is_passing() && (self.is_whole || self.taints.contains(taint.key.as_str()))
        };
        for (has, lacks, place) in [(given, live, "inventory"), (live, given, "cluster")] {
            let only = has.taints.iter().filter(is_compared).filter(|t| !self.has(lacks, t));
            found.extend(only.map(|taint| format!("taint {taint} is only in the {place}")));
        }

        match (given.schedulable, live.schedulable) {
            (true, false) => found.push(CORDONED.to_owned()),
            (false, true) if !self.is_whole => {
                found.push("unschedulable in the inventory, schedulable in the cluster".to_owned());
            }
            _ => {}
        }
        found
    }
}
