//! Kubespray, under its present group names and its old, hyphenated ones.

use super::cluster::{Cluster, is_true, label_dict, terms};
use super::{Profile, RunTimeGroup, kubeadm_ha, kubeasz, kubelet};
use crate::finding::{Finding, Id, Location, Result};
use crate::inventory::Node;
use crate::inventory::ansible::{Host, Hosts, Var};
use crate::k8s::well_known::{CONTROL_PLANE, MASTER};
use crate::k8s::{Taint, Version};

const NODES: &[&str] =
    &["kube_control_plane", "kube_node", "calico_rr", "kube-master", "kube-node", "calico-rr"];

const GPU: &str = "nvidia.com/gpu";

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: &[
        "kube_override_hostname",
        "kube_version",
        "kubelet_custom_flags",
        "node_labels",
        "node_taints",
        "nvidia_accelerator_enabled",
        "nvidia_gpu_nodes",
    ],
    recognises: |hosts| {
        hosts.has_any(NODES)
            && ![kubeasz::PROFILE, kubeadm_ha::PROFILE].iter().any(|like| (like.recognises)(hosts))
    },
    read,
};

pub const RUN_TIME_GROUPS: &[RunTimeGroup] = &[
    RunTimeGroup { name: "kube_control_plane", from: &["kube-master"] },
    RunTimeGroup { name: "kube_node", from: &["kube-node"] },
    RunTimeGroup { name: "calico_rr", from: &["calico-rr"] },
    RunTimeGroup { name: "k8s_cluster", from: NODES },
];

pub fn check_listing(hosts: &mut Hosts, at: &Location) {
    if hosts.has_any(NODES) && !hosts.has_any(&["k8s_cluster", "k8s-cluster"]) {
        let message = "ansible-inventory leaves out any group_vars/k8s_cluster, because Kubespray \
            creates that group only while it runs";
        let help = "declare k8s_cluster, with the children kube_control_plane and kube_node";
        hosts.findings.push(Finding::new(Id::VariableIgnored, message).at(at.clone()).help(help));
    }
}

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    let hosts: Vec<_> = hosts.in_any(NODES).collect();
    for host in &hosts {
        cluster.kube_version(host.var("kube_version"));
    }
    let version = cluster.variables.kube_version.as_ref().map_or(Version::DEFAULT, |v| v.value);
    // The old names of the groups go back to before the label `control-plane`.
    let may_be_old = cluster.variables.kube_version.is_none()
        && hosts.iter().any(|it| it.is_in(&["kube-master"]));
    cluster.variables.may_have_master_label = may_be_old;
    for host in &hosts {
        let mut node = bare_node(host, version);
        if may_be_old && node.taints.contains(&Taint::no_schedule(CONTROL_PLANE)) {
            node.taint(Taint::no_schedule(MASTER));
        }
        node.rename(host.var("kube_override_hostname"))?;
        kubelet::add_flags(&mut node, host.var("kubelet_custom_flags"), cluster)?;
        match has_gpu(host) {
            Ok(true) => {
                node.label(GPU, "true");
                node.taint(Taint::no_schedule(GPU));
            }
            Ok(false) => {}
            Err(error) => {
                let message = "the label and taint of nvidia_gpu_nodes are left out";
                let warning = Finding::new(Id::VariableIgnored, message).detail(error.headline());
                cluster.warn(warning.details(error.details));
            }
        }
        if let Some(var) = host.var("node_labels") {
            match label_dict(var)? {
                Some(labels) => node.labels.extend(labels),
                None => cluster.warn(skipped(var, "a dict", "{'key': 'value'}")),
            }
        }
        if let Some(var) = host.var("node_taints") {
            match var.items()? {
                Some(items) if !items.iter().any(|item| is_record(*item)) => {
                    node.add_taints(Some(var))?;
                }
                _ => cluster.warn(skipped(var, "a list", "['key=value:NoSchedule']")),
            }
        }
        cluster.add(host, node)?;
    }
    Ok(())
}

fn has_gpu(host: &Host) -> Result<bool> {
    let Some(var) = host.var("nvidia_gpu_nodes") else { return Ok(false) };
    Ok(is_true(host.var("nvidia_accelerator_enabled"))?
        && terms(var.part(&var.unquoted()))?.iter().any(|name| name == host.name))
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
        // Kubespray 2.20 to 2.23 still set the old taint, and no inventory names its release.
        if (Version::v1(24)..=Version::v1(27)).contains(&version) {
            taints.push(Taint::no_schedule(MASTER));
        }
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

fn skipped(var: Var, shape: &str, example: &str) -> Finding {
    let problem = format!("is ignored, because Kubespray takes only {shape} such as {example}");
    let warning = var.warning(Id::VariableIgnored, &problem);
    if var.value().is_string() {
        warning.help(
            "in an INI file it is Python (True, not true), in outer quotes on a host line only",
        )
    } else {
        warning
    }
}
