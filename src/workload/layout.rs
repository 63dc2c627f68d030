//! A row of the table of kinds, bound to one place in one object.

use std::sync::Arc;

use serde_json::Value;

use super::facts::{Facts, Row};
use super::fields::{is_set, items, lookup};
use super::operator::InForce;
use super::parameter;
use crate::policy::{Conditions, Field, Kind, reference};
use crate::yaml::Node;

const ROOM_FOR_STEPS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    row: Arc<Row>,
    /// Where the object is inside its Template, or empty.
    pub(super) base: String,
    /// What `*` stands for.
    index: usize,
    /// Fields that the kind has, but that cannot be written in this object.
    pub(super) locked: Vec<Field>,
    pub(super) replicas_locked: bool,
    /// The operator's defaults that apply to this object.
    pub(super) defaults: Vec<InForce>,
    /// The keys of the `nodeSelector` that its operator decides.
    pub(super) imposed: Vec<String>,
    /// The fields that are set in the object's override, and so are read and written there.
    overridden: Vec<Field>,
}

impl Layout {
    /// One for each place in `object` that the row describes.
    pub(super) fn find(row: &Arc<Row>, base: &str, object: Node<'_>) -> Vec<Self> {
        let anchor = row.kind.anchor();
        let is_there = |layout: &Self| {
            lookup(object, &layout.bind(anchor)).is_some() && layout.meets(&row.facts.when, object)
        };
        let bound = |index| Self::new(row, base, index, object);
        (0..places(anchor, object)).map(bound).filter(is_there).collect()
    }

    pub(super) fn new(row: &Arc<Row>, base: &str, index: usize, object: Node<'_>) -> Self {
        let replaceable =
            [Field::Tolerations, Field::NodeAffinity, Field::PodAffinity, Field::PodAntiAffinity];
        let is_overridden = |field: &Field| {
            let spec = row.facts.r#override.as_deref();
            spec.is_some_and(|spec| is_set(object, &[spec, field.path()].concat()))
        };
        Self {
            row: Arc::clone(row),
            base: base.to_owned(),
            index,
            locked: Vec::new(),
            replicas_locked: false,
            defaults: Vec::new(),
            imposed: Vec::new(),
            overridden: replaceable.into_iter().filter(is_overridden).collect(),
        }
    }

    /// The same row, bound to the first item of its list that has something at `pointer`.
    pub(super) fn of_first_with(&self, pointer: &str, object: Node<'_>) -> Option<Self> {
        let bound = |index| Self::new(&self.row, &self.base, index, object);
        (0..places(pointer, object)).map(bound).find(|other| is_set(object, &other.bind(pointer)))
    }

    pub fn kind(&self) -> &Kind {
        &self.row.kind
    }

    pub(super) fn facts(&self) -> &Facts {
        &self.row.facts
    }

    /// To an operator written in Go, an empty string is unset.
    pub(super) fn meets(&self, conditions: &Conditions, object: Node<'_>) -> bool {
        conditions.iter().all(|(pointer, values)| {
            let value = lookup(object, &self.bind(pointer)).map(Node::value);
            values.contains(&value.filter(|value| *value != "").unwrap_or_default())
        })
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

    pub(super) fn part(&self, object: Node<'_>) -> Option<String> {
        let named = self.kind().part.as_ref().and_then(|part| self.fill(part, object));
        let names_item = self.kind().part.as_ref().is_some_and(|part| part.contains("/*"));
        match named {
            _ if !self.kind().anchor().contains("/*") => named,
            Some(_) if names_item => named,
            Some(name) => Some(format!("{name} {}", self.index)),
            None => Some(self.index.to_string()),
        }
    }

    pub(super) fn bind(&self, pointer: &str) -> String {
        // Most callers add steps, and growing the string would take longer than all else here.
        let mut bound = String::with_capacity(pointer.len() + ROOM_FOR_STEPS);
        // A search for one character needs no setting up, and few pointers have a star.
        match pointer.contains('*').then(|| pointer.split_once("/*")).flatten() {
            Some((list, rest)) => bound.extend([list, "/", &self.index.to_string(), rest]),
            None => bound.push_str(pointer),
        }
        bound
    }

    pub(super) fn pointer(&self, field: Field) -> String {
        let overriding =
            self.facts().r#override.as_ref().filter(|_| self.overridden.contains(&field));
        match (overriding, self.kind().paths.get(&field)) {
            (Some(spec), _) => [spec, field.path()].concat(),
            (None, Some(pointer)) => self.bind(pointer),
            (None, None) => self.bind(&self.kind().pod_spec) + field.path(),
        }
    }

    /// Replaces each `{/pointer}` in `text` by the object's string there; `None` if it has none.
    pub(super) fn fill(&self, text: &str, object: Node<'_>) -> Option<String> {
        let Some((before, rest)) = text.split_once("{/") else { return Some(text.to_owned()) };
        let (pointer, after) = rest.split_once('}')?;
        let value = lookup(object, &self.bind(&format!("/{pointer}")))?.as_str()?;
        Some(format!("{before}{value}{}", self.fill(after, object)?))
    }

    /// [`Self::fill`], for every string in `value`. A lone `{/pointer}` may stand for any type. What
    /// is unset is left out, and a list in a list gives its items.
    pub(super) fn fill_all(&self, value: &Value, object: Node<'_>) -> Option<Value> {
        let fill = |value| self.fill_all(value, object);
        let flatten = |item| if let Value::Array(items) = item { items } else { vec![item] };
        Some(match value {
            Value::String(text) => match reference(text) {
                Some(pointer) => lookup(object, &self.bind(pointer))?.value(),
                None => self.fill(text, object)?.into(),
            },
            Value::Array(items) => items.iter().filter_map(fill).flat_map(flatten).collect(),
            Value::Object(entries) => {
                entries.iter().filter_map(|(key, v)| Some((key.clone(), fill(v)?))).collect()
            }
            other => other.clone(),
        })
    }
}

/// How many things the `*` of `pointer` stands for. Without one, there is one place.
fn places(pointer: &str, object: Node<'_>) -> usize {
    match pointer.split_once("/*") {
        Some((list, _)) => items(object, list).count(),
        None => 1,
    }
}
