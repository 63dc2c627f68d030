//! Labels and taints that a node gets from its own kubelet, when that registers it.

use super::cluster::{Cluster, label, terms};
use crate::finding::{Id, Result};
use crate::inventory::Node;
use crate::inventory::ansible::Var;
use crate::k8s::well_known::INFRA;

/// The keys under `kubernetes.io` that a kubelet may set, apart from those of `OPEN_DOMAINS`.
const OWN_KEYS: &[&str] = &[
    "beta.kubernetes.io/arch",
    "beta.kubernetes.io/instance-type",
    "beta.kubernetes.io/os",
    "failure-domain.beta.kubernetes.io/region",
    "failure-domain.beta.kubernetes.io/zone",
    "kubernetes.io/arch",
    "kubernetes.io/hostname",
    "kubernetes.io/os",
    "topology.kubernetes.io/region",
    "topology.kubernetes.io/zone",
];
const RESERVED_DOMAINS: &[&str] = &["kubernetes.io", "k8s.io"];
const OPEN_DOMAINS: &[&str] = &["kubelet.kubernetes.io", "node.kubernetes.io"];

/// Adds the labels of a list of `key=value`, where a bare key has the empty value.
pub fn add_labels(node: &mut Node, var: Option<Var>, cluster: &mut Cluster) -> Result<()> {
    let Some(var) = var else { return Ok(()) };
    for term in terms(var)? {
        let (key, value) = term.split_once('=').unwrap_or((&term, ""));
        node.labels.extend([label(var, key, value)?]);
        if is_refused(key) {
            let problem = format!("has the label {key}, with which a kubelet does not start");
            let instead = match key.rsplit('/').next() {
                Some(name) if key != INFRA => format!("node.kubernetes.io/{name}"),
                _ => "region=infra, which podplace also takes for infra,".to_owned(),
            };
            let help = format!("use {instead} or set it with `kubectl label node`");
            cluster.warn(var.warning(Id::LabelRefused, &problem).help(help));
        }
    }
    Ok(())
}

/// Reads a list of the kubelet's own flags, with or without their dashes. Such lists are mostly
/// about other things, so a template in one matters only if it names one of the two flags.
pub fn add_flags(node: &mut Node, var: Option<Var>, cluster: &mut Cluster) -> Result<()> {
    let names_a_flag = |var: &Var| {
        let text = var.value().to_string();
        text.contains("node-labels=") || text.contains("register-with-taints=")
    };
    let Some(var) = var.filter(names_a_flag) else { return Ok(()) };
    for item in var.items()?.unwrap_or_else(|| vec![var]).into_iter().filter(names_a_flag) {
        let text = item.text()?;
        let Some((flag, value)) = text.trim_start_matches('-').split_once('=') else { continue };
        let value = value.trim_matches(['"', '\'']).into();
        match flag {
            "node-labels" => add_labels(node, Some(item.part(&value)), cluster)?,
            "register-with-taints" => node.add_taints(Some(item.part(&value)))?,
            _ => {}
        }
    }
    Ok(())
}

fn is_refused(key: &str) -> bool {
    let Some((domain, _)) = key.split_once('/') else { return false };
    let is_under = |parent: &&str| {
        domain.strip_suffix(parent).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    RESERVED_DOMAINS.iter().any(is_under)
        && !OPEN_DOMAINS.iter().any(is_under)
        && !OWN_KEYS.contains(&key)
}
