//! Finds variables and groups that were meant to place something and do not: typos, and those of
//! another installer.

use std::collections::BTreeMap;

use super::near_miss::near_miss;
use super::{Installer, variable_names};
use crate::finding::{Finding, Id};
use crate::inventory::ansible::Hosts;

/// Each labels or taints nodes under some installer, and does nothing under the others.
const NODE_VARIABLES: &[&str] = &[
    "k8s_node_label",
    "node_labels",
    "node_taints",
    "openshift_node_group_name",
    "openshift_node_labels",
];

pub fn check(hosts: &Hosts, installer: Installer) -> Vec<Finding> {
    let (known, read) = (variable_names(), installer.profile().variables);
    let foreign = |name: &str| {
        let is_foreign = NODE_VARIABLES.contains(&name) && !read.contains(&name);
        let message = || format!("{name} is ignored, because {installer} does not read it");
        is_foreign.then(|| Finding::new(Id::VariableIgnored, message()))
    };
    let misspelled = |name: &str| {
        let meant = near_miss(name, read).filter(|_| !known.contains(&name))?;
        let message = format!("{name} is not a variable that podplace reads");
        Some(Finding::new(Id::VariableMisspelled, message).help(format!("did you mean {meant}?")))
    };
    let names = hosts.names.iter();
    names
        .filter_map(|(name, at)| Some(foreign(name).or_else(|| misspelled(name))?.at(at.clone())))
        .chain(misspelled_groups(hosts, installer))
        .collect()
}

/// Groups whose names are near the installer's, and that hold a host which is no node.
pub fn misspelled_groups(hosts: &Hosts, installer: Installer) -> impl Iterator<Item = Finding> {
    let known = installer.profile().groups;
    let names = hosts.groups().map(|(name, _)| name).filter(|name| !known.contains(name));
    let (typed, meant): (Vec<_>, Vec<_>) =
        names.filter_map(|name| Some((name, near_miss(name, known)?))).unzip();
    let mut findings = BTreeMap::new();
    for host in hosts.in_any(&typed).filter(|host| !host.is_in(known)) {
        for (&typed, &meant) in typed.iter().zip(&meant) {
            if host.is_in(&[typed]) {
                findings.entry(typed).or_insert_with(|| {
                    let name = host.name;
                    let message = format!("{name} is no node: {installer} has no group {typed}");
                    let warning = Finding::new(Id::VariableMisspelled, message);
                    warning.at(host.location.clone()).help(format!("did you mean {meant}?"))
                });
            }
        }
    }
    findings.into_values()
}
