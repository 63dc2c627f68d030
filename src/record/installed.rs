//! The record on an object in a cluster. Anyone may have edited it, so only its role and its edits
//! of placement are taken, and one that is damaged counts as absent.

use jsonptr::Pointer;
use jsonptr::index::Index;
use serde_json::{Value, json};

use super::{ANNOTATION, Entry, Record, RecordedRole};
use crate::workload::{KindLayout, Written};
use crate::yaml::Node;

/// The keys, in lower case, of which a field of placement ends in one.
const PLACEMENT: [&str; 6] =
    ["affinity", "nodeselector", "ports", "replicas", "tolerations", "topologyspreadconstraints"];
/// No list that podplace edits is longer, and a larger index would only take memory.
const MOST_ITEMS: usize = 1000;

#[derive(Debug)]
pub struct InstalledRecord(Record);

impl InstalledRecord {
    /// `kind` is the object's. Controllers copy annotations to objects of other kinds.
    pub fn read(object: Node<'_>, kind: &str) -> Option<Self> {
        let mut record =
            Record::parse(object.at(&["metadata", "annotations", ANNOTATION])?).ok()?;
        record.edits = record.edits.into_iter().filter_map(placement_in).collect();
        let is_own = record.kind.as_deref().is_none_or(|own| own == kind);
        (is_own && !record.edits.is_empty()).then_some(Self(record))
    }

    /// As an annotation again.
    pub fn text(&self) -> String {
        serde_json::to_string(&self.0).expect("a record has only string keys")
    }

    pub fn role(&self) -> Option<RecordedRole> {
        Some(RecordedRole { name: self.0.role.clone()?, is_stated: self.0.stated })
    }

    /// What was written into the pod template of the workload with this layout.
    pub fn written(&self, layout: &KindLayout) -> Written {
        let mut edits = Value::Null;
        for Entry { path, set, .. } in &self.0.edits {
            if let Some(place) = make_place(&mut edits, path) {
                *place = set.clone().unwrap_or_default();
            }
        }
        Written::read(layout, &edits)
    }

    /// Whether podplace has replaced the source's own value for this key of the `nodeSelector`.
    pub fn has_replaced(&self, key: &str) -> bool {
        let mut replaced = self.0.edits.iter().filter(|edit| edit.was.is_some());
        replaced.any(|edit| edit.path.last().is_some_and(|step| step.decoded() == key))
    }

    /// Whether podplace has set the replicas of the workload with this layout.
    pub fn has_replicas(&self, layout: &KindLayout) -> bool {
        let pointer = layout.kind().replicas.as_ref().map(|it| layout.bind(it));
        self.0.edits.iter().any(|edit| Some(edit.path.as_str()) == pointer.as_deref())
    }
}

/// The part of an entry that is about placement. Its parent may have been written with it.
fn placement_in(entry: Entry) -> Option<Entry> {
    let is_placement = entry.path.tokens().any(|step| is_placement(&step.decoded()));
    // It matters that a field had a value. What that was is nobody's business.
    let was = entry.was.is_some().then_some(Value::Null);
    match entry.set {
        None => is_placement.then(|| Entry { was: Some(Value::Null), ..entry }),
        Some(set) if is_placement => Some(Entry { was, set: Some(set), ..entry }),
        Some(set) => Some(Entry { was: None, set: Some(placement_below(set)?), ..entry }),
    }
}

fn placement_below(value: Value) -> Option<Value> {
    let Value::Object(fields) = value else { return None };
    let mut kept = serde_json::Map::new();
    for (key, field) in fields {
        let field = if is_placement(&key) { Some(field) } else { placement_below(field) };
        kept.extend(field.map(|field| (key, field)));
    }
    (!kept.is_empty()).then_some(kept.into())
}

/// Operators name their fields `nodeAffinity` or `controlPlaneTolerations`.
fn is_placement(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    PLACEMENT.iter().any(|ending| key.ends_with(ending))
}

/// Makes the maps and lists that lead to `path`.
fn make_place<'v>(mut value: &'v mut Value, path: &Pointer) -> Option<&'v mut Value> {
    for step in path.tokens() {
        let index = step.to_index().ok();
        if value.is_null() {
            *value = if index.is_some() { json!([]) } else { json!({}) };
        }
        value = match (value, index) {
            (Value::Object(map), _) => map.entry(step.decoded()).or_insert(Value::Null),
            (Value::Array(items), Some(index)) => {
                let at = if let Index::Num(at) = index { at } else { items.len() };
                items.resize(items.len().max(at.min(MOST_ITEMS) + 1), Value::Null);
                items.get_mut(at)?
            }
            _ => return None,
        };
    }
    Some(value)
}
