//! The hosts of an Ansible inventory that have not joined the cluster yet.

use std::collections::HashSet;
use std::net::IpAddr;

use super::{Inventory, Node};
use crate::k8s::Taint;
use crate::k8s::taint_keys::NOT_READY;

impl Inventory {
    /// These live nodes, and as nodes that are not ready, the hosts of `given` that they lack.
    ///
    /// A host that has joined under another name would be counted twice. So none is added where no
    /// name matches at all, and an address is never taken for a name.
    pub fn with_joining_hosts_of(mut self, given: &Self) -> Self {
        let joined = HashSet::<_>::from_iter(self.nodes.iter().map(|node| short_name(&node.name)));
        let has_joined = |host: &Node| joined.contains(&short_name(&host.name));
        if given.installer.is_none() || !given.nodes.iter().any(has_joined) {
            return self;
        }
        for host in &given.nodes {
            if host.schedulable && !has_joined(host) && !is_address(&host.name) {
                self.nodes.push(joining(host));
            }
        }
        self.nodes.sort_by(|a, b| a.name.cmp(&b.name));
        self
    }
}

fn joining(host: &Node) -> Node {
    let mut node = host.clone();
    node.taints.push(Taint::no_schedule(NOT_READY));
    // Its kubelet will set this, and most charts select on it.
    node.labels.entry("kubernetes.io/os".to_owned()).or_insert("linux".to_owned());
    node
}

/// A kubelet registers its host's name in lower case, with or without the domain.
fn short_name(name: &str) -> String {
    let short = name.split('.').next().filter(|_| !is_address(name));
    short.unwrap_or(name).to_lowercase()
}

fn is_address(name: &str) -> bool {
    name.parse::<IpAddr>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inventory::Installer;

    fn inventory(names: &[&str], installer: Option<Installer>) -> Inventory {
        let node =
            |name: &&str| Node { name: (*name).into(), schedulable: true, ..Node::default() };
        Inventory { nodes: names.iter().map(node).collect(), installer, ..Inventory::default() }
    }

    #[test]
    fn only_a_host_that_is_surely_missing_is_added() {
        let cases: [(&str, &[&str], &[&str]); 5] = [
            ("a new host", &["infra1", "infra0"], &["infra0"]),
            ("a domain or capitals make no other host", &["infra1", "Infra2.example"], &[]),
            ("the names are of another scheme", &["vm-a", "vm-b"], &[]),
            ("an address may be any node's", &["infra1", "10.0.0.2"], &[]),
            ("a host in a domain", &["infra1.example", "infra3.example"], &["infra3.example"]),
        ];
        for (case, hosts, expected) in cases {
            let given = inventory(hosts, Some(Installer::Plain));
            let all = inventory(&["infra1", "infra2"], None).with_joining_hosts_of(&given);
            let added = all.nodes.iter().filter(|node| !node.taints.is_empty());
            assert_eq!(Vec::from_iter(added.map(|node| &node.name)), expected, "{case}");
        }
    }

    #[test]
    fn a_stale_node_list_adds_nothing() {
        let all = inventory(&["a"], None).with_joining_hosts_of(&inventory(&["a", "b"], None));
        assert_eq!(all.nodes.len(), 1);
    }
}
