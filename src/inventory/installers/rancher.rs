//! What k3s and RKE2 share: the label of a server, and the keys of `config.yaml`.

use serde_json::{Map, Value};

use super::cluster::Cluster;
use super::kubelet;
use super::near_miss::near_miss;
use crate::finding::{Id, Result};
use crate::inventory::Node;
use crate::inventory::ansible::{Host, Var};
use crate::k8s::well_known::CONTROL_PLANE;
use crate::yaml::{self, Dialect};

pub const KEYS: [&str; 3] = ["node-name", "node-label", "node-taint"];

pub fn node(host: &Host, is_server: bool) -> Node {
    let mut node = Node::new(host);
    if is_server {
        node.label(CONTROL_PLANE, "true");
    }
    node
}

/// Whether the variable spells out one of [`KEYS`].
pub fn mentions_a_key(var: Var) -> bool {
    let text = var.value().to_string();
    KEYS.iter().any(|key| text.contains(key))
}

/// The configuration in the text of a file, which comes from `var` and has its templates masked.
pub fn parse(var: Var, text: &str) -> Result<Value> {
    match yaml::parse(text, Dialect::Ansible).map(|tree| tree.root().value()) {
        Ok(Value::Null) => Ok(Map::new().into()),
        Ok(config @ Value::Object(_)) => Ok(config),
        _ if Var::is_masked(text) => Err(var.templated()),
        _ => Err(var.invalid("is not the text of a YAML mapping").into()),
    }
}

/// Adds the labels and taints of a configuration to those that the node has.
pub fn configure(node: &mut Node, config: Var, cluster: &mut Cluster) -> Result<()> {
    let [name, labels, taints] = KEYS.map(|key| config.get(key));
    node.rename(name?)?;
    kubelet::add_labels(node, labels?, cluster)?;
    node.add_taints(taints?)?;
    // A `+` adds to what earlier files gave.
    kubelet::add_labels(node, config.get("node-label+")?, cluster)?;
    node.add_taints(config.get("node-taint+")?)?;
    kubelet::add_flags(node, config.get("kubelet-arg")?, cluster)?;
    kubelet::add_flags(node, config.get("kubelet-arg+")?, cluster)?;

    for (key, _) in config.entries()?.into_iter().flatten() {
        let key = key.trim_end_matches('+');
        if let Some(meant) = near_miss(key, &KEYS).filter(|meant| *meant != key) {
            let warning = config.warning(Id::VariableMisspelled, &format!("has the unknown {key}"));
            cluster.warn(warning.help(format!("did you mean {meant}?")));
        }
    }
    Ok(())
}
