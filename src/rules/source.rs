//! Where a workload's role came from, which decides how far podplace may go to place it.

use crate::policy::{Match, Rule};
use crate::workload::{ROLE_ANNOTATION, Workload};

#[derive(Clone, Copy, Debug)]
pub enum RoleSource<'a> {
    /// A rule of the user's policy.
    Rule(&'a Rule),
    /// A rule of the user's policy that has `guess: true`.
    GuessingRule(&'a Rule),
    Annotation,
    /// `--role` or its variable, by the name that it was given under.
    Flag(&'a str),
    /// A built-in rule, for a role that the user has stated by giving its selector.
    Selector(&'a Rule),
    BuiltIn(&'a Rule),
    /// Its record in the cluster, which a guess does not replace.
    Record,
    /// Nothing gave it a role, so it has `none`.
    Nothing(Unmatched),
}

#[derive(Clone, Copy, Debug)]
pub enum Unmatched {
    /// Only a rule that names its kind, or a class, reaches a DaemonSet.
    KindNotNamed,
    /// The built-in rules need an inventory.
    NoInventory,
    NoRule,
}

impl RoleSource<'_> {
    /// A stated role overrides the manifest, and may fail the run. Any other is a guess, which does
    /// neither.
    pub fn is_stated(self) -> bool {
        self.is_stated_for_the_workload() || matches!(self, Self::Selector(_))
    }

    /// Whether the user chose this role for this workload, and did not only give its selector.
    pub fn is_stated_for_the_workload(self) -> bool {
        matches!(self, Self::Rule(_) | Self::Annotation | Self::Flag(_))
    }

    /// For the column WHY of `explain`, and the report's `reason`.
    pub fn describe(self, workload: &Workload) -> String {
        let source = match self {
            Self::Selector(rule) | Self::BuiltIn(rule) => {
                return format!("built-in: {}", what_matched(&rule.matcher, workload));
            }
            Self::Rule(rule) | Self::GuessingRule(rule) => match &rule.location {
                Some(location) => format!("rule at {location}"),
                None => "a rule".to_owned(),
            },
            Self::Annotation => format!("annotation {ROLE_ANNOTATION}"),
            Self::Record => "as it is installed".to_owned(),
            Self::Flag(name) => name.to_owned(),
            Self::Nothing(Unmatched::KindNotNamed) => "no rule names its kind".to_owned(),
            Self::Nothing(Unmatched::NoRule) => "no rule matches".to_owned(),
            Self::Nothing(Unmatched::NoInventory) => {
                "no rule matches, and built-in rules need an inventory".to_owned()
            }
        };
        match workload.recognition {
            Some(recognition) => format!("{source} ({recognition})"),
            None => source,
        }
    }
}

/// What about the workload made a built-in rule match.
fn what_matched(wanted: &Match, workload: &Workload) -> String {
    if let Some(recognition) = workload.recognition.filter(|_| wanted.uses_catalog()) {
        recognition.to_string()
    } else if let Some(label) = first_label(wanted, workload) {
        format!("label {label}")
    } else if !wanted.name.is_empty() {
        format!("named {}", workload.id.name)
    } else if !wanted.namespace.is_empty() {
        format!("in {}", workload.namespace().unwrap_or_default())
    } else {
        "user workload".to_owned()
    }
}

fn first_label(wanted: &Match, workload: &Workload) -> Option<String> {
    let key = &wanted.labels.as_ref()?.0.requirements().first()?.key;
    let value = workload.pod_labels.get(key).or(workload.labels.get(key))?;
    Some(format!("{key}={value}"))
}
