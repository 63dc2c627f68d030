//! The table of kinds: the policy's rows, then those of `catalog/kinds/`.
//!
//! `build.rs` sorts the catalogue's rows under their kinds. A row is parsed only once its kind
//! turns up, so the size of the catalogue costs a run nothing.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::row::{OperatorFacts, Row};
use super::{indirect, unknown};
use crate::k8s::Labels;
use crate::manifest::Interest;
use crate::policy::{LabelKey, NONE, Policy};

// `BUILT_IN` is sorted by kind, and then by group.
include!(concat!(env!("OUT_DIR"), "/kinds.rs"));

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

#[derive(Debug, Default)]
pub struct Kinds {
    own: Vec<Row>,
    /// The kinds that the policy's rules name in order to place them.
    named: BTreeSet<String>,
}

impl Kinds {
    pub fn new(policy: &Policy) -> Self {
        let row = |kind| Row { kind: Arc::new(kind), facts: OperatorFacts::default() };
        let placing = policy.rules.iter().filter(|rule| rule.role.as_deref() != Some(NONE));
        let globs = placing.flat_map(|rule| rule.matcher.kind.iter());
        Self {
            own: policy.kinds.iter().cloned().map(row).collect(),
            named: globs.filter_map(|glob| glob.literal()).collect(),
        }
    }

    /// Whether it knows more than `part`, whose policy is a part of its own.
    pub fn extends(&self, part: &Self) -> bool {
        self.own.len() > part.own.len() || self.named.len() > part.named.len()
    }

    /// Whether a row describes this kind.
    pub fn knows(&self, group: &str, kind: &str) -> bool {
        !self.rows(group, kind).is_empty()
    }

    /// Each group and kind that a row describes.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        let own = self.own.iter().flat_map(|row| {
            let kinds = || row.kind.kind.iter().map(String::as_str);
            row.kind.group.iter().flat_map(move |group| kinds().map(move |kind| (&**group, kind)))
        });
        own.chain(BUILT_IN.iter().map(|entry| (entry.group, entry.kind)))
    }

    /// The kind and name of the object that a pod with these labels comes from, if it is an
    /// operator's and the pod's owner is of a `group` of that operator's, as StrimziPodSet is.
    pub fn maker(group: &str, labels: &Labels) -> Option<(&'static str, String)> {
        const NAME: &str = "{/metadata/name}";
        let domain =
            |group: &str| Some(group.split_once('.')?.1.to_owned()).filter(|it| it.contains('.'));
        let own = domain(group)?;
        let name_by = |row: &Row| {
            let given = &row.kind.operator_labels;
            let name = labels.get(&given.iter().find(|(_, value)| *value == NAME)?.0.0)?;
            let is_there = |(key, value): (&LabelKey, &String)| {
                labels.get(&key.0) == Some(&value.replace(NAME, name))
            };
            given.iter().all(is_there).then(|| name.clone())
        };
        let mut related =
            BUILT_IN.iter().filter(|entry| domain(entry.group).as_ref() == Some(&own));
        related.find_map(|entry| Some((entry.kind, entry.rows().iter().find_map(name_by)?)))
    }

    /// A kind's rows in the policy replace its built-in ones.
    pub fn rows(&self, group: &str, kind: &str) -> Vec<&Row> {
        let is_for = |row: &&Row| {
            row.kind.kind.iter().any(|k| k == kind) && row.kind.group.iter().any(|g| g == group)
        };
        let own: Vec<_> = self.own.iter().filter(is_for).collect();
        match BUILT_IN.binary_search_by_key(&(kind, group), |entry| (entry.kind, entry.group)) {
            Ok(at) if own.is_empty() => BUILT_IN[at].rows().iter().collect(),
            _ => own,
        }
    }

    /// What the policy's rules say of a kind that no row describes.
    pub fn naming(&self, kind: &str) -> unknown::Naming {
        match self.named.contains(kind) {
            true if self.knows_in_some_group(kind) => unknown::Naming::Perhaps,
            true => unknown::Naming::Named,
            false => unknown::Naming::Unnamed,
        }
    }

    /// Whether an object of this kind may hold pods, and so is worth parsing.
    pub fn interest(&self, kind: &str) -> Interest {
        let is_read = indirect::KINDS.contains(&kind) || kind == "Template";
        if is_read || self.knows_in_some_group(kind) || self.named.contains(kind) {
            Interest::Always
        } else if INERT.contains(&kind) {
            Interest::Never
        } else {
            Interest::IfItMentions(unknown::WORDS)
        }
    }

    fn knows_in_some_group(&self, kind: &str) -> bool {
        BUILT_IN.binary_search_by_key(&kind, |entry| entry.kind).is_ok()
            || self.own.iter().any(|row| row.kind.kind.iter().any(|own| own == kind))
    }
}

/// The catalogue's rows for one kind.
struct BuiltIn {
    kind: &'static str,
    group: &'static str,
    /// The two halves of each row, as JSON.
    json: &'static [(&'static str, &'static str)],
    rows: OnceLock<Vec<Row>>,
}

impl BuiltIn {
    const fn new(kind: &'static str, group: &'static str, json: &'static [(&str, &str)]) -> Self {
        Self { kind, group, json, rows: OnceLock::new() }
    }

    fn rows(&self) -> &[Row] {
        let parse = |&(kind, facts)| {
            let kind = serde_json::from_str(kind).expect("a built-in row is valid");
            let facts = serde_json::from_str(facts).expect("a built-in row's facts are valid");
            Row { kind, facts }
        };
        self.rows.get_or_init(|| self.json.iter().map(parse).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_row_is_found_by_its_names_and_valid_in_a_policy() {
        for BuiltIn { kind, group, json, .. } in &BUILT_IN {
            assert_eq!(Kinds::default().rows(group, kind).len(), json.len(), "{kind}");
            for (row, _) in *json {
                Policy::parse(kind, &format!("kinds: [{row}]")).unwrap();
            }
        }
    }

    #[test]
    fn the_manual_has_a_table_row_for_each_built_in_kind() {
        let manual = include_str!("../../docs/placement.md");
        let cells = manual.lines().filter_map(|line| line.split('|').nth(2));
        let listed: Vec<_> = cells.flat_map(|cell| cell.split([' ', ','])).collect();
        for entry in &BUILT_IN {
            assert!(listed.contains(&entry.kind), "{}", entry.kind);
        }
    }

    #[test]
    fn a_plain_service_has_no_row_and_a_crd_is_never_read() {
        assert!(!Kinds::default().knows("", "Service"));
        assert_eq!(Kinds::default().interest("CustomResourceDefinition"), Interest::Never);
    }
}
