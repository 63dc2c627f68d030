//! The policy's `groups`, for an installer that podplace does not know, and a draft of them.

use super::cluster::Cluster;
use super::group_names::{is_control_plane, is_helper, mentions};
use super::{likely_nodes, plain};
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

/// The last lines of a finding: a `groups` block for this inventory. A group whose hosts do not all
/// look like nodes is there as a comment.
pub fn advice(hosts: &Hosts) -> Vec<String> {
    let likely = likely_nodes::of(hosts).hosts;
    let (mut entries, mut comments) = (Vec::new(), Vec::new());
    let mut names = hosts.listing_groups();
    names.extend(hosts.groups().map(|(name, _)| name).filter(|name| is_control_plane(name, hosts)));
    for name in names.into_iter().filter(|name| hosts.has_any(&[name])) {
        if hosts.in_any(&[name]).all(|host| likely.contains(host.name)) {
            entries.push(format!("  {}", entry(name, hosts)));
        } else if !is_helper(name) {
            comments.push(format!("  # {}: {{}}", quoted(name)));
        }
    }
    if entries.is_empty() {
        return Vec::new();
    }
    let help = "help: put this in a policy, with the labels and taints that your nodes get:";
    [help.to_owned(), "groups:".to_owned()].into_iter().chain(entries).chain(comments).collect()
}

fn entry(name: &str, hosts: &Hosts) -> String {
    let body = if is_control_plane(name, hosts) {
        format!(r#"{{labels: {{{CONTROL_PLANE}: "{}"}}}}"#, control_plane_value(hosts))
    } else if mentions(name, "infra") {
        format!(r#"{{labels: {{{INFRA}: ""}}}}"#)
    } else {
        "{}".to_owned()
    };
    format!("{}: {body}", quoted(name))
}

/// A pin asks for the very value, which k3s and RKE2 set and kubeadm leaves empty.
fn control_plane_value(hosts: &Hosts) -> &'static str {
    let is_ranchers = hosts.groups().any(|(name, _)| mentions(name, "agent k3s rke"))
        || hosts.names.keys().any(|name| name.starts_with("k3s_") || name.starts_with("rke2_"));
    if is_ranchers { "true" } else { "" }
}

/// A group may be called `on` or `2024`.
fn quoted(name: &str) -> serde_json::Value {
    name.into()
}
