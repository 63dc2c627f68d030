//! Binds a row of the table of kinds to the places in an object that it describes, and fills in
//! the row's `{/pointer}`s from there.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::fields::{is_set, items, lookup};
use super::row::Row;
use crate::policy::{Conditions, Field, reference};
use crate::workload::KindLayout;
use crate::yaml::Node;

/// The fields that an operator takes whole from an override, in place of those of `podSpec`.
const OVERRIDABLE: [Field; 4] =
    [Field::Tolerations, Field::NodeAffinity, Field::PodAffinity, Field::PodAntiAffinity];

impl Row {
    /// One for each place in `object` that this row describes.
    pub fn layouts(&self, base: &str, object: Node<'_>) -> Vec<KindLayout> {
        let anchor = self.kind.anchor();
        let mut layouts = Vec::new();
        for index in 0..places(anchor, object) {
            let layout = self.layout(base, index, object);
            if lookup(object, &layout.bind(anchor)).is_some()
                && layout.meets(&self.facts.when, object)
            {
                layouts.push(layout);
            }
        }
        layouts
    }

    /// `index` is what the `*` of the row's pointers stands for.
    pub fn layout(&self, base: &str, index: usize, object: Node<'_>) -> KindLayout {
        let mut overridden = BTreeMap::new();
        if let Some(spec) = &self.facts.r#override {
            for field in OVERRIDABLE {
                let pointer = [spec, field.path()].concat();
                if is_set(object, &pointer) {
                    overridden.insert(field, pointer);
                }
            }
        }
        KindLayout {
            kind: Arc::clone(&self.kind),
            base: base.to_owned(),
            index,
            locked: Vec::new(),
            replicas_locked: false,
            defaults: Vec::new(),
            imposed: Vec::new(),
            overridden,
        }
    }

    /// The layout of the first item of the row's list that has something at `pointer`.
    pub fn first_layout_with(
        &self,
        pointer: &str,
        base: &str,
        object: Node<'_>,
    ) -> Option<KindLayout> {
        let mut layouts =
            (0..places(pointer, object)).map(|index| self.layout(base, index, object));
        layouts.find(|layout| is_set(object, &layout.bind(pointer)))
    }
}

impl KindLayout {
    /// To an operator written in Go, an empty string is unset.
    pub fn meets(&self, conditions: &Conditions, object: Node<'_>) -> bool {
        conditions.iter().all(|(pointer, values)| {
            let value = lookup(object, &self.bind(pointer)).map(Node::value);
            values.contains(&value.filter(|value| *value != "").unwrap_or_default())
        })
    }

    /// The name that tells this workload from the object's others.
    pub fn part(&self, object: Node<'_>) -> Option<String> {
        let named = self.kind().part.as_ref().and_then(|part| self.fill(part, object));
        let names_item = self.kind().part.as_ref().is_some_and(|part| part.contains("/*"));
        match named {
            _ if !self.kind().anchor().contains("/*") => named,
            Some(_) if names_item => named,
            Some(name) => Some(format!("{name} {}", self.index)),
            None => Some(self.index.to_string()),
        }
    }

    /// Replaces each `{/pointer}` in `text` by the object's string there; `None` if it has none.
    pub fn fill(&self, text: &str, object: Node<'_>) -> Option<String> {
        let Some((before, rest)) = text.split_once("{/") else { return Some(text.to_owned()) };
        let (pointer, after) = rest.split_once('}')?;
        let value = lookup(object, &self.bind(&format!("/{pointer}")))?.as_str()?;
        Some(format!("{before}{value}{}", self.fill(after, object)?))
    }

    /// [`Self::fill`], for every string in `value`. A lone `{/pointer}` may stand for any type. What
    /// is unset is left out, and a list in a list gives its items.
    pub fn fill_all(&self, value: &Value, object: Node<'_>) -> Option<Value> {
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
