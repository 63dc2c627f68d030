//! Turns the difference between two specs into a JSON Patch on the object that holds them.

use std::collections::BTreeMap;

use json_patch::{AddOperation, Patch, PatchOperation, RemoveOperation, ReplaceOperation};
use jsonptr::{Pointer, PointerBuf, Token};
use serde::Serialize;
use serde_json::{Value, json};

use super::fields::{below, entry};
use super::pod::{NODE_TERMS, PREFERRED, REQUIRED};
use crate::policy::Field;
use crate::workload::{RollingUpdate, Spec, UpdateStrategy, Workload};
use crate::yaml::{Node, first_step, index, steps};

/// A change that does not care whether its parents exist. A last step of `-` appends.
#[derive(Clone, Debug)]
pub struct FieldEdit {
    pointer: String,
    /// `None` removes.
    value: Option<Value>,
}

impl Workload {
    /// What turns this workload's spec into `after`.
    /// Lists only ever grow at their end, which keeps the fields that podplace does not read.
    pub fn edits(&self, after: &Spec) -> Vec<FieldEdit> {
        let layout = &self.layout;
        let (old, new) = (&self.spec.pod, &after.pod);
        let mut edits = Edits::default();

        if let Some(pointer) = &layout.kind().replicas
            && after.replicas != self.spec.replicas
        {
            edits.set(layout.bind(pointer), after.replicas);
        }
        if let UpdateStrategy::Rolling(RollingUpdate { pointer: Some(params), .. }) =
            self.controller.update
        {
            if let Some(pods) = after.max_unavailable {
                edits.set(entry(params, "maxUnavailable"), pods);
            }
            if let Some(pods) = after.max_surge {
                edits.set(entry(params, "maxSurge"), pods);
            }
        }

        let label = |key| entry(&layout.pointer(Field::NodeSelector), key);
        for (key, value) in new.node_selector.iter().filter(|l| !old.node_selector.contains(l)) {
            edits.set(label(key), value);
        }
        for (key, _) in &old.node_selector {
            if new.node_selector.iter().all(|(kept, _)| kept != key) {
                edits.0.push(FieldEdit { pointer: label(key), value: None });
            }
        }

        let at = |field, below| move || layout.pointer(field) + below;
        edits.grow(at(Field::Tolerations, ""), &old.tolerations, &new.tolerations);
        let terms = at(Field::NodeAffinity, NODE_TERMS);
        for (index, (old, new)) in old.node_terms.iter().zip(&new.node_terms).enumerate() {
            let list = || format!("{}/{index}/matchExpressions", terms());
            edits.grow(list, &old.match_expressions, &new.match_expressions);
        }
        edits.grow(terms, &old.node_terms, &new.node_terms);
        edits.grow(at(Field::PodAntiAffinity, REQUIRED), &old.anti_affinity, &new.anti_affinity);
        edits.grow(
            at(Field::PodAntiAffinity, PREFERRED),
            &old.preferred_anti_affinity,
            &new.preferred_anti_affinity,
        );
        edits.grow(at(Field::TopologySpreadConstraints, ""), &old.constraints, &new.constraints);
        edits.grow(at(Field::Containers, "/0/ports"), &old.ports, &new.ports);

        let mut all = Vec::new();
        for default in &layout.defaults {
            if default.written_with.iter().any(|field| edits.touch(field)) {
                all.push(FieldEdit {
                    pointer: default.path.clone(),
                    value: Some(default.value.clone()),
                });
            }
        }
        all.extend(edits.0);
        for edit in &mut all {
            edit.pointer.insert_str(0, &layout.base);
        }
        all
    }
}

#[derive(Default)]
struct Edits(Vec<FieldEdit>);

impl Edits {
    fn set(&mut self, pointer: String, value: impl Serialize) {
        self.0.push(FieldEdit { pointer, value: Some(json!(value)) });
    }

    /// Whether one is at or below `field`.
    fn touch(&self, field: &str) -> bool {
        self.0.iter().any(|edit| below(&edit.pointer, field).is_some())
    }

    fn grow<T: Serialize>(&mut self, list: impl Fn() -> String, old: &[T], new: &[T]) {
        for item in new.iter().skip(old.len()) {
            self.set(list() + "/-", item);
        }
    }
}

