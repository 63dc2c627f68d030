//! Puts tests before an object's patch, so that it fails on an object that would be placed otherwise.

use std::collections::{BTreeMap, BTreeSet};

use json_patch::Patch;
use jsonptr::{Pointer, PointerBuf};
use serde_json::{Value, json};

use crate::k8s::PodSpec;
use crate::plan::Placement;
use crate::policy::NONE;
use crate::record::{self, ANNOTATIONS};

pub fn operations(object: &Value, placements: &[&Placement<'_>], patch: &Patch) -> Vec<Value> {
    let edits: Vec<_> = patch.iter().filter(|it| !it.path().starts_with(ANNOTATIONS)).collect();
    let read = placements.iter().flat_map(|p| read_by(p));
    let read = read.filter_map(|pointer| PointerBuf::parse(pointer).ok());
    let written = edits.iter().filter_map(|operation| written_by(object, operation.path()));

    let mut tests = BTreeMap::new();
    for pointer in read.chain(written) {
        tests.extend(names_on_the_way(object, &pointer));
        tests.extend(test_of(object, &pointer));
    }
    let is_implied = |path: &Pointer| {
        std::iter::successors(path.parent(), |it| it.parent()).any(|it| tests.contains_key(it))
    };
    let needed = tests.iter().filter(|(path, _)| !is_implied(path));
    let mut all: Vec<_> =
        needed.map(|(path, value)| json!({"op": "test", "path": path, "value": value})).collect();

    let lists: BTreeSet<_> = placements.iter().filter_map(|p| p.workload.list_of_parts()).collect();
    all.extend(lists.into_iter().flat_map(|list| test_of_length(object, list)));
    all.extend(edits.iter().map(|operation| json!(operation)));
    all.extend(change_of_record(object, patch));
    all
}

/// The fields that a workload's placement rests on.
fn read_by(p: &Placement<'_>) -> Vec<String> {
    let (workload, role) = (p.workload, p.assignment.role);
    let mut fields = workload.fields_of_role();
    if role.name != NONE {
        fields.extend(workload.fields_of_placement(&p.spec));
        // Only a toleration that stands in for one of the role's matters. Others may come and go.
        let missing = |tolerations| {
            role.tolerations.missing_from(&PodSpec { tolerations, ..PodSpec::default() })
        };
        let own = workload.spec.pod.tolerations.iter().enumerate();
        let needed = own.filter(|&(_, it)| missing(vec![it.clone()]) != missing(Vec::new()));
        fields.extend(needed.map(|(index, _)| workload.field_of_toleration(index)));
    }
    fields
}

/// What an operation at `path` would spoil if it had changed. An item is appended whatever a list
/// holds, and the lists whose content counts are among the fields that are read.
fn written_by(object: &Value, path: &Pointer) -> Option<PointerBuf> {
    let (parent, step) = path.split_back()?;
    let is_in_list = parent.resolve(object).is_ok_and(Value::is_array);
    (!step.is_next()).then(|| if is_in_list { parent } else { path }.to_buf())
}

/// The value at `pointer`, else a null at its first step that is absent: kustomize passes a test
/// of null for a missing key, but not below one.
fn test_of(object: &Value, pointer: &Pointer) -> Option<(PointerBuf, Value)> {
    // Kustomize keeps annotations of its own on each object, so that map is never missing.
    if pointer.parent() == Some(ANNOTATIONS) {
        return Some((pointer.to_buf(), pointer.resolve(object).cloned().unwrap_or_default()));
    }
    let (mut path, mut value) = (PointerBuf::root(), object);
    for step in pointer.tokens() {
        value = match value {
            Value::Null => break,
            Value::Object(_) => &value[&*step.decoded()],
            _ => value.get(step.encoded().parse::<usize>().ok()?)?,
        };
        path.push_back(step);
    }
    Some((path, value.clone()))
}

/// A position in a list stands for one container or node set only while that keeps its place.
fn names_on_the_way(object: &Value, pointer: &Pointer) -> Vec<(PointerBuf, Value)> {
    let name = |item: &Pointer| {
        let name = item.parent()?.resolve(object).ok().filter(|list| list.is_array());
        let name = name.and(item.resolve(object).ok())?.get("name")?;
        Some((item.with_trailing_token("name"), name.clone()))
    };
    std::iter::successors(pointer.parent(), |it| it.parent()).filter_map(name).collect()
}

/// JSON Patch has no test of a list's length, but an appended item shows where the list ends.
fn test_of_length(object: &Value, list: &str) -> [Value; 3] {
    let end = object.pointer(list).and_then(Value::as_array).map_or(0, Vec::len);
    [
        json!({"op": "add", "path": format!("{list}/-"), "value": "end"}),
        json!({"op": "test", "path": format!("{list}/{end}"), "value": "end"}),
        json!({"op": "remove", "path": format!("{list}/{end}")}),
    ]
}

/// Sets or removes the record alone, where `patch` may make or remove the whole map of annotations.
fn change_of_record(object: &Value, patch: &Patch) -> Option<Value> {
    let mut placed = object.clone();
    json_patch::patch_unsafe(&mut placed, patch).expect("a patch fits its own object");
    let path = record::PATH;
    match (path.resolve(object).ok(), path.resolve(&placed).ok()) {
        (before, after) if before == after => None,
        (_, Some(record)) => Some(json!({"op": "add", "path": path, "value": record})),
        (_, None) => Some(json!({"op": "remove", "path": path})),
    }
}
