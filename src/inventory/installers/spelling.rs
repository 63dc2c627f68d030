//! Finds variables and groups that were meant to place something and do not: typos, and those of
//! another installer.

use std::collections::BTreeMap;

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
fn misspelled_groups(hosts: &Hosts, installer: Installer) -> impl Iterator<Item = Finding> {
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

/// Far stricter than `finding::nearest`, since most names here are other, valid variables.
pub fn near_miss(name: &str, candidates: &[&'static str]) -> Option<&'static str> {
    // `k9s_version` is another program's, and a leading `_` marks the user's own helper.
    if name.ends_with("_version") || name.starts_with('_') {
        return None;
    }
    let typed = essence(name);
    let close = |&candidate: &&'static str| {
        let meant = essence(candidate);
        let allowed = if meant.len() < 14 { 1 } else { 2 };
        let is_close = typed.len().abs_diff(meant.len()) <= allowed
            && strsim::osa_distance(&typed, &meant) <= allowed;
        is_close.then(|| (strsim::osa_distance(name, candidate), candidate))
    };
    candidates.iter().filter_map(close).min().map(|(_, candidate)| candidate)
}

/// OpenShift's own names come with and without `hosted`, and with `selector` or `nodeselector`.
fn essence(name: &str) -> String {
    let name = name.to_lowercase().replace(['_', '-'], "");
    name.replace("hosted", "").replace("nodeselector", "selector")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_misses() {
        for (typed, meant) in [
            ("node_lables", "node_labels"),
            ("node-taints", "node_taints"),
            ("nodeLabels", "node_labels"),
            ("openshift_router_selecter", "openshift_router_selector"),
            ("openshift_hosted_router_selectors", "openshift_hosted_router_selector"),
            ("openshift_hosted_router_nodeselector", "openshift_hosted_router_selector"),
            ("openshift_router_replicas", "openshift_hosted_router_replicas"),
            ("openshift_infra_selector", "openshift_hosted_infra_selector"),
        ] {
            assert_eq!(near_miss(typed, &variable_names()), Some(meant), "{typed}");
        }
    }

    #[test]
    fn the_installers_other_variables_pass() {
        let others = "openshift_hosted_registry_replicas k8s_version \
            openshift_public_hostname openshift_logging_es_nodeselector openshift_node_group_edits \
            kubeadm_version node_ip extra_server_envs rke2_node_ip system_mode";
        for name in others.split_whitespace() {
            assert_eq!(near_miss(name, &variable_names()), None, "{name}");
        }
    }
}