/// Folds `edits` into operations whose parents exist in `object`, and that never touch what
/// another has written: each is then one splice.
pub fn patch(object: Node<'_>, edits: impl IntoIterator<Item = FieldEdit>) -> Patch {
    let mut roots: Vec<FieldEdit> = Vec::new();
    let mut positions: BTreeMap<String, usize> = BTreeMap::new();
    for FieldEdit { pointer, value } in edits {
        let slashes = pointer.bytes().enumerate().filter(|&(_, byte)| byte == b'/');
        let ends = slashes.map(|(at, _)| at).chain([pointer.len()]);
        let written = ends.filter_map(|end| positions.get(&pointer[..end]).copied()).min();
        let at = written.unwrap_or_else(|| {
            let root = first_absent(object, &pointer);
            positions.extend((!root.ends_with("/-")).then(|| (root.to_owned(), roots.len())));
            roots.push(FieldEdit { pointer: root.to_owned(), value: None });
            roots.len() - 1
        });
        let root = &mut roots[at];
        let rest = &pointer[root.pointer.len()..];
        match value {
            Some(value) => set(root.value.get_or_insert_default(), rest, value),
            None => root.value.iter_mut().for_each(|written| remove(written, rest)),
        }
    }
    Patch(roots.into_iter().map(|edit| operation(object, edit)).collect())
}

fn operation(object: Node<'_>, FieldEdit { pointer, value }: FieldEdit) -> PatchOperation {
    let exists = object.find(&pointer).is_some();
    // A policy's own pointer may have a `~` that escapes nothing.
    let escaped = |_| PointerBuf::from_tokens(steps(&pointer).map(Token::new));
    let path = PointerBuf::parse(&pointer).unwrap_or_else(escaped);
    match value {
        None => PatchOperation::Remove(RemoveOperation { path }),
        Some(value) if exists => PatchOperation::Replace(ReplaceOperation { path, value }),
        Some(value) => PatchOperation::Add(AddOperation { path, value }),
    }
}

/// Puts `value` at `pointer`, making the maps and lists on the way.
pub fn set(root: &mut Value, pointer: &str, value: Value) {
    let target = steps(pointer).fold(root, |node, step| {
        if step == "-" && !node.is_array() {
            *node = json!([]);
        } else if !node.is_object() && !node.is_array() {
            *node = json!({});
        }
        match node {
            Value::Array(items) => {
                let at = index(&step).unwrap_or(items.len()).min(items.len());
                items.resize(items.len().max(at + 1), Value::Null);
                &mut items[at]
            }
            map => &mut map[&*step],
        }
    });
    *target = value;
}

fn remove(root: &mut Value, pointer: &str) {
    if let Ok(pointer) = Pointer::parse(pointer)
        && let Some((parent, key)) = pointer.split_back()
        && let Ok(Value::Object(map)) = parent.resolve_mut(root)
    {
        map.shift_remove(&*key.decoded());
    }
}

/// `pointer`, up to its first step that is absent or null.
fn first_absent<'p>(mut value: Node<'_>, pointer: &'p str) -> &'p str {
    let mut rest = pointer;
    while let Some((step, later)) = first_step(rest) {
        rest = later;
        let Some(next) = value.child(&step).filter(|next| !next.is_null()) else { break };
        value = next;
    }
    &pointer[..pointer.len() - rest.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_below_one_absent_parent_become_one_operation() {
        let object = json!({"a": null, "list": [1], "kept": {"x/y": 1, "gone": 2}});
        let edit = |pointer: &str, value| FieldEdit { pointer: pointer.to_owned(), value };
        let edits = [
            edit("/a/b/-", Some(json!({"c": []}))),
            edit("/a/b/0/c/-", Some(json!(1))),
            edit("/new/key", Some(json!(2))),
            edit("/list/-", Some(json!(2))),
            edit("/list/-", Some(json!(3))),
            edit("/kept/x~1y", Some(json!(4))),
            edit("/kept/gone", None),
        ];
        let expected = json!([
            {"op": "replace", "path": "/a", "value": {"b": [{"c": [1]}]}},
            {"op": "add", "path": "/new", "value": {"key": 2}},
            {"op": "add", "path": "/list/-", "value": 2},
            {"op": "add", "path": "/list/-", "value": 3},
            {"op": "replace", "path": "/kept/x~1y", "value": 4},
            {"op": "remove", "path": "/kept/gone"},
        ]);
        assert_eq!(json!(patch(crate::yaml::Tree::of(&object).root(), edits)), expected);
    }
}
