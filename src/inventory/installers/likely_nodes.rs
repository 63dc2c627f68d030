//! Which hosts look like a cluster's nodes, for an inventory whose groups no installer defines.

use std::collections::HashSet;

use super::group_names::{is_control_plane, is_helper, is_of_cluster, mentions, names_kubernetes};
use super::plain;
use crate::inventory::ansible::{Host, Hosts};

pub struct LikelyNodes<'a> {
    pub hosts: HashSet<&'a str>,
    /// Whether some group's name says that it is a Kubernetes cluster's, or a part of one.
    pub is_named: bool,
}

pub fn of(hosts: &Hosts) -> LikelyNodes<'_> {
    let mut candidates = Vec::from_iter(hosts.in_any(&["all"]));
    let helpers = groups_where(hosts, is_helper);
    let roles = groups_where(hosts, |name| is_of_cluster(name) && !mentions(name, "controller"));
    candidates.retain(|host| {
        host.own_groups().any(|it| roles.contains(it)) || !is_outside(host, &helpers)
    });
    // `controller` is as often the machine that runs Ansible. It is, if another group is the control plane.
    let is_vague = |name: &str| matches!(name, "control" | "controller" | "control_node");
    if hosts.groups().any(|(name, _)| !is_vague(name) && is_control_plane(name, hosts)) {
        candidates
            .retain(|host| !host.own_groups().all(is_vague) || host.groups().any(names_kubernetes));
    }

    let named = groups_where(hosts, |name| is_of_cluster(name) || is_control_plane(name, hosts));
    let of_some_cluster = groups_where(hosts, |name| mentions(name, "cluster") && !is_helper(name));
    for (groups, is_named) in [(named, true), (of_some_cluster, false)] {
        let is_member = |host: &Host<'_>| host.groups().any(|it| groups.contains(it));
        if candidates.iter().any(is_member) {
            candidates.retain(|host| is_member(host) || has_node_variable(host));
            return LikelyNodes { hosts: names(&candidates), is_named };
        }
    }
    LikelyNodes { hosts: names(&candidates), is_named: false }
}

/// To read a name takes long, so it is done once for each group and not for each of its hosts.
fn groups_where(hosts: &Hosts, holds: impl Fn(&str) -> bool) -> HashSet<&str> {
    hosts.groups().map(|(name, _)| name).filter(|name| holds(name)).collect()
}

/// The machine that runs Ansible, or one that only serves the cluster.
fn is_outside(host: &Host<'_>, helpers: &HashSet<&str>) -> bool {
    let is_local = matches!(host.name, "localhost" | "127.0.0.1")
        || host.var(plain::CONNECTION).is_some_and(|var| var.value() == "local");
    is_local && !has_node_variable(host) || host.own_groups().all(|it| helpers.contains(it))
}

fn has_node_variable(host: &Host<'_>) -> bool {
    plain::VARIABLES.iter().any(|name| host.var(name).is_some())
}

fn names<'a>(hosts: &[Host<'a>]) -> HashSet<&'a str> {
    hosts.iter().map(|host| host.name).collect()
}
