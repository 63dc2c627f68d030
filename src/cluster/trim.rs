//! Makes a snapshot of a dump: a List of just the objects and fields that placement reads.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::format::{
    ACME_CLIENT, MARKER, NAMES_NODE, PROGRAM, containers, has_ended, interest, is_built_in,
    names_its_node, restore_program,
};
use super::owner::{Name, Owner};
use crate::finding::Result;
use crate::inventory::ListedNode;
use crate::k8s::{Labels, Taint};
use crate::manifest::{self, Feed, Object};
use crate::workload::Program;
use crate::yaml::Node;

static KEPT: LazyLock<Value> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("kept.yaml")).expect("kept.yaml is valid"));

/// The trimmed objects of some dumps.
#[derive(Default)]
pub struct Trimmed {
    /// Each as a line of JSON, which takes a tenth of the memory of its value.
    items: Vec<(Summary, String)>,
    /// The number that stands for each program.
    programs: HashMap<u32, usize>,
    /// The resources that could not be listed. `None` if nobody has said.
    pub lacks: Option<Vec<String>>,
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
            // A hash of the arguments could be guessed back into a password, so they get a number.
            if let Some(program) = item.program {
                let next = self.programs.len() + 1;
                annotate(&mut value, PROGRAM, self.programs.entry(program).or_insert(next));
            }
            let mut line = value.to_string();
            line.shrink_to_fit();
            self.items.push((item, line));
            Ok(())
        })
    }

    fn items(&self) -> impl Iterator<Item = &Summary> {
        self.items.iter().map(|(item, _)| item)
    }

    pub fn has(&self, kind: &str) -> bool {
        self.items().any(|item| item.itself.name.kind == kind && item.itself.group.is_empty())
    }

    /// The kinds of owners that it refers to and does not hold, as kubectl takes them.
    pub fn missing_kinds(&self) -> BTreeSet<String> {
        let held: HashSet<_> = self.items().map(|item| &item.itself.name.kind).collect();
        let owners = self.items().filter(|item| item.runs_pods()).flat_map(|item| &item.owners);
        let missing =
            owners.filter(|owner| !owner.is_built_in() && !held.contains(&owner.name.kind));
        // Anyone can write an owner reference, and these become words of a command.
        let is_name = |it: &String| {
            it.starts_with(|c: char| c.is_ascii_alphabetic())
                && it.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-'))
        };
        missing
            .map(|owner| format!("{}.{}", owner.name.kind, owner.group))
            .filter(is_name)
            .collect()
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

        let is_kept =
            |(item, _): &(Summary, _)| item.stands_alone || needed.contains(&item.itself.name);
        let mut lines: Vec<_> =
            self.items.into_iter().filter(is_kept).map(|(_, line)| line).collect();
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
        let (stands_alone, program) = (shape.is_some(), program.map(|it| it.digest));
        Ok(Some((Self { itself, owners, stands_alone, program }, value)))
    }

    fn runs_pods(&self) -> bool {
        self.program.is_some() || !self.stands_alone
    }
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
