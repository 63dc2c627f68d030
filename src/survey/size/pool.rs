//! Makes up a pool of like nodes for a role: like its smallest node, or else as its selector asks.

use super::{Question, Survive};
use crate::cluster::NodeSet;
use crate::inventory::{Growth, Inventory, Node};
use crate::k8s::well_known::{ARCH, HOSTNAME, OS, ZONE};
use crate::k8s::{Operator, Resource, Resources};
use crate::plan::Context;
use crate::roles::Role;
use crate::workload::Workload;

const DEFAULT_ZONES: usize = 3;
/// The kubelet's default.
const DEFAULT_PODS: u64 = 110;

pub struct Pool {
    /// What each node is like, but for its name and its zone.
    pub node: Node,
    /// The nodes are dealt to these in turn. Empty if they are in no zone.
    zones: Vec<String>,
    /// The kubelet of each node runs these.
    pub static_pods: Vec<Workload>,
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

        let cohorts = cx.any_snapshot.iter().flat_map(|snapshot| &snapshot.cohorts);
        let on_it =
            cohorts.filter(|it| it.owner.is_none() && it.nodes().any(|at| Some(at) == smallest));
        let (installer, variables) =
            cx.inventory.map(|it| (it.installer, it.variables.clone())).unwrap_or_default();
        Self {
            node: Node { schedulable: true, growth: Growth::None, ..node },
            zones,
            static_pods: on_it.map(|cohort| cohort.workload.clone()).collect(),
            inventory: Inventory { installer, variables, ..Inventory::default() },
        }
    }

    /// At least one.
    pub fn zones(&self) -> usize {
        self.zones.len().max(1)
    }

    pub fn of(&self, nodes: usize) -> Inventory {
        let mut inventory = self.inventory.clone();
        let mut zones = self.zones.iter().cycle();
        for at in 0..nodes {
            let mut node = Node { name: format!("new-node-{at:04}"), ..self.node.clone() };
            node.labels.insert(HOSTNAME.to_owned(), node.name.clone());
            node.labels.extend(zones.next().map(|zone| (ZONE.to_owned(), zone.clone())));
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
