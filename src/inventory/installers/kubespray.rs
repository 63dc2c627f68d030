//! Kubespray, under its present group names and its old, hyphenated ones.

use super::Profile;
use super::cluster::{Cluster, label_dict};
use crate::finding::{Finding, Id, Location, Result};
use crate::inventory::Node;
use crate::inventory::ansible::{Host, Hosts, Var};
use crate::k8s::well_known::{CONTROL_PLANE, MASTER};
use crate::k8s::{Taint, Version};

const NODES: &[&str] =
    &["kube_control_plane", "kube_node", "calico_rr", "kube-master", "kube-node", "calico-rr"];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: &["kube_override_hostname", "kube_version", "node_labels", "node_taints"],
    recognises: |hosts| hosts.has_any(NODES),
    read,
};

pub fn add_run_time_groups(hosts: &mut Hosts, listing: Option<&Location>) {
    if let Some(at) = listing
        && hosts.has_any(NODES)
        && !hosts.has_any(&["k8s_cluster", "k8s-cluster"])
    {
        let message = "ansible-inventory leaves out any group_vars/k8s_cluster, because Kubespray \
            creates that group only while it runs";
        let help = "declare k8s_cluster, with the children kube_control_plane and kube_node";
        hosts.findings.push(Finding::new(Id::VariableIgnored, message).at(at.clone()).help(help));
    }
    hosts.group_by("kube_control_plane", &["kube-master"]);
    hosts.group_by("kube_node", &["kube-node"]);
    hosts.group_by("calico_rr", &["calico-rr"]);
    hosts.group_by("k8s_cluster", NODES);
}

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    let hosts: Vec<_> = hosts.in_any(NODES).collect();
    for host in &hosts {
        cluster.kube_version(host.var("kube_version"));
    }
    let version = cluster.variables.kube_version.as_ref().map_or(Version::DEFAULT, |v| v.value);
    for host in &hosts {
        let mut node = bare_node(host, version);
        node.rename(host.var("kube_override_hostname"))?;
        if let Some(var) = host.var("node_labels") {
            match label_dict(var)? {
                Some(labels) => node.labels.extend(labels),
                None => cluster.warn(skipped(var, "a dict")),
            }
        }
        if let Some(var) = host.var("node_taints") {
            match var.items()? {
                Some(items) if !items.iter().any(|item| is_record(*item)) => {
                    node.add_taints(Some(var))?;
                }
                _ => cluster.warn(skipped(var, "a list of key=value:Effect")),
            }
        }
        cluster.add(host, node)?;
    }
    Ok(())
}

/// kubeadm renamed `master` in steps: the new label came in 1.20, and the old one went in 1.24.
fn bare_node(host: &Host, version: Version) -> Node {
    let mut node = Node::new(host);
    let mut taints = Vec::new();
    if host.is_in(&["kube_control_plane"]) {
        let role = if version < Version::v1(24) { MASTER } else { CONTROL_PLANE };
        node.label(role, "");
        if version >= Version::v1(20) {
            node.label(CONTROL_PLANE, "");
        }
        taints.push(Taint::no_schedule(role));
    }
    if host.is_in(&["calico_rr"]) {
        taints.push(Taint::no_schedule("node-role.kubernetes.io/calico-rr"));
    }
    if !host.is_in(&["kube_node"]) {
        node.taints = taints;
    }
    node
}

/// A taint written as a Node has it: `{key: a, effect: NoSchedule}`.
fn is_record(item: Var) -> bool {
    item.value().get("key").is_some()
}

fn skipped(var: Var, shape: &str) -> Finding {
    let problem = format!("is ignored, because Kubespray takes only {shape}");
    let warning = var.warning(Id::VariableIgnored, &problem);
    if var.value().is_string() {
        warning.help("in an INI file, quote the whole value on a host line, but not under :vars")
    } else {
        warning
    }
}
