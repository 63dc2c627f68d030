//! Takes a record's edits out of an object, and leaves whatever has been changed since.

use jsonptr::{Pointer, PointerBuf};
use serde_json::{Map, Value};

use super::{ANNOTATION, Entry, Record, VERSION, holders, is_blank, kind};
use crate::yaml::Node;

/// What no run writes. A record that names one of these would turn the object into another.
const IDENTITY: [&str; 4] = ["apiVersion", "kind", "metadata", "items"];

pub struct Undone {
    pub source: Value,
    /// The fields that no longer hold what was written: the object that has each, and its path.
    pub left: Vec<(PointerBuf, PointerBuf)>,
}

/// A record that cannot be read.
#[derive(Debug)]
pub struct Damaged {
    /// The object that has it.
    pub holder: PointerBuf,
    /// It never quotes the record.
    pub why: &'static str,
}

/// Each record in `object`, with the pointer to the object that has it.
fn records(object: Node<'_>) -> Result<Vec<(PointerBuf, Record)>, Damaged> {
    let mut records = Vec::new();
    for (base, holder) in holders(object) {
        let metadata = |key| holder.get("metadata")?.get(key);
        let Some(text) = metadata("annotations").and_then(|it| it.get(ANNOTATION)) else {
            continue;
        };
        let record = Record::parse(text).map_err(|why| Damaged { holder: base.clone(), why })?;
        let has_owner = metadata("ownerReferences").is_some_and(|it| it.item(0).is_some());
        let is_inherited = has_owner && record.kind.as_deref() != kind(holder);
        records.extend((!is_inherited).then_some((base, record)));
    }
    Ok(records)
}

/// `object` as it was before it was placed. `None` if it has no record.
pub fn undo(object: Node<'_>) -> Result<Option<Undone>, Damaged> {
    let mut undone = None;
    for (base, record) in records(object)? {
        let Undone { source, left } =
            undone.get_or_insert_with(|| Undone { source: object.value(), left: Vec::new() });
        let holder = base.resolve_mut(source).expect("no edit moves an object");
        remove_annotation(holder, record.annotations);
        let mut changed = Vec::new();
        for entry in record.edits.into_iter().rev() {
            entry.take_out(holder, &mut changed);
        }
        changed.dedup();
        left.extend(changed.into_iter().rev().map(|path| (base.clone(), path)));
    }
    Ok(undone)
}

/// `object` as it was before it was placed, given that its records have been read without error.
pub fn source(object: Node<'_>) -> Value {
    undo(object).ok().flatten().map_or_else(|| object.value(), |undone| undone.source)
}

/// `object` with its edits, but without its records.
pub fn forget(object: Node<'_>) -> Value {
    let mut bare = object.value();
    for (base, record) in records(object).unwrap_or_default() {
        let holder = base.resolve_mut(&mut bare).expect("a record is on a part of the object");
        remove_annotation(holder, record.annotations);
    }
    bare
}

fn remove_annotation(holder: &mut Value, blank: Option<Value>) {
    let Some(metadata) = holder["metadata"].as_object_mut() else { return };
    let Some(annotations) = metadata["annotations"].as_object_mut() else { return };
    annotations.shift_remove(ANNOTATION);
    if annotations.is_empty() {
        restore(metadata, "annotations", blank);
    }
}

impl Record {
    pub(super) fn parse(annotation: Node<'_>) -> Result<Self, &'static str> {
        let text = annotation.as_str().ok_or("it is not a string")?;
        let value: Value = serde_json::from_str(text).map_err(|_| "it is not JSON")?;
        if value["v"].as_u64().is_some_and(|version| version > u64::from(VERSION)) {
            return Err("a later podplace wrote it");
        }
        let record = serde_json::from_value(value).ok().filter(Self::is_possible);
        record.ok_or("it is not a list of podplace's edits")
    }

    fn is_possible(&self) -> bool {
        self.v == VERSION
            && !self.edits.is_empty()
            && self.edits.iter().all(Entry::is_possible)
            && self.annotations.as_ref().is_none_or(is_blank)
    }
}

impl Entry {
    fn is_possible(&self) -> bool {
        let has_values = match self.path.last().is_some_and(|step| step.is_next()) {
            true => self.set.is_some() && self.was.is_none(),
            false => self.set.is_some() || self.was.is_some(),
        };
        let steps = Vec::from_iter(self.path.as_str().split('/').skip(1));
        let is_written = match steps.as_slice() {
            [first, ..] if IDENTITY.contains(first) => false,
            [] | [.., "containers", _, "image" | "command" | "args" | "env"] => false,
            [.., "replicas"] => self.was.iter().all(|was| was.is_number() || was.is_null()),
            _ => true,
        };
        // No run sets or replaces a switch.
        has_values && is_written && !self.was.iter().chain(&self.set).any(Value::is_boolean)
    }

    fn take_out(self, holder: &mut Value, changed: &mut Vec<PointerBuf>) {
        let Some((parent, step)) = self.path.split_back() else { return };
        let key = step.decoded();
        match (parent.resolve_mut(holder), self.set) {
            (Ok(Value::Array(items)), Some(item)) if step.is_next() => {
                take_out_item(items, &item, parent, changed);
            }
            (Ok(Value::Object(map)), Some(set)) => {
                take_out_field(map, (&key, &set), self.was, &self.path, changed);
            }
            (Ok(Value::Object(map)), None) if !map.contains_key(&*key) => {
                restore(map, &key, self.was);
            }
            _ => changed.push(self.path.clone()),
        }
    }
}

/// Where podplace made a map or a list, others may have added to it since. Only what podplace put
/// there goes, and the map or list too if nothing is left in it.
fn take_out_field(
    map: &mut Map<String, Value>,
    (key, set): (&str, &Value),
    was: Option<Value>,
    path: &Pointer,
    changed: &mut Vec<PointerBuf>,
) {
    let is_gone = match (map.get_mut(key), set) {
        (Some(now), _) if now == set => true,
        (Some(Value::Object(now)), Value::Object(set)) => {
            for (key, set) in set.iter().rev() {
                let path = path.with_trailing_token(key.as_str());
                take_out_field(now, (key, set), None, &path, changed);
            }
            now.is_empty()
        }
        (Some(Value::Array(now)), Value::Array(set)) => {
            set.iter().rev().for_each(|item| take_out_item(now, item, path, changed));
            now.is_empty()
        }
        _ => {
            changed.push(path.to_buf());
            false
        }
    };
    if is_gone {
        restore(map, key, was);
    }
}

/// An item is found by its value, since others may have put theirs before it.
fn take_out_item(
    items: &mut Vec<Value>,
    item: &Value,
    list: &Pointer,
    changed: &mut Vec<PointerBuf>,
) {
    match items.iter().rposition(|now| now == item) {
        Some(index) => _ = items.remove(index),
        None => changed.push(list.to_buf()),
    }
}

fn restore(map: &mut Map<String, Value>, key: &str, was: Option<Value>) {
    match was {
        Some(was) => map.insert(key.to_owned(), was),
        None => map.shift_remove(key),
    };
}
