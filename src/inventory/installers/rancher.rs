//! What k3s and RKE2 share: the label of a server, and the keys of `config.yaml`.

use crate::finding::Result;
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
pub fn configure(node: &mut Node, config: Var) -> Result<()> {
    let [name, labels, taints] = KEYS.map(|key| config.get(key));
    node.rename(name?)?;
    node.add_labels(labels?)?;
    node.add_taints(taints?)
}
