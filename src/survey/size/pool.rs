//! Makes up a pool of like nodes for a role: like its smallest node, or else as its selector asks.

use std::sync::Arc;

use super::{Question, Survive};
use crate::cluster::{Cluster, NodeSet};
use crate::inventory::{Growth, Inventory, Node};
use crate::k8s::well_known::{ARCH, HOSTNAME, OS, ZONE};
use crate::k8s::{Operator, Resource, Resources};
use crate::plan::Context;
use crate::roles::Role;
use crate::schedule;
use crate::workload::{Volume, Workload};

const DEFAULT_ZONES: usize = 3;
/// The kubelet's default.
const DEFAULT_PODS: u64 = 110;

pub struct Pool {
    /// What each node is like, but for its name and its zone.
    pub node: Node,
    /// The nodes are dealt to these in turn. Empty if they are in no zone.
    zones: Vec<String>,
    /// The position of the node that they are like, if there is one.
    model: Option<usize>,
    /// Every zone of the cluster.
    known_zones: Vec<String>,
    /// Whether the user has said how many zones there are.
    has_fixed_zones: bool,
    /// Without nodes.
    inventory: Inventory,
}

impl Pool {
    pub fn new(cx: &Context<'_>, role: &Role, question: &Question<'_>) -> Self {
        let nodes = cx.inventory.map_or(&[][..], |inventory| &inventory.nodes);
        let own = Vec::from_iter(role.nodes.iter().flat_map(NodeSet::ones));
        let smallest = own.iter().copied().min_by_key(|&at| size_of(&nodes[at]));
        let mut node =
            smallest.map_or_else(|| as_selected(role, nodes.first()), |at| nodes[at].clone());
        node.taints.retain(|taint| !taint.is_passing());
        node.allocatable = question.node.clone().or(&node.allocatable);
        if !node.allocatable.is_empty() {
            node.allocatable = node.allocatable.or(&Resources::of_pods(DEFAULT_PODS));
        }

        let mut zones =
            Vec::from_iter(own.iter().filter_map(|&at| nodes[at].labels.get(ZONE).cloned()));
        zones.sort();
        zones.dedup();
        let is_free = question.survive == Survive::Zone || smallest.is_none();
        let wanted = question.zones.unwrap_or(if is_free { DEFAULT_ZONES } else { zones.len() });
        zones.truncate(wanted);
        zones.extend((zones.len()..wanted).map(|at| format!("new-zone-{at}")));

        let known_zones = cx
            .cluster
            .iter()
            .flat_map(|it| it.values(ZONE))
            .map(|(zone, _)| zone.to_owned())
            .collect();
        let (installer, variables) =
            cx.inventory.map(|it| (it.installer, it.variables.clone())).unwrap_or_default();
        Self {
            node: Node { schedulable: true, growth: Growth::None, ..node },
            zones,
            model: smallest,
            known_zones,
            has_fixed_zones: question.zones.is_some(),
            inventory: Inventory { installer, variables, ..Inventory::default() },
        }
    }

    /// At least one.
    pub fn zones(&self) -> usize {
        self.zones.len().max(1)
    }

    pub fn of(&self, nodes: usize) -> Inventory {
        self.over(&self.zones, nodes)
    }

    pub fn static_pods(&self, cx: &Context<'_>) -> Vec<Workload> {
        let cohorts = cx.any_snapshot.iter().flat_map(|snapshot| &snapshot.cohorts);
        let on_it =
            cohorts.filter(|it| it.owner.is_none() && it.nodes().any(|at| Some(at) == self.model));
        on_it.map(|cohort| cohort.workload.clone()).collect()
    }

    /// Those of the volumes that exist, and that a new node can reach in some zones only. The pool
    /// gets such a zone for each. A volume on a node of its own cannot follow, and so is not counted.
    pub fn take_zonal(&mut self, volumes: &[Arc<Volume>]) -> Vec<Arc<Volume>> {
        let mut zonal = Vec::new();
        for volume in volumes.iter().filter(|it| it.exists()) {
            let one_a_zone = self.over(&self.known_zones, self.known_zones.len());
            let reaching = schedule::nodes_of_volume(&Cluster::new(&one_a_zone), volume);
            let zones = Vec::from_iter(reaching.ones().map(|at| &self.known_zones[at]));
            if zones.is_empty() || reaching.is_full() {
                continue;
            }
            if !zones.iter().any(|it| self.zones.contains(it)) {
                match self.zones.iter().position(|it| !self.known_zones.contains(it)) {
                    Some(made_up) => self.zones[made_up].clone_from(zones[0]),
                    None if self.has_fixed_zones => {}
                    None => self.zones.push(zones[0].clone()),
                }
            }
            zonal.push(Arc::clone(volume));
        }
        zonal
    }

    fn over(&self, zones: &[String], nodes: usize) -> Inventory {
        let (mut inventory, mut zones) = (self.inventory.clone(), zones.iter().cycle());
        for at in 0..nodes {
            let mut node = Node { name: format!("new-node-{at:04}"), ..self.node.clone() };
            // A storage driver repeats the node's name or its zone in labels of its own.
            for (key, value) in [(HOSTNAME, Some(&node.name)), (ZONE, zones.next())] {
                let Some(value) = value else { continue };
                for (other, _) in self
                    .node
                    .labels
                    .iter()
                    .filter(|it| it.0.contains('/') && Some(it.1) == self.node.labels.get(key))
                {
                    node.labels.insert(other.clone(), value.clone());
                }
                node.labels.insert(key.to_owned(), value.clone());
            }
            inventory.nodes.push(node);
        }
        inventory
    }
}

/// Goes on from "3 nodes".
pub fn describe(allocatable: &Resources) -> String {
    let shown = [Resource::Cpu, Resource::Memory].into_iter().filter_map(|resource| {
        Some(format!("{} {}", resource.name(), resource.show(allocatable.get(&resource)?)))
    });
    match Vec::from_iter(shown).join(" and ") {
        size if size.is_empty() => size,
        size => format!(" with {size}"),
    }
}

/// A node of unknown size counts as the largest.
fn size_of(node: &Node) -> [u64; 2] {
    [Resource::Cpu, Resource::Memory].map(|it| node.allocatable.get(&it).unwrap_or(u64::MAX))
}

/// A Linux node with the labels of the role's selector, and the architecture of an `other` node.
fn as_selected(role: &Role, other: Option<&Node>) -> Node {
    let mut node = Node::default();
    let arch = other.and_then(|it| it.labels.get(ARCH[0])).map_or("amd64", String::as_str);
    for (keys, value) in [(OS, "linux"), (ARCH, arch)] {
        for key in keys {
            node.labels.insert(key.to_owned(), value.to_owned());
        }
    }
    for wanted in role.selectors.iter().take(1).flat_map(|it| it.requirements()) {
        if matches!(wanted.operator, Operator::In | Operator::Exists) {
            node.labels
                .insert(wanted.key.clone(), wanted.values.first().cloned().unwrap_or_default());
        }
    }
    node
}
