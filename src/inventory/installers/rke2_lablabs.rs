//! The RKE2 role of Labyrinth Labs, `lablabs.rke2`.

use super::cluster::Cluster;
use super::{Profile, rancher};
use crate::finding::Result;
use crate::inventory::ansible::Hosts;

const NODES: &[&str] = &["masters", "workers"];
const VARIABLES: &[&str] = &[
    "k8s_node_label",
    "rke2_agent_node_taints",
    "rke2_node_name",
    "rke2_server_node_taints",
    "rke2_type",
    "rke2_version",
];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: VARIABLES,
    recognises: |hosts| hosts.sets_any(VARIABLES),
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    for host in hosts.in_any(NODES) {
        let is_server = host.is_in(&["masters"]);
        let taints = if is_server { "rke2_server_node_taints" } else { "rke2_agent_node_taints" };
        let mut node = rancher::node(&host, is_server);
        node.rename(host.var("rke2_node_name"))?;
        node.add_labels(host.var("k8s_node_label"))?;
        node.add_taints(host.var(taints))?;
        cluster.kube_version(host.var("rke2_version"));
        cluster.add(&host, node)?;
    }
    Ok(())
}
