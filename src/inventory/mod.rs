//! The cluster's nodes, as a kubectl node list or an Ansible inventory gives them.

mod ansible;
mod format;
mod growth;
mod installers;
mod joining;
mod load;
mod node_list;

pub use growth::Growth;
pub use installers::{
    Installer, InstallerChoice, LeftOut, NodeGroup, placing_variable_names, run_time_groups,
    variable_names,
};
pub use load::{InventoryFiles, would_find};
pub use node_list::ListedNode;

use crate::finding::{Finding, Id, Location, Sourced};
use crate::k8s::{Labels, Resources, Selector, Taint, Version};

const MAX_HOSTS: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub name: String,
    /// Only what the inventory says or the installer adds; nothing is assumed here.
    pub labels: Labels,
    /// Those of passing states too.
    pub taints: Vec<Taint>,
    /// False if cordoned in a node list, or declared unschedulable in an Ansible inventory.
    pub schedulable: bool,
    /// Empty if its size is unknown.
    pub allocatable: Resources,
    pub growth: Growth,
}

#[derive(Clone, Debug, Default)]
pub struct Inventory {
    /// Sorted by name, and never empty.
    pub nodes: Vec<Node>,
    /// `None` for a node list, which holds all of a node's labels and its passing states.
    pub installer: Option<Installer>,
    pub variables: Variables,
    /// The hosts of an Ansible inventory that are no nodes.
    pub left_out: LeftOut,
    pub findings: Vec<Finding>,
}

/// What an inventory says beyond its nodes. A selector is here only if the user wrote it.
#[derive(Clone, Debug, Default)]
pub struct Variables {
    pub kube_version: Option<Sourced<Version>>,
    /// Whether the control plane may have the old label `master` in place of today's.
    pub may_have_master_label: bool,
    pub infra_selector: Option<Sourced<Selector>>,
    pub router_selector: Option<Sourced<Selector>>,
    pub registry_selector: Option<Sourced<Selector>>,
    pub router_replicas: Option<Sourced<u32>>,
    /// OpenShift 3's selector for projects that have none, the installer's default included.
    pub project_selector: Option<Sourced<Selector>>,
}

fn too_many_hosts(at: &Location) -> Box<Finding> {
    let message = "the inventory is over the limit of 100,000 hosts";
    Finding::new(Id::LimitExceeded, message).at(at.clone()).into()
}

#[cfg(test)]
mod tests;
