//! Spots the signs of pods in a kind that no row describes, which would otherwise be skipped in silence.

use jsonptr::PointerBuf;
use serde_json::Value;

use super::fields::Fields;
use crate::finding::{Finding, Id, Severity};
use crate::workload::{Identity, ROLE_ANNOTATION};

/// An object that mentions none of these shows no sign of pods.
pub const WORDS: &[&str] = &[
    "containers",
    "nodeSelector",
    "affinity",
    "Affinity",
    "tolerations",
    "topologySpreadConstraints",
    // Both of its annotations: the role, and the record.
    "podplace/",
];

/// Whether a rule of the policy names the object's kind. Rules name no group.
#[derive(Clone, Copy)]
pub enum Naming {
    Named,
    /// The rule may mean a known kind of that name, such as CloudNativePG's `Cluster`.
    Perhaps,
    Unnamed,
}

pub fn check(group: &str, naming: Naming, fields: Fields<'_>) -> Option<Finding> {
    let mut rows: Vec<SuggestedRow> = Vec::new();
    let object = &fields.value.value();
    let root = PathStep { key: None, index: 0, value: object };
    visit(&mut vec![root], is_pod_spec, &mut |path| {
        let row = SuggestedRow::new(&fields.id.kind, path);
        if rows.iter().all(|known| known.pod_spec != row.pod_spec) {
            rows.push(row);
        }
    });
    if rows.is_empty() {
        return without_template(group, naming, fields.id, object);
    }
    let entry = |row: &SuggestedRow| {
        let is_ambiguous = rows.len() > 1;
        let keys = [
            ("group", Some(group)),
            ("kind", Some(&fields.id.kind)),
            ("part", is_ambiguous.then(|| row.part())),
            // Of several components, another object of the kind may lack some.
            ("each", is_ambiguous.then_some(&row.pod_spec)),
            ("podSpec", Some(&row.pod_spec)),
            ("podLabels", row.pod_labels.as_deref()),
            ("replicas", row.replicas.as_deref()),
            ("runs", row.runs),
        ];
        // JSON strings are YAML too, whatever the names hold.
        let pairs = keys.map(|(key, value)| Some(format!("{key}: {}", Value::from(value?))));
        format!("- {{{}}}", pairs.into_iter().flatten().collect::<Vec<_>>().join(", "))
    };
    let message = "is not placed: it holds a pod template, but its kind is unknown";
    let finding = fields.id.finding(Id::KindUnknown, message).help("add to the policy's `kinds`:");
    Some(finding.details(rows.iter().map(entry)))
}

/// A custom resource that lists no containers, but that someone wants placed or has placed by hand.
/// Tools put one annotation on all objects of a release, so Kubernetes' own kinds, which are known
/// to have no pods, pass.
fn without_template(group: &str, naming: Naming, id: &Identity, object: &Value) -> Option<Finding> {
    if !group.contains('.') || group.ends_with(".k8s.io") {
        return None;
    }
    let root = PathStep { key: None, index: 0, value: object };
    let mut field = None;
    visit(&mut vec![root], is_scheduling_field, &mut |path| {
        field.get_or_insert_with(|| path.iter().skip(1).map(PathStep::name).collect::<Vec<_>>());
    });
    let is_annotated = object["metadata"]["annotations"].get(ROLE_ANNOTATION).is_some();
    let (why, severity) = match (naming, field) {
        _ if is_annotated => (format!("it has {ROLE_ANNOTATION}"), Severity::Warning),
        (Naming::Named, _) | (Naming::Perhaps, Some(_)) => {
            ("a rule names it".to_owned(), Severity::Warning)
        }
        (_, Some(field)) => (format!("it has {}", field.join(".")), Severity::Note),
        (_, None) => return None,
    };
    let message = format!("is not placed: {why}, but its kind is unknown");
    let finding = id.finding(Id::KindUnknown, message).severity(severity);
    Some(finding.help("describe it in the policy's `kinds`"))
}

