//! Makes a snapshot of a dump: a List of just the objects and fields that placement reads.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::format::{
    ACME_CLIENT, MARKER, NAMES_NODE, PROGRAM, containers, has_ended, holds_policy, interest,
    is_built_in, is_of_older_snapshot, names_its_node, restore_program,
};
use super::managers::{self, Managers};
use super::owner::{Name, Owner};
use crate::finding::Result;
use crate::inventory::ListedNode;
use crate::k8s::{Labels, Taint};
use crate::manifest::{self, Feed, Object};
use crate::policy::config_map;
use crate::record::{self, InstalledRecord};
use crate::workload::Program;
use crate::yaml::Node;

static KEPT: LazyLock<Value> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("kept.yaml")).expect("kept.yaml is valid"));

/// Holds the place of a program's number, which depends on all the lists that come before it.
const UNNUMBERED: &str = "?";

/// The trimmed objects of some dumps.
#[derive(Default)]
pub struct Trimmed {
    /// Each as a line of JSON, which takes a tenth of the memory of its value.
    items: Vec<(Summary, String)>,
    /// The resources that could not be listed. `None` if nobody has said.
    pub lacks: Option<Vec<String>>,
}

/// The kind of an owner. Both parts are safe to put into a URL.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OwnerKind {
    pub group: String,
    pub kind: String,
}

/// What decides whether a snapshot keeps an object.
struct Summary {
    itself: Owner,
    owners: Vec<Owner>,
    /// Whether it is kept even if it owns nothing.
    stands_alone: bool,
    /// What tells its containers' commands and arguments from another's.
    program: Option<u32>,
}

impl Trimmed {
    pub fn add(&mut self, feeds: Vec<Feed<'_>>) -> Result<()> {
        manifest::scan_dumps(feeds, interest, Summary::read, |(item, mut value)| {
            if value["apiVersion"] == MARKER.0 && value["kind"] == MARKER.1 {
                self.lacks = Vec::deserialize(&value["lacks"]).ok();
                return Ok(());
            }
            if item.program.is_some() {
                annotate(&mut value, PROGRAM, UNNUMBERED);
            }
            let mut line = value.to_string();
            line.shrink_to_fit();
            self.items.push((item, line));
            Ok(())
        })
    }

    pub fn append(&mut self, other: Self) {
        self.items.extend(other.items);
    }

    fn items(&self) -> impl Iterator<Item = &Summary> {
        self.items.iter().map(|(item, _)| item)
    }

    pub fn has(&self, kind: &str) -> bool {
        self.items().any(|item| item.itself.name.kind == kind && item.itself.group.is_empty())
    }

    /// The kinds of owners that it refers to and does not hold.
    pub fn missing_kinds(&self) -> BTreeSet<OwnerKind> {
        let held: HashSet<_> = self.items().map(|item| &item.itself.name.kind).collect();
        let mut missing = BTreeSet::new();
        for owner in self.items().filter(|item| item.runs_pods()).flat_map(|item| &item.owners) {
            let (group, kind) = (&owner.group, &owner.name.kind);
            if !owner.is_built_in() && !held.contains(kind) && is_word(group) && is_word(kind) {
                missing.insert(OwnerKind { group: group.clone(), kind: kind.clone() });
            }
        }
        missing
    }

    /// A List with an item on each line.
    pub fn snapshot(self) -> String {
        let has_pods = self.has("Pod");
        let mut needed: HashSet<Name> = HashSet::new();
        let by_name: HashMap<_, _> = self.items().map(|item| (&item.itself.name, item)).collect();
        let mut wanting: Vec<_> =
            self.items().filter(|item| item.stands_alone && item.runs_pods()).collect();
        while let Some(item) = wanting.pop() {
            let new = item.owners.iter().filter(|owner| needed.insert(owner.name.clone()));
            wanting.extend(new.filter_map(|owner| by_name.get(&owner.name)));
        }

        let (mut lines, mut numbers) = (Vec::new(), HashMap::new());
        for (item, mut line) in self.items {
            // A hash of the arguments could be guessed back into a password, so they get a number.
            if let Some(program) = item.program {
                let next = numbers.len() + 1;
                line = with_number(&line, *numbers.entry(program).or_insert(next));
            }
            if item.stands_alone || needed.contains(&item.itself.name) {
                lines.push(line);
            }
        }
        // Without this, a cluster that has no pods would look like a list of nodes.
        if let Some(lacks) = self.lacks.filter(|lacks| !lacks.is_empty() || !has_pods) {
            let (version, kind) = MARKER;
            let marker = json!({"apiVersion": version, "kind": kind, "metadata": {"name": "snapshot"}, "lacks": lacks});
            lines.push(marker.to_string());
        }
        format!(
            "{{\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":[\n{}\n]}}\n",
            lines.join(",\n")
        )
    }

    /// A List of what lasts of the nodes, the same whatever their order and passing states.
    pub fn nodes(self) -> Value {
        let is_node =
            |(it, _): &(Summary, _)| it.itself.name.kind == "Node" && it.itself.group.is_empty();
        let mut nodes: Vec<_> = self.items.into_iter().filter(is_node).collect();
        nodes.sort_by(|(a, _), (b, _)| a.itself.name.name.cmp(&b.itself.name.name));
        let value = |(_, line): &(_, String)| serde_json::from_str(line).expect("a line is JSON");
        let mut nodes: Vec<Value> = nodes.iter().map(value).collect();
        nodes.dedup();
        let lasting = |mut value: Value| {
            let mut taints: Vec<Taint> =
                Vec::deserialize(&value["spec"]["taints"]).unwrap_or_default();
            taints.retain(|taint| !taint.is_passing());
            taints.sort();
            value["spec"] = if taints.is_empty() { json!({}) } else { json!({"taints": taints}) };
            value
                .get_mut("status")
                .and_then(Value::as_object_mut)
                .map(|it| it.shift_remove("conditions"));
            value.sort_all_objects();
            value
        };
        json!({"apiVersion": "v1", "kind": "List", "items": Vec::from_iter(nodes.into_iter().map(lasting))})
    }
}

