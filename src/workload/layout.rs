//! Where one workload keeps its fields: a row of the table of kinds, bound to a place in an object.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::parameter;
use crate::policy::{Field, Kind};

const ROOM_FOR_STEPS: usize = 100;

#[derive(Clone, Debug)]
pub struct KindLayout {
    pub kind: Arc<Kind>,
    /// Where the object is inside its Template, or empty.
    pub base: String,
    /// What `*` stands for.
    pub index: usize,
    /// Fields that the kind has, but that cannot be written in this object.
    pub locked: Vec<Field>,
    pub replicas_locked: bool,
    /// The operator's defaults that apply to this object.
    pub defaults: Vec<ActiveDefault>,
    /// The keys of the `nodeSelector` that its operator decides.
    pub imposed: Vec<String>,
    /// The fields that are set in the object's override, and so are read and written there.
    pub overridden: BTreeMap<Field, String>,
}

/// An operator's default that applies, with its pointers bound.
#[derive(Clone, Debug)]
pub struct ActiveDefault {
    pub path: String,
    pub value: Value,
    /// An edit at or below one of these has it written out.
    pub written_with: Vec<String>,
}

impl KindLayout {
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn has(&self, field: Field) -> bool {
        !self.kind().lacks.contains(&field) && !self.locked.contains(&field)
    }

    pub fn has_replicas(&self) -> bool {
        self.kind().replicas.is_some() && !self.replicas_locked
    }

    /// Why `field` cannot be written, as a clause.
    pub fn why_not(&self, field: Field) -> String {
        if self.kind().lacks.contains(&field) {
            format!("its kind has no {}", field.name())
        } else if field == Field::Containers {
            "it lists no containers, or a template parameter holds their ports".to_owned()
        } else {
            format!("a template parameter holds its {}", field.name())
        }
    }

    /// Whether this entry of the `nodeSelector` is podplace's to replace.
    pub fn may_replace(&self, key: &str, value: &str) -> bool {
        parameter::is_known(value) && !self.imposed.iter().any(|imposed| imposed == key)
    }

    /// Puts this workload's index in place of the `*` of one of the row's pointers.
    pub fn bind(&self, pointer: &str) -> String {
        // Most callers add steps, and growing the string would take longer than all else here.
        let mut bound = String::with_capacity(pointer.len() + ROOM_FOR_STEPS);
        // A search for one character needs no setting up, and few pointers have a star.
        match pointer.contains('*').then(|| pointer.split_once("/*")).flatten() {
            Some((list, rest)) => bound.extend([list, "/", &self.index.to_string(), rest]),
            None => bound.push_str(pointer),
        }
        bound
    }

    pub fn pointer(&self, field: Field) -> String {
        if let Some(pointer) = self.overridden.get(&field) {
            return pointer.clone();
        }
        match self.kind.paths.get(&field) {
            Some(pointer) => self.bind(pointer),
            None => self.bind(&self.kind.pod_spec) + field.path(),
        }
    }
}
