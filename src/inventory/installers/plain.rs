//! An inventory of no known installer: hosts are nodes, with just the labels and taints it gives.

use super::Profile;
use super::cluster::{Cluster, label_dict};
use crate::finding::Result;
use crate::inventory::Node;
use crate::inventory::ansible::{Host, Hosts};

pub const VARIABLES: &[&str] = &["node_labels", "node_taints"];
pub const CONNECTION: &str = "ansible_connection";
const NOT_NODES: &[&str] = &["bastion", "etcd", "lb", "nfs", "storages"];

pub const PROFILE: Profile = Profile {
    groups: &["all"],
    variables: &[CONNECTION, "kube_version", VARIABLES[0], VARIABLES[1]],
    recognises: |hosts| hosts.sets_any(VARIABLES),
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    for host in hosts.in_any(&["all"]).filter(is_node) {
        add(&host, Node::new(&host), cluster)?;
    }
    Ok(())
}

/// `localhost` is listed for the plays that run on the controller.
pub fn is_node(host: &Host) -> bool {
    !host.is_only_in(NOT_NODES) && host.name != "localhost"
}

/// Adds the node, with the labels and taints of its host's variables.
pub fn add(host: &Host, mut node: Node, cluster: &mut Cluster) -> Result<()> {
    if let Some(var) = host.var("node_labels") {
        let value = var.unquoted();
        let var = var.part(&value);
        match label_dict(var)? {
            Some(labels) => node.labels.extend(labels),
            None => node.add_labels(Some(var))?,
        }
    }
    if let Some(var) = host.var("node_taints") {
        node.add_taints(Some(var.part(&var.unquoted())))?;
    }
    cluster.kube_version(host.var("kube_version"));
    cluster.add(host, node)
}
