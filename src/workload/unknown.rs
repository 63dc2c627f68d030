//! Spots a pod template in a kind that no row describes, which would else be skipped in silence.

use serde_json::Value;

use super::fields::{Fields, escape, lookup};
use crate::finding::{Finding, Id};

pub fn check(group: &str, fields: Fields<'_>) -> Option<Finding> {
    let path = pod_spec(fields.value)?;
    // A row may hold one `*`, and the innermost list is the one most likely to grow.
    let star = path.iter().rposition(|step| step.parse::<usize>().is_ok());
    let pointers = |steps: &[String], key: &str| {
        let step = |(at, step)| if Some(at) == star { "/*".into() } else { format!("/{step}") };
        let bound: String = steps.iter().map(|step| format!("/{step}")).collect();
        let general: String = steps.iter().enumerate().map(step).collect();
        lookup(fields.value, &(bound + key)).map(|_| Value::from(general + key))
    };
    let above = |levels: usize| &path[..path.len().saturating_sub(levels)];
    let keys = [
        ("group", Some(group.into())),
        ("kind", Some(fields.id.kind.as_str().into())),
        ("podSpec", pointers(&path, "")),
        ("podLabels", pointers(above(1), "/metadata/labels").filter(|_| path.len() > 1)),
        ("replicas", pointers(above(2), "/replicas")),
    ];
    // JSON strings are YAML too, whatever the names hold.
    let row: Vec<_> =
        keys.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?))).collect();
    let message = "is not placed: it holds a pod template, but its kind is unknown";
    let advice = format!("add to the policy: kinds: [{{{}}}]", row.join(", "));
    Some(fields.id.finding(Id::KindUnknown, message).help(advice))
}

/// The steps to the first map whose `containers` each have a name and an image.
fn pod_spec(value: &Value) -> Option<Vec<String>> {
    let is_container = |c: &Value| c["name"].is_string() && c["image"].is_string();
    let containers = value.get("containers").and_then(Value::as_array);
    if containers.is_some_and(|all| !all.is_empty() && all.iter().all(is_container)) {
        return Some(Vec::new());
    }
    let below = |step: String, rest: Vec<String>| [vec![step], rest].concat();
    match value {
        Value::Object(entries) => entries
            .iter()
            .filter(|(key, _)| *key != "status")
            .find_map(|(key, value)| pod_spec(value).map(|rest| below(escape(key), rest))),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .find_map(|(at, item)| pod_spec(item).map(|rest| below(at.to_string(), rest))),
        _ => None,
    }
}
