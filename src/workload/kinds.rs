//! The table of kinds: the policy's rows, then the built-in ones.

use std::sync::Arc;

use super::related;
use crate::manifest::Interest;
use crate::policy::Kind;

/// Kinds that are common or large, and never run the pod templates that they may quote.
const INERT: &[&str] = &[
    "ClusterPolicy",
    "ClusterRole",
    "ClusterRoleBinding",
    "ConfigMap",
    "ControllerRevision",
    "CustomResourceDefinition",
    "Policy",
    "PrometheusRule",
    "Role",
    "RoleBinding",
    "Secret",
    "ServiceAccount",
];

#[derive(Debug)]
pub struct Kinds {
    own: Vec<Arc<Kind>>,
    built_in: Vec<Arc<Kind>>,
}

impl Kinds {
    pub fn new(own: &[Kind]) -> Self {
        let built_in = serde_yaml::from_str(include_str!("kinds.yaml"));
        Self {
            own: own.iter().cloned().map(Arc::new).collect(),
            built_in: built_in.expect("the built-in kinds are valid"),
        }
    }

    /// A kind's rows in the policy replace its built-in ones.
    pub fn rows(&self, group: &str, kind: &str) -> Vec<&Arc<Kind>> {
        let is_for = |row: &&Arc<Kind>| {
            row.kind.iter().any(|k| k == kind) && row.group.iter().any(|g| g == group)
        };
        let table =
            if self.own.iter().any(|row| is_for(&row)) { &self.own } else { &self.built_in };
        table.iter().filter(is_for).collect()
    }

    pub fn interest(&self, kind: &str) -> Interest {
        let mut known = self.own.iter().chain(&self.built_in).flat_map(|row| row.kind.iter());
        if known.any(|k| k == kind) || related::KINDS.contains(&kind) || kind == "Template" {
            Interest::Always
        } else if INERT.contains(&kind) {
            Interest::Never
        } else {
            Interest::IfItMentions(&["containers"])
        }
    }
}
