//! The hosts that are no nodes. Most are rightly so. But podplace counts and places by the nodes
//! that it sees, so a host that was meant to be one must not vanish unnoticed.

use std::collections::BTreeMap;

use super::{Installer, groups, openshift, spelling};
use crate::finding::{Finding, Id, plural};
use crate::inventory::ansible::{Host, Hosts};

/// Words in the name of a group whose hosts serve a cluster from outside, or are leaving it.
const HELPERS: &str = "balancer bastion ceph chrony del etcd glusterfs haproxy harbor jump lb \
    loadbalancer nfs proxy storage";
/// A group with one of these words in its name is a cluster's.
const KUBERNETES: &str = "k3s k8s kube kubernetes okd openshift rke";
/// So is a group whose name has one of these, and else only `QUALIFIERS`: `gpu_workers` is, and
/// `jenkins_workers` is not.
const ROLES: &str = "agent compute controller controlplane infra master minion node plane worker";
const QUALIFIERS: &str = "app arm cluster control edge extra gpu ingress new pool windows";

#[derive(Clone, Debug, Default)]
pub struct LeftOut {
    /// Each host's name, with the groups that list it.
    pub hosts: BTreeMap<String, Vec<String>>,
    /// Which groups give nodes, as a sentence.
    pub reason: String,
}

impl LeftOut {
    pub(super) fn new(hosts: &[Host], reason: String) -> Self {
        let entry = |host: &Host| (host.name.into(), host.own_groups().map(Into::into).collect());
        Self { hosts: hosts.iter().map(entry).collect(), reason }
    }
}

/// One warning for each group that looks like the cluster's and holds some of `others`.
pub fn check(hosts: &Hosts, others: &[Host], installer: Installer, reason: &str) -> Vec<Finding> {
    let known = installer.profile().groups;
    // OpenShift allows a master that is no node.
    let is_master = |host: &Host| known == openshift::NODES && host.is_in(openshift::MASTERS);
    let mut by_group = BTreeMap::<&str, Vec<&Host>>::new();
    for host in others.iter().filter(|host| host.name != "localhost" && !is_master(host)) {
        let is_helper = host.own_groups().any(is_helper);
        let own = host.own_groups().find(|name| is_of_cluster(name));
        let inherited = || host.groups().find(|name| !is_helper && is_of_cluster(name));
        if let Some(group) = own.or_else(inherited) {
            by_group.entry(group).or_default().push(host);
        }
    }
    // A near miss has a warning of its own.
    by_group.retain(|name, _| spelling::near_miss(name, known).is_none());
    let warning = |(group, members): (&str, Vec<&Host>)| {
        let mut names: Vec<_> = members.iter().take(5).map(|host| host.name).collect();
        names.extend((members.len() > names.len()).then_some("..."));
        let (count, names) = (plural(members.len(), "host"), names.join(", "));
        let message = format!("the nodes leave out {count} of the group {group}: {names}");
        let warning = Finding::new(Id::HostLeftOut, message).at(members[0].location.clone());
        warning.detail(reason).help("if they are nodes, name the right installer with --installer")
    };
    let mut warnings: Vec<_> = by_group.into_iter().map(warning).collect();
    if let Some(last) = warnings.last_mut() {
        last.details.extend(groups::advice(hosts));
    }
    warnings
}

/// Whether one of the words in a group's name is in the list.
pub fn mentions(name: &str, list: &str) -> bool {
    words(name).any(|word| is_among(word, list))
}

/// The words of a name, each without its number: `gpu_pool2` has `gpu` and `pool`.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    words.map(|word| word.trim_end_matches(char::is_numeric)).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &str) -> bool {
    let forms = [word, word.strip_suffix('s').unwrap_or(word)];
    list.split_whitespace().any(|listed| forms.iter().any(|form| form.eq_ignore_ascii_case(listed)))
}

pub fn is_helper(name: &str) -> bool {
    mentions(name, HELPERS)
}

fn is_of_cluster(name: &str) -> bool {
    let is_plain = words(name).all(|word| is_among(word, ROLES) || is_among(word, QUALIFIERS));
    !is_helper(name) && (mentions(name, KUBERNETES) || mentions(name, ROLES) && is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn which_groups_look_like_the_clusters() {
        for name in ["workers", "gpu_nodes", "k8s-pool2", "rke2_edge", "control_plane", "Infra01"] {
            assert!(is_of_cluster(name), "{name}");
        }
        for name in ["jenkins_workers", "k8s_etcd", "nfs_nodes", "del-worker", "servers", "edge"] {
            assert!(!is_of_cluster(name), "{name}");
        }
    }
}
