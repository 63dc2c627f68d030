//! The policy's `groups`, for an installer that podplace does not know, and a draft of them.

use super::cluster::Cluster;
use super::group_names::{is_helper, mentions};
use super::plain;
use crate::finding::{Finding, Id, Result, nearest};
use crate::inventory::Node;
use crate::inventory::ansible::Hosts;
use crate::k8s::well_known::{CONTROL_PLANE, INFRA};
use crate::k8s::{Labels, Taint};

/// A group whose hosts are nodes, with what its installer gives them.
#[derive(Clone, Debug)]
pub struct NodeGroup {
    pub name: String,
    pub labels: Labels,
    pub taints: Vec<Taint>,
}

pub fn read(hosts: &Hosts, groups: &[NodeGroup], cluster: &mut Cluster) -> Result<()> {
    let names: Vec<_> = groups.iter().map(|group| group.name.as_str()).collect();
    cluster.groups = names.iter().map(|&name| name.to_owned()).collect();
    for name in names.iter().filter(|name| hosts.group(name).is_none()) {
        let message = format!("the policy's `groups` names {name}, which the inventory lacks");
        let meant = nearest(name, hosts.groups().map(|(name, _)| name));
        let help = meant.map(|meant| format!("help: did you mean {meant}?"));
        cluster.warn(Finding::new(Id::VariableMisspelled, message).details(help));
    }
    for host in hosts.in_any(&["all"]).filter(|host| host.is_in(&names)) {
        let mut node = Node::new(&host);
        for group in groups.iter().filter(|group| host.is_in(&[&group.name])) {
            for (key, value) in &group.labels {
                if node.labels.insert(key.clone(), value.clone()).is_some_and(|old| old != *value) {
                    let message = format!(
                        "the policy's `groups` give a host two values of {key}; that of {} wins",
                        group.name
                    );
                    cluster.warn(Finding::new(Id::VariableConflict, message));
                }
            }
            group.taints.iter().for_each(|taint| node.taint(taint.clone()));
        }
        plain::add(&host, node, cluster)?;
    }
    Ok(())
}

/// The lines of a `groups` block for this inventory. Empty if no group of it lists a host.
pub fn block(hosts: &Hosts) -> Vec<String> {
    let names = hosts.listing_groups();
    if names.iter().all(|name| *name == "ungrouped") {
        return Vec::new();
    }
    let entries = names.into_iter().filter(|name| !is_helper(name)).map(entry);
    std::iter::once("groups:".to_owned()).chain(entries).collect()
}

/// [`block`] as the last lines of a finding.
pub fn advice(hosts: &Hosts) -> Vec<String> {
    let mut lines = block(hosts);
    if !lines.is_empty() {
        let help = "help: or put this in a policy, with the labels and taints that your nodes get:";
        lines.insert(0, help.to_owned());
    }
    lines
}

fn entry(name: &str) -> String {
    let body = if mentions(name, "control controller controlplane cp master") {
        format!(r#"{{labels: {{{CONTROL_PLANE}: ""}}}}"#)
    } else if mentions(name, "infra") {
        format!(r#"{{labels: {{{INFRA}: ""}}}}"#)
    } else {
        "{}".to_owned()
    };
    // Quoted, since a group may be called `on` or `2024`.
    format!("  {}: {body}", serde_json::Value::from(name))
}
