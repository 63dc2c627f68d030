//! Reads the records in an object of the stream, and tells the user what is amiss with them.

use jsonptr::Pointer;
use serde_json::Value;

use super::take_out::{Damaged, Undone, undo};
use super::{ANNOTATION, PATH, field, kind};
use crate::finding::{Finding, Id, Result};
use crate::manifest::{Object, ObjectId};
use crate::workload::Identity;

/// An object that an earlier run has placed.
pub struct Recorded {
    pub object: ObjectId,
    pub id: Identity,
}

pub struct Source {
    pub recorded: Recorded,
    /// The object without the recorded edits.
    pub value: Value,
    /// One for each field that someone has changed since.
    pub findings: Vec<Finding>,
}

/// `None` if the object has no record. `namespace` is for an object that names none.
pub fn read(object: &Object<'_>, namespace: Option<&str>) -> Result<Option<Source>> {
    let identity = |holder: &Pointer, at: &Pointer| {
        let value = object.node.find(holder.as_str()).unwrap_or(object.node);
        let kind = kind(value).unwrap_or(object.kind);
        Identity::of(kind, value, namespace, object.location(holder.concat(at).as_str()))
    };
    let damaged = |Damaged { holder, why }| {
        let id = identity(&holder, PATH);
        id.finding(Id::InvalidManifest, format!("has a damaged annotation {ANNOTATION}: {why}"))
            .help(
                "restore it, or place the source again; if you delete it, its edits stay for good",
            )
    };
    let Some(Undone { source, left }) = undo(object.node).map_err(damaged)? else {
        return Ok(None);
    };
    let findings = left.iter().map(|(holder, path)| {
        let message = format!("keeps its {}: it has been changed since it was placed", field(path));
        identity(holder, path).finding(Id::ChangedSincePlaced, message)
    });
    let recorded = Recorded { object: object.id, id: identity(Pointer::root(), Pointer::root()) };
    Ok(Some(Source { recorded, value: source, findings: findings.collect() }))
}
