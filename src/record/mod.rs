//! The annotation `podplace/placed`: what a run wrote into an object, and what that replaced.
//!
//! People commit placed manifests, so its format is part of the interface. `docs/gitops.md`
//! describes it.

mod installed;
mod read;
mod take_out;
#[cfg(test)]
mod tests;

use json_patch::{AddOperation, Patch, PatchOperation, ReplaceOperation};
use jsonptr::{Pointer, PointerBuf};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};

use crate::yaml::Node;
pub use installed::InstalledRecord;
pub use read::{Recorded, Source, read};
pub use take_out::{forget, source};

pub const ANNOTATION: &str = "podplace/placed";
const METADATA: &Pointer = Pointer::from_static("/metadata");
pub const ANNOTATIONS: &Pointer = Pointer::from_static("/metadata/annotations");
pub const PATH: &Pointer = Pointer::from_static("/metadata/annotations/podplace~1placed");
const VERSION: u32 = 1;
/// The API server refuses an object whose annotations have more bytes.
const MOST_ANNOTATION_BYTES: usize = 256 << 10;

/// The role for which a record's edits were made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedRole {
    pub name: String,
    pub is_stated: bool,
}

/// Why an object gets no record.
#[derive(Clone, Copy, Debug)]
pub enum Obstacle {
    /// A Template's parameter stands where the record would go.
    Parameter,
    TooLarge,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, bound(deserialize = "V: Deserialize<'de>"))]
struct Record<V = Value> {
    v: u32,
    /// Of the object that it was written on. Controllers copy annotations to the objects that they
    /// make, as a Deployment's does to its ReplicaSets, and there the record means nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    /// Absent where the object's workloads have several roles.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    role: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stated: bool,
    edits: Vec<Entry<V>>,
    /// The `{}` or null that stood for `metadata.annotations` before the record went there.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    annotations: Option<Value>,
}

/// `V` is a reference while a record is written, so that no value is copied.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, bound(deserialize = "V: Deserialize<'de>"))]
struct Entry<V = Value> {
    /// From the object that has the record. A last step of `-` is an item added to a list.
    path: PointerBuf,
    /// `None` if the field was absent.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    was: Option<Value>,
    /// `None` if the field was removed.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    set: Option<V>,
}

/// Tells a null from an absent field.
fn present<'de, D: Deserializer<'de>, V: Deserialize<'de>>(from: D) -> Result<Option<V>, D::Error> {
    V::deserialize(from).map(Some)
}

/// The operations that put a record of `patch` on each object that it changes: `object`, or those
/// in it if it is a Template. `role_at` gives the role of the object at a pointer.
pub fn of(
    object: Node<'_>,
    patch: &Patch,
    role_at: impl Fn(&str) -> Option<RecordedRole>,
) -> Result<Vec<PatchOperation>, Obstacle> {
    // Sorted by path, the operations of one object lie together, however many a Template holds.
    let mut by_path = Vec::from_iter(patch.iter().map(|it| it.path().as_str()).zip(0..patch.len()));
    by_path.sort_unstable();
    let mut operations = Vec::new();
    for (base, holder) in holders(object) {
        // The slash keeps `/objects/10` out of `/objects/1`, which `strip_prefix` would not.
        let within = [base.as_str(), "/"].concat();
        let later = &by_path[by_path.partition_point(|(path, _)| *path < within.as_str())..];
        let own = later.iter().take_while(|(path, _)| path.starts_with(&within));
        let mut own = Vec::from_iter(own.map(|&(_, at)| at));
        own.sort_unstable();
        let edits = Vec::from_iter(own.iter().filter_map(|&at| entry(holder, &base, &patch[at])));
        if !edits.is_empty() {
            let (path, value) = annotate(holder, edits, role_at(base.as_str()))?;
            operations.push(PatchOperation::Add(AddOperation { path: base.concat(path), value }));
        }
    }
    Ok(operations)
}