/// Network policies and address pools select nodes too, but not by a plain map of labels.
fn is_scheduling_field(path: &[PathStep<'_>]) -> bool {
    let Some(&PathStep { key: Some(key), value, .. }) = path.last() else { return false };
    match key {
        "nodeSelector" => value.as_object().is_some_and(|map| map.values().all(Value::is_string)),
        "affinity" | "nodeAffinity" | "podAntiAffinity" => value.is_object(),
        "tolerations" | "topologySpreadConstraints" => value.is_array(),
        _ => false,
    }
}

/// A value, and how its parent holds it: under a key, else at an index.
struct PathStep<'v> {
    key: Option<&'v str>,
    index: usize,
    value: &'v Value,
}

impl PathStep<'_> {
    fn name(&self) -> String {
        self.key.map_or_else(|| self.index.to_string(), str::to_owned)
    }
}

/// Calls `found` with the path, from the root, of each value that is sought.
fn visit<'v>(
    path: &mut Vec<PathStep<'v>>,
    is_sought: fn(&[PathStep<'_>]) -> bool,
    found: &mut impl FnMut(&[PathStep<'v>]),
) {
    if is_sought(path) {
        return found(path);
    }
    let Some(&PathStep { value, .. }) = path.last() else { return };
    let entries = value.as_object().into_iter().flatten().filter(|(key, _)| *key != "status");
    let entries = entries.map(|(key, value)| PathStep { key: Some(key), index: 0, value });
    let items = value.as_array().into_iter().flatten().enumerate();
    for step in entries.chain(items.map(|(index, value)| PathStep { key: None, index, value })) {
        path.push(step);
        visit(path, is_sought, found);
        path.pop();
    }
}

/// Containers have a name, and an image unless they only amend those of an operator's template.
fn is_pod_spec(path: &[PathStep<'_>]) -> bool {
    let [.., parent, own] = path else { return false };
    let containers = own.value.get("containers").and_then(Value::as_array);
    let amends = own.key == Some("spec") && parent.key == Some("podTemplate");
    let is_container = |c: &Value| c["name"].is_string() && (amends || c["image"].is_string());
    containers.is_some_and(|all| !all.is_empty() && all.iter().all(is_container))
}

struct SuggestedRow {
    pod_spec: String,
    pod_labels: Option<String>,
    replicas: Option<String>,
    runs: Option<&'static str>,
}

impl SuggestedRow {
    fn new(kind: &str, path: &[PathStep<'_>]) -> Self {
        // A row may hold one `*`, and the innermost list is the one most likely to grow.
        let star = path.iter().rposition(|step| step.key.is_none());
        let pointer = |depth: usize| -> String {
            let mut pointer = PointerBuf::new();
            for (at, step) in path[..=depth].iter().enumerate().skip(1) {
                pointer.push_back(if Some(at) == star { "*".to_owned() } else { step.name() });
            }
            pointer.to_string()
        };
        // The nearest such field, at or above the pod's spec.
        let nearest = |fields: &[&str], is_right: fn(&Value) -> bool| {
            let mut depths = (star.unwrap_or(0).max(1)..path.len()).rev().take(3);
            depths.find_map(|depth| {
                let has = |field: &&&str| path[depth].value.pointer(field).is_some_and(is_right);
                fields.iter().find(has).map(|field| pointer(depth) + field)
            })
        };
        let spec = path.len() - 1;
        let runs = match path[spec].value["restartPolicy"].as_str() {
            _ if kind.ends_with("DaemonSet") => Some("per-node"),
            Some("Never" | "OnFailure") => Some("jobs"),
            _ => None,
        };
        Self {
            pod_spec: pointer(spec),
            pod_labels: nearest(&["/metadata/labels"], Value::is_object),
            replicas: nearest(&["/replicas", "/count"], Value::is_u64).filter(|_| runs.is_none()),
            runs,
        }
    }

    /// The last key that says what the pods are.
    fn part(&self) -> &str {
        let is_telling =
            |key: &&str| !matches!(*key, "" | "*" | "spec" | "template" | "podTemplate");
        self.pod_spec.rsplit('/').find(is_telling).unwrap_or("spec")
    }
}
