//! A role's nodes in words, for the messages and tables that show them.

use super::role::Role;
use crate::cluster::Cluster;
use crate::finding::nearest;
use crate::k8s::Selector;

const VALUES_SHOWN: usize = 10;

impl Role {
    /// Its nodes.
    pub fn definition(&self) -> String {
        let selectors = Vec::from_iter(self.selectors.iter().map(Selector::to_string)).join(" or ");
        let avoided = self.avoids.join(", ");
        match (selectors.as_str(), avoided.as_str()) {
            ("", "") => "any node".to_owned(),
            (_, "") => selectors,
            ("", _) => format!("not {avoided}"),
            _ => format!("{selectors} and not {avoided}"),
        }
    }

    /// Its nodes, and who said so.
    pub fn origin(&self) -> String {
        match &self.source {
            Some(source) => format!("selector {} comes from {source}", self.definition()),
            None => format!("{} nodes are, by default: {}", self.name, self.definition()),
        }
    }

    /// What to look at when its selector matches nothing.
    pub fn hint(&self, cluster: &Cluster<'_>) -> String {
        let mut requirements = self.selectors.iter().flat_map(Selector::requirements);
        if self.source.is_some()
            && let Some(unmet) = requirements.find(|it| cluster.meeting(it).is_clear())
        {
            return what_nodes_have(cluster, &unmet.key);
        }
        match self.other_spelling(cluster) {
            Some(key) => format!("some nodes have {key}: try --{}-selector {key}", self.name),
            None => "`podplace nodes` shows each node's labels, taints and roles".to_owned(),
        }
    }

    /// A label with which nodes spell its default one otherwise, as RKE1's `controlplane` does.
    fn other_spelling<'c>(&self, cluster: &'c Cluster<'_>) -> Option<&'c str> {
        if !self.has_no_nodes() {
            return None;
        }
        let own = node_role(&self.selectors.first()?.requirements().first()?.key)?;
        cluster.keys().filter(|key| node_role(key).is_some_and(|it| it.starts_with(&own))).min()
    }
}

/// The role that a label names, without its dashes.
fn node_role(key: &str) -> Option<String> {
    Some(key.strip_prefix("node-role.kubernetes.io/")?.replace('-', ""))
}

fn what_nodes_have(cluster: &Cluster<'_>, key: &str) -> String {
    let values = cluster.values(key).take(VALUES_SHOWN);
    let values =
        Vec::from_iter(values.map(|(value, _)| if value.is_empty() { "\"\"" } else { value }));
    if !values.is_empty() {
        return format!("{key} has the values {}", values.join(", "));
    }
    let mut keys = Vec::from_iter(cluster.keys());
    keys.sort_unstable();
    match nearest(key, keys) {
        Some(meant) => format!("no node has the label {key}; did you mean {meant}?"),
        None => format!("no node has the label {key}"),
    }
}
