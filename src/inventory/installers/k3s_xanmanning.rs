//! The role `xanmanning.k3s` of PyratLabs. It has no groups: it sets up the hosts of its play.

use serde_json::Map;

use super::cluster::{Cluster, is_true};
use super::{Profile, likely_nodes, rancher};
use crate::finding::Result;
use crate::inventory::ansible::{Host, Hosts, Var};

const CONTROL_NODE: &str = "k3s_control_node";

pub const PROFILE: Profile = Profile {
    groups: &["all"],
    variables: &[CONTROL_NODE, "k3s_agent", "k3s_release_version", "k3s_server"],
    recognises: |hosts| hosts.sets_any(&[CONTROL_NODE]),
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    let mut members = likely_nodes::of(hosts).hosts;
    for host in hosts.in_any(&["all"]) {
        let is_server = is_true(host.var(CONTROL_NODE))?;
        if !members.remove(host.name) && !is_server {
            continue;
        }
        let mut node = rancher::node(&host, is_server);
        // A server reads both, and a key of the agent's replaces the server's.
        let server = host.var("k3s_server").filter(|_| is_server);
        let configs = [server, host.var("k3s_agent")].into_iter().flatten();
        let configs = Vec::from_iter(configs.filter(|var| rancher::mentions_a_key(*var)));
        if let Some(last) = configs.last() {
            let mut merged = Map::new();
            for var in &configs {
                let entries = var.entries()?.ok_or_else(|| var.invalid("needs a dict"))?;
                merged
                    .extend(entries.iter().map(|(key, it)| (key.to_string(), it.value().clone())));
            }
            rancher::configure(&mut node, last.part(&merged.into()), cluster)?;
        }
        cluster.kube_version(release(&host));
        cluster.add(&host, node)?;
    }
    Ok(())
}

/// It may name a channel, such as `stable`.
fn release<'a>(host: &Host<'a>) -> Option<Var<'a>> {
    host.var("k3s_release_version")
        .filter(|var| var.value().as_str().is_some_and(|it| it.contains('.')))
}
