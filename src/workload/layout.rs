//! A row of the table of kinds, bound to one place in one object.

use std::sync::Arc;

use serde_json::Value;

use super::fields::{is_set, lookup};
use crate::policy::{Field, Kind, OperatorDefault};

#[derive(Debug)]
pub struct Layout {
    kind: Arc<Kind>,
    /// Where the object is inside its Template, or empty.
    pub(super) base: String,
    /// What `*` stands for.
    index: usize,
    /// Fields that the kind has, but that cannot be written in this object.
    pub(super) locked: Vec<Field>,
    pub(super) replicas_locked: bool,
}

impl Layout {
    /// One for each place in `object` that the row describes.
    pub(super) fn find(kind: &Arc<Kind>, base: &str, object: &Value) -> Vec<Self> {
        let anchor = kind.each.as_ref().unwrap_or(&kind.pod_spec);
        let places = match anchor.split_once("/*") {
            Some((list, _)) => lookup(object, list).and_then(Value::as_array).map_or(0, Vec::len),
            None => 1,
        };
        let bound = |index| Self {
            kind: Arc::clone(kind),
            base: base.to_owned(),
            index,
            locked: Vec::new(),
            replicas_locked: false,
        };
        (0..places).map(bound).filter(|l| lookup(object, &l.bind(anchor)).is_some()).collect()
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn has(&self, field: Field) -> bool {
        !self.kind.lacks.contains(&field) && !self.locked.contains(&field)
    }

    pub fn has_replicas(&self) -> bool {
        self.kind.replicas.is_some() && !self.replicas_locked
    }

    /// Why `field` cannot be written, as a clause.
    pub fn why_not(&self, field: Field) -> String {
        if self.kind.lacks.contains(&field) {
            format!("its kind has no {}", field.name())
        } else {
            format!("its {} is empty or a template parameter", field.name())
        }
    }

    pub(super) fn bind(&self, pointer: &str) -> String {
        match pointer.split_once("/*") {
            Some((list, rest)) => format!("{list}/{}{rest}", self.index),
            None => pointer.to_owned(),
        }
    }

    pub(super) fn pointer(&self, field: Field) -> String {
        match self.kind.paths.get(&field) {
            Some(pointer) => self.bind(pointer),
            None => self.bind(&self.kind.pod_spec) + field.path(),
        }
    }

    /// Replaces each `{/pointer}` in `text` by the object's value there.
    pub(super) fn fill(&self, text: &str, object: &Value) -> String {
        let Some((before, rest)) = text.split_once("{/") else { return text.to_owned() };
        let (pointer, after) = rest.split_once('}').unwrap_or((rest, ""));
        let value = lookup(object, &self.bind(&format!("/{pointer}"))).and_then(Value::as_str);
        format!("{before}{}{}", value.unwrap_or_default(), self.fill(after, object))
    }

    /// The operator's defaults that are in force in `object`.
    pub(super) fn defaults(&self, object: &Value) -> impl Iterator<Item = &OperatorDefault> {
        self.kind.defaults.iter().filter(|default| {
            let has = |pointer| lookup(object, &self.bind(pointer)).unwrap_or(&Value::Null);
            let mut displacers = default.displaced_by.iter().chain([&default.path]);
            !displacers.any(|pointer| is_set(object, &self.bind(pointer)))
                && default.when.iter().all(|(pointer, values)| values.contains(has(pointer)))
        })
    }

    /// [`Self::fill`], for every string in `value`.
    pub(super) fn fill_all(&self, value: &Value, object: &Value) -> Value {
        match value {
            Value::String(text) => self.fill(text, object).into(),
            Value::Array(items) => items.iter().map(|item| self.fill_all(item, object)).collect(),
            Value::Object(entries) => {
                entries.iter().map(|(key, v)| (key.clone(), self.fill_all(v, object))).collect()
            }
            other => other.clone(),
        }
    }
}
