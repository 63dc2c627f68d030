//! Rancher Federal's `rke2-ansible`. Version 2 merges three configurations, and version 1 has one,
//! with a variable each for more labels, more taints and the name.

use super::cluster::Cluster;
use super::{Profile, kubelet, rancher};
use crate::finding::{Id, Result};
use crate::inventory::Node;
use crate::inventory::ansible::{Host, Hosts};

const NODES: &[&str] = &["rke2_servers", "rke2_agents"];
const CONFIGS: [&str; 3] = ["cluster_rke2_config", "group_rke2_config", "host_rke2_config"];
const OF_VERSION_2: &[&str] = &[CONFIGS[0], CONFIGS[1], CONFIGS[2], "rke2_install_version"];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: &[
        "cluster_rke2_config",
        "group_rke2_config",
        "host_rke2_config",
        "install_rke2_version",
        "node_labels",
        "node_name",
        "node_taints",
        "rke2_config",
        "rke2_install_version",
    ],
    recognises: |hosts| hosts.has_any(NODES),
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    let configure = if hosts.sets_any(OF_VERSION_2) { version_2 } else { version_1 };
    for host in hosts.in_any(NODES) {
        let mut node = rancher::node(&host, host.is_in(&["rke2_servers"]));
        configure(&mut node, &host, cluster)?;
        cluster.add(&host, node)?;
    }
    Ok(())
}

fn version_1(node: &mut Node, host: &Host, cluster: &mut Cluster) -> Result<()> {
    if let Some(config) = host.var("rke2_config") {
        rancher::configure(node, config, cluster)?;
    }
    match host.var("node_labels") {
        Some(var) if var.items()?.is_none() => {
            let problem = "is ignored, because rke2-federal takes only a list of key=value";
            cluster.warn(var.warning(Id::VariableIgnored, problem));
        }
        labels => kubelet::add_labels(node, labels, cluster)?,
    }
    if let Some(var) = host.var("node_taints") {
        node.add_taints(Some(var.part(&var.unquoted())))?;
    }
    cluster.kube_version(host.var("install_rke2_version"));
    node.rename(host.var("node_name"))
}

fn version_2(node: &mut Node, host: &Host, cluster: &mut Cluster) -> Result<()> {
    for config in CONFIGS.iter().filter_map(|name| host.var(name)) {
        let earlier = node.labels.clone();
        rancher::configure(node, config, cluster)?;
        // The role puts a host's list before its group's and the cluster's, and of two values for
        // one key the kubelet takes the last.
        for (key, value) in earlier {
            if node.labels.insert(key.clone(), value.clone()).is_some_and(|lost| lost != value) {
                let problem = format!("cannot change the label {key}: the wider {value:?} wins");
                let help = "set the label in one of the three configurations only";
                cluster.warn(config.warning(Id::VariableConflict, &problem).help(help));
            }
        }
    }
    // The role itself sets `rke2_config`, to the merger of the three.
    let is_merger = CONFIGS.iter().any(|name| host.var(name).is_some_and(rancher::mentions_a_key));
    let old = host.var("rke2_config").filter(|var| !is_merger && rancher::mentions_a_key(*var));
    for var in [old, host.var("node_labels"), host.var("node_taints")].into_iter().flatten() {
        let problem = "is ignored: it is of rke2-federal 1, and other variables are of version 2";
        cluster.warn(var.warning(Id::VariableIgnored, problem));
    }
    cluster.kube_version(host.var("rke2_install_version"));
    Ok(())
}
