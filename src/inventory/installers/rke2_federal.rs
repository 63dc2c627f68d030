//! Rancher Federal's `rke2-ansible`, which merges three configurations and joins their lists.

use super::cluster::Cluster;
use super::{Profile, rancher};
use crate::finding::Result;
use crate::inventory::ansible::Hosts;

const NODES: &[&str] = &["rke2_servers", "rke2_agents"];
const CONFIGS: [&str; 3] = ["cluster_rke2_config", "group_rke2_config", "host_rke2_config"];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: &[CONFIGS[0], CONFIGS[1], CONFIGS[2], "rke2_install_version"],
    recognises: |hosts| hosts.has_any(NODES),
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    for host in hosts.in_any(NODES) {
        let mut node = rancher::node(&host, host.is_in(&["rke2_servers"]));
        for config in CONFIGS.iter().filter_map(|name| host.var(name)) {
            rancher::configure(&mut node, config, cluster)?;
        }
        cluster.kube_version(host.var("rke2_install_version"));
        cluster.add(&host, node)?;
    }
    Ok(())
}
