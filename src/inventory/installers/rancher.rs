//! What k3s and RKE2 share: the label of a server, and the keys of `config.yaml`.

use super::cluster::Cluster;
use super::spelling::near_miss;
use crate::finding::{Id, Result};
use crate::inventory::Node;
use crate::inventory::ansible::{Host, Var};
use crate::k8s::well_known::CONTROL_PLANE;

pub const KEYS: [&str; 3] = ["node-name", "node-label", "node-taint"];

pub fn node(host: &Host, is_server: bool) -> Node {
    let mut node = Node::new(host);
    if is_server {
        node.label(CONTROL_PLANE, "true");
    }
    node
}

/// Adds the labels and taints of a configuration to those that the node has.
pub fn configure(node: &mut Node, config: Var, cluster: &mut Cluster) -> Result<()> {
    let [name, labels, taints] = KEYS.map(|key| config.get(key));
    node.rename(name?)?;
    node.add_labels(labels?)?;
    node.add_taints(taints?)?;
    // A `+` adds to what earlier files gave.
    node.add_labels(config.get("node-label+")?)?;
    node.add_taints(config.get("node-taint+")?)?;

    for (key, _) in config.entries()?.into_iter().flatten() {
        let key = key.trim_end_matches('+');
        if let Some(meant) = near_miss(key, &KEYS).filter(|meant| *meant != key) {
            let warning = config.warning(Id::VariableMisspelled, &format!("has the unknown {key}"));
            cluster.warn(warning.help(format!("did you mean {meant}?")));
        }
    }
    Ok(())
}
