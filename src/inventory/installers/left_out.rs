//! The hosts that are no nodes. Most are rightly so. But podplace counts and places by the nodes
//! that it sees, so a host that was meant to be one must not vanish unnoticed.

use std::collections::BTreeMap;

use super::group_names::{is_helper, is_of_cluster};
use super::near_miss::near_miss;
use super::{Installer, groups, likely_nodes, openshift};
use crate::finding::{Finding, Id, plural};
use crate::inventory::ansible::{Host, Hosts};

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
    let likely = likely_nodes::of(hosts).hosts;
    let mut by_group = BTreeMap::<&str, Vec<&Host>>::new();
    for host in others.iter().filter(|host| likely.contains(host.name) && !is_master(host)) {
        let is_helper = host.own_groups().any(is_helper);
        let own = host.own_groups().find(|name| is_of_cluster(name));
        let inherited = || host.groups().find(|name| !is_helper && is_of_cluster(name));
        if let Some(group) = own.or_else(inherited) {
            by_group.entry(group).or_default().push(host);
        }
    }
    // A near miss has a warning of its own.
    by_group.retain(|name, _| near_miss(name, known).is_none());
    let warning = |(group, members): (&str, Vec<&Host>)| {
        let mut names: Vec<_> = members.iter().take(5).map(|host| host.name).collect();
        names.extend((members.len() > names.len()).then_some("..."));
        let (count, names) = (plural(members.len(), "host"), names.join(", "));
        let message = format!("the nodes leave out {count} of the group {group}: {names}");
        let warning = Finding::new(Id::HostLeftOut, message).at(members[0].location.clone());
        warning.detail(reason)
    };
    let mut warnings: Vec<_> = by_group.into_iter().map(warning).collect();
    if let Some(last) = warnings.last_mut() {
        last.details.extend(groups::advice(hosts));
    }
    warnings
}