/// For an operation within `holder`, which lies at `base`.
fn entry<'p>(holder: Node<'_>, base: &Pointer, of: &'p PatchOperation) -> Option<Entry<&'p Value>> {
    let path = of.path().strip_prefix(base)?;
    let set = match of {
        PatchOperation::Add(AddOperation { value, .. })
        | PatchOperation::Replace(ReplaceOperation { value, .. }) => Some(value),
        _ => None,
    };
    Some(Entry { path: path.to_buf(), was: holder.find(path.as_str()).map(Node::value), set })
}

/// Where to add what.
fn annotate(
    holder: Node<'_>,
    edits: Vec<Entry<&Value>>,
    role: Option<RecordedRole>,
) -> Result<(&'static Pointer, Value), Obstacle> {
    let metadata = holder.get("metadata").filter(|metadata| !metadata.is_null());
    let before = metadata.and_then(|metadata| metadata.get("annotations")).map(Node::value);
    let annotations = before.clone().filter(is_blank);
    let stated = role.as_ref().is_some_and(|role| role.is_stated);
    let (kind, role) = (kind(holder).map(str::to_owned), role.map(|role| role.name));
    let record = Record { v: VERSION, kind, role, stated, edits, annotations };
    let text = serde_json::to_string(&record).expect("a record has only string keys");
    if overflows(holder, before.as_ref(), text.len()) {
        return Err(Obstacle::TooLarge);
    }
    Ok(match (metadata, before) {
        (None, _) => (METADATA, json!({"annotations": {ANNOTATION: text}})),
        (Some(metadata), None | Some(Value::Null)) if metadata.is_mapping() => {
            (ANNOTATIONS, json!({ANNOTATION: text}))
        }
        (_, Some(Value::Object(_))) => (PATH, text.into()),
        _ => return Err(Obstacle::Parameter),
    })
}

/// Whether a record of so many bytes would take the annotations over the API server's limit.
fn overflows(holder: Node<'_>, annotations: Option<&Value>, bytes: usize) -> bool {
    let entries = annotations.and_then(Value::as_object).into_iter().flatten();
    let own: usize =
        entries.map(|(key, value)| key.len() + value.as_str().map_or(0, str::len)).sum();
    let added = ANNOTATION.len() + bytes;
    // `kubectl apply` adds a copy of the whole object. That has the edits, and the record escaped.
    let applied = (own > MOST_ANNOTATION_BYTES / 8).then(|| own + holder.value().to_string().len());
    own + added > MOST_ANNOTATION_BYTES
        || applied.is_some_and(|it| (it..it + 4 * added).contains(&MOST_ANNOTATION_BYTES))
}

fn is_blank(annotations: &Value) -> bool {
    annotations.is_null() || annotations.as_object().is_some_and(Map::is_empty)
}

/// The objects that may have a record. Those of a Template have their own, which then still holds
/// once the Template is processed.
fn holders(object: Node<'_>) -> Vec<(PointerBuf, Node<'_>)> {
    let is_list = |key| object.get(key).is_some_and(Node::is_list);
    let list = match kind(object) {
        Some("Template") | None if is_list("objects") => "objects",
        Some("List") if is_list("items") => "items",
        _ => return vec![(PointerBuf::root(), object)],
    };
    let inner = object.get(list).into_iter().flat_map(Node::each_item);
    let nested = inner.enumerate().flat_map(|(index, inner)| {
        let base = PointerBuf::from_tokens([list.to_owned(), index.to_string()]);
        holders(inner).into_iter().map(move |(below, holder)| (base.concat(&below), holder))
    });
    nested.collect()
}

fn kind(object: Node<'_>) -> Option<&str> {
    object.get("kind")?.as_str()
}

/// A field as messages name it: `spec.template.spec.tolerations`.
pub fn field(path: &Pointer) -> String {
    let steps = path.tokens().filter(|step| !step.is_next());
    steps.map(|step| step.decoded().into_owned()).collect::<Vec<_>>().join(".")
}
