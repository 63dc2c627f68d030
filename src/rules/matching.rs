//! Whether a rule's `match` holds for a workload.

use crate::policy::{Match, Runs};
use crate::workload::Workload;

/// Like kubectl, it takes an object without a namespace to be in `default`.
pub fn matches(wanted: &Match, workload: &Workload) -> bool {
    wanted.namespace.admits(workload.namespace().unwrap_or("default"))
        && matches_but_for_namespace(wanted, workload)
}

pub fn matches_but_for_namespace(wanted: &Match, workload: &Workload) -> bool {
    let id = &workload.id;
    let names_kind = || wanted.kind.iter().any(|glob| glob.literal().as_ref() == Some(&id.kind));
    let labels = [&workload.labels, &workload.pod_labels];
    wanted.name.admits(&id.name)
        && wanted.kind.admits(&id.kind)
        && (workload.runs() != Runs::PerNode || names_kind())
        && wanted.name_regex.as_ref().is_none_or(|pattern| pattern.0.is_match(id.name.as_bytes()))
        && wanted.labels.as_ref().is_none_or(|s| labels.iter().any(|labels| s.0.matches(labels)))
        && wanted.backs.is_none_or(|backs| workload.backs.contains(&backs))
}

/// What about the workload made a built-in rule match.
pub fn describe(wanted: &Match, workload: &Workload) -> String {
    if wanted.backs.is_some() {
        "backs an APIService".to_owned()
    } else if let Some(selector) = &wanted.labels {
        let value = |key| workload.pod_labels.get(key).or(workload.labels.get(key));
        let first = selector.0.requirements().first().and_then(|r| Some((&r.key, value(&r.key)?)));
        first.map(|(key, value)| format!("label {key}={value}")).unwrap_or_default()
    } else if !wanted.name.is_empty() {
        format!("named {}", workload.id.name)
    } else if !wanted.namespace.is_empty() {
        format!("in {}", workload.namespace().unwrap_or_default())
    } else {
        "user workload".to_owned()
    }
}