impl Summary {
    fn read(object: &Object<'_>) -> Result<Option<(Self, Value)>> {
        let (itself, whole, node) = (Owner::itself(object), object.value, object.node);
        // A bad node is refused here, and not later by each command that reads the snapshot.
        ListedNode::read(object)?;
        let is_pod = object.kind == "Pod" && itself.group.is_empty();
        if is_pod && has_ended(node) {
            return Ok(None);
        }
        if object.kind == "ConfigMap" {
            return Ok(holds_policy(object).then(|| Self::of_policy(object)));
        }
        let owners =
            Vec::from_iter(Owner::controller_of(object).or_else(|| Owner::first_of(object)));
        let is_step = owners.iter().any(|owner| itself.is_step_to(owner));
        let is_marker = (object.api_version, object.kind) == MARKER;
        let shape = shape(&itself.group, object.kind, node).filter(|_| !is_step);

        let mut value = json!({"apiVersion": object.api_version, "kind": object.kind});
        value["metadata"] = keep(&whole["metadata"], &KEPT["metadata"]).unwrap_or(json!({}));
        let rest = if is_marker {
            keep(whole, &json!({"lacks": true}))
        } else {
            shape.and_then(|it| keep(whole, it))
        };
        for (key, field) in rest.iter().filter_map(Value::as_object).flatten() {
            value[key] = field.clone();
        }
        if let Some(conditions) =
            value.pointer_mut("/status/conditions").and_then(Value::as_array_mut)
        {
            conditions.retain_mut(is_telling);
        }

        // The other subjects are people, whose names are no business of a snapshot.
        if let Some(subjects) = value.get_mut("subjects").and_then(Value::as_array_mut) {
            subjects.retain(|subject| subject["kind"] == "ServiceAccount");
        }

        let containers = if is_pod { node.at(&["spec", "containers"]) } else { containers(node) };
        let mut program =
            shape.and(containers).map(|it| Program::read(Some(it), &Labels::new(), &Labels::new()));
        program.iter_mut().for_each(|program| restore_program(program, node));
        if program.is_some_and(|it| it.is_acme_client) {
            annotate(&mut value, ACME_CLIENT, true);
        }
        if is_pod && owners.is_empty() && names_its_node(node) {
            annotate(&mut value, NAMES_NODE, true);
        }
        if let Some(record) = InstalledRecord::read(node, object.kind).filter(|_| !is_step) {
            annotate(&mut value, record::ANNOTATION, record.text());
        }
        if program.is_some() && !is_pod && !is_of_older_snapshot(node) {
            annotate(&mut value, managers::ANNOTATION, json!(Managers::read(node)));
        }
        let (stands_alone, program) = (shape.is_some(), program.map(|it| it.digest));
        Ok(Some((Self { itself, owners, stands_alone, program }, value)))
    }

    fn of_policy(object: &Object<'_>) -> (Self, Value) {
        let itself = Owner::itself(object);
        let summary = Self { itself, owners: Vec::new(), stands_alone: true, program: None };
        (summary, config_map::holding(object.value["data"].clone()))
    }

    fn runs_pods(&self) -> bool {
        self.program.is_some() || !self.stands_alone
    }
}

/// Anyone can write an owner reference, and its group and kind become part of a request.
fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-'))
}

fn with_number(line: &str, number: usize) -> String {
    let entry = |value: &str| format!(r#""{PROGRAM}":"{value}""#);
    line.replacen(&entry(UNNUMBERED), &entry(&number.to_string()), 1)
}

/// What is kept of an object beside its metadata.
fn shape(group: &str, kind: &str, object: Node<'_>) -> Option<&'static Value> {
    match containers(object) {
        Some(_) => KEPT.get("Workload"),
        None => KEPT.get(kind).filter(|_| is_built_in(group) && kind != "metadata"),
    }
}

/// The parts of `value` that `shape` names. `None` if there are none.
fn keep(value: &Value, shape: &Value) -> Option<Value> {
    match (value, shape) {
        (Value::Null, _) => None,
        (_, Value::Bool(true)) => Some(value.clone()),
        (Value::Array(items), _) => {
            let kept: Vec<_> = items.iter().filter_map(|item| keep(item, shape)).collect();
            (!kept.is_empty()).then(|| kept.into())
        }
        (Value::Object(fields), _) => {
            let field =
                |(key, value): (&String, _)| Some((key.clone(), keep(value, shape.get(key)?)?));
            let kept: Map<_, _> = fields.iter().filter_map(field).collect();
            (!kept.is_empty()).then(|| kept.into())
        }
        _ => None,
    }
}

/// Keeps a condition only if it is read, and its message only if that is the scheduler's.
fn is_telling(condition: &mut Value) -> bool {
    let is_refusal = condition["type"] == "PodScheduled" && condition["status"] == "False";
    if let Some(fields) = condition.as_object_mut().filter(|_| !is_refusal) {
        fields.shift_remove("message");
    }
    is_refusal || condition["type"] == "Ready" || condition["reason"] == "ProgressDeadlineExceeded"
}

fn annotate(object: &mut Value, key: &str, value: impl ToString) {
    object["metadata"]["annotations"][key] = value.to_string().into();
}
