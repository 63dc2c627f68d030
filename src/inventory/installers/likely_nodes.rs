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
    candidates.retain(|host| !is_outside(host));
    // `controller` is as often the machine that runs Ansible. It is, if another group is the control plane.
    let is_vague = |name: &str| matches!(name, "control" | "controller" | "control_node");
    if hosts.groups().any(|(name, _)| !is_vague(name) && is_control_plane(name, hosts)) {
        candidates
            .retain(|host| !host.own_groups().all(is_vague) || host.groups().any(names_kubernetes));
    }

    let is_named = |name: &str| is_of_cluster(name) || is_control_plane(name, hosts);
    let is_some_cluster = |name: &str| mentions(name, "cluster") && !is_helper(name);
    let tests: [&dyn Fn(&str) -> bool; 2] = [&is_named, &is_some_cluster];
    for (at, test) in tests.into_iter().enumerate() {
        if candidates.iter().any(|host| host.groups().any(test)) {
            candidates.retain(|host| host.groups().any(test) || has_node_variable(host));
            return LikelyNodes { hosts: names(&candidates), is_named: at == 0 };
        }
    }
    LikelyNodes { hosts: names(&candidates), is_named: false }
}

/// The machine that runs Ansible, or one that only serves the cluster.
fn is_outside(host: &Host<'_>) -> bool {
    let is_local = matches!(host.name, "localhost" | "127.0.0.1")
        || host.var(plain::CONNECTION).is_some_and(|var| var.value() == "local");
    let has_role =
        host.own_groups().any(|name| is_of_cluster(name) && !mentions(name, "controller"));
    !has_role && (is_local && !has_node_variable(host) || host.own_groups().all(is_helper))
}

fn has_node_variable(host: &Host<'_>) -> bool {
    plain::VARIABLES.iter().any(|name| host.var(name).is_some())
}

fn names<'a>(hosts: &[Host<'a>]) -> HashSet<&'a str> {
    hosts.iter().map(|host| host.name).collect()
}
