//! The table of kinds: the policy's rows, then the built-in ones.
//!
//! Parsing all built-in rows would take longer than placing a chart, so each waits until its kind
//! turns up.

use std::sync::{Arc, OnceLock};

use super::{ROLE_ANNOTATION, related};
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
    built_in: Vec<BuiltIn>,
}

impl Kinds {
    pub fn new(own: &[Kind]) -> Self {
        let rows = include_str!("kinds.yaml").split("\n---").skip(1);
        Self {
            own: own.iter().cloned().map(Arc::new).collect(),
            built_in: rows.map(BuiltIn::new).collect(),
        }
    }

    /// A kind's rows in the policy replace its built-in ones.
    pub fn rows(&self, group: &str, kind: &str) -> Vec<&Arc<Kind>> {
        let is_for = |row: &&Arc<Kind>| {
            row.kind.iter().any(|k| k == kind) && row.group.iter().any(|g| g == group)
        };
        let own: Vec<_> = self.own.iter().filter(is_for).collect();
        if !own.is_empty() {
            return own;
        }
        let is_for = |row: &&BuiltIn| row.kinds.contains(&kind) && row.groups.contains(&group);
        self.built_in.iter().filter(is_for).map(BuiltIn::parsed).collect()
    }

    pub fn interest(&self, kind: &str) -> Interest {
        let own = self.own.iter().flat_map(|row| row.kind.iter().map(String::as_str));
        let mut known = own.chain(self.built_in.iter().flat_map(|row| row.kinds.iter().copied()));
        if known.any(|k| k == kind) || related::KINDS.contains(&kind) || kind == "Template" {
            Interest::Always
        } else if INERT.contains(&kind) {
            Interest::Never
        } else {
            Interest::IfItMentions(&["containers", ROLE_ANNOTATION])
        }
    }
}

#[derive(Debug)]
struct BuiltIn {
    groups: Vec<&'static str>,
    kinds: Vec<&'static str>,
    text: &'static str,
    row: OnceLock<Arc<Kind>>,
}

impl BuiltIn {
    fn new(text: &'static str) -> Self {
        let names = |key| {
            let line = text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
            line.split(',').map(|name| name.trim_matches([' ', '[', ']', '"'])).collect()
        };
        Self { groups: names("group:"), kinds: names("kind:"), text, row: OnceLock::new() }
    }

    fn parsed(&self) -> &Arc<Kind> {
        self.row.get_or_init(|| serde_yaml::from_str(self.text).expect("a built-in row is valid"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::policy::Policy;

    #[test]
    fn each_built_in_row_is_valid_in_a_policy_and_found_by_its_names() {
        for row in Kinds::new(&[]).built_in {
            let text = format!("kinds:\n-{}", row.text.replace('\n', "\n  "));
            let parsed = &Policy::parse("kinds.yaml", &text).unwrap().kinds[0];
            assert_eq!(*parsed.group, row.groups);
            assert_eq!(*parsed.kind, row.kinds);
        }
    }

    #[test]
    fn the_manual_has_a_table_row_for_each_built_in_kind() {
        let manual = include_str!("../../docs/kinds.md");
        let cells = manual.lines().filter_map(|line| line.split('|').nth(1));
        let listed: Vec<_> = cells.flat_map(|cell| cell.split([' ', ','])).collect();
        for kind in Kinds::new(&[]).built_in.iter().flat_map(|row| &row.kinds) {
            assert!(listed.contains(kind), "{kind}");
        }
    }

    #[test]
    fn a_plain_service_has_no_row_parsed_and_a_crd_is_never_read() {
        let kinds = Kinds::new(&[]);
        assert!(kinds.rows("", "Service").is_empty());
        assert_eq!(kinds.interest("CustomResourceDefinition"), Interest::Never);
        assert!(kinds.built_in.iter().all(|row| row.row.get().is_none()));
    }
}
