//! Reads an object's fields into types, with errors that name the field and its line.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serde_path_to_error::Segment;

use super::{Identity, parameter};
use crate::finding::{Finding, Id, Result};
use crate::k8s::Labels;
use crate::manifest::Object;

/// The steps of a JSON pointer.
pub fn steps(pointer: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let is_escaped = pointer.contains('~');
    // Steps are short, and for those a test of each character beats a search.
    pointer.split(['/']).skip(1).map(move |step| match is_escaped && step.contains('~') {
        true => step.replace("~1", "/").replace("~0", "~").into(),
        false => step.into(),
    })
}

pub fn escape(key: &str) -> String {
    json_patch::jsonptr::Token::new(key).encoded().to_owned()
}

pub fn child<'v>(value: &'v Value, step: &str) -> Option<&'v Value> {
    match value {
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        // Comparing a few keys takes less than hashing one.
        Value::Object(map) if map.len() < 16 => {
            map.iter().find(|(key, _)| *key == step).map(|e| e.1)
        }
        _ => value.get(step),
    }
}

/// What is at `pointer`. To Kubernetes a null is an absent field.
pub fn lookup<'v>(value: &'v Value, pointer: &str) -> Option<&'v Value> {
    steps(pointer).try_fold(value, |value, step| child(value, &step)).filter(|v| !v.is_null())
}

/// Whether there is more at `pointer` than the `[]` that charts render for nothing.
pub fn is_set(value: &Value, pointer: &str) -> bool {
    lookup(value, pointer).is_some_and(|found| !found.as_array().is_some_and(Vec::is_empty))
}

pub enum Read<T> {
    Absent,
    /// A Template's parameter stands in the way, so it can be neither read nor written.
    Parameter,
    Is(T),
}

/// An object of the stream, or of a Template in it. Pointers are relative to `value`.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub object: &'a Object<'a>,
    /// Where `value` is in `object`: empty, but inside a Template.
    pub base: &'a str,
    pub value: &'a Value,
    pub id: &'a Identity,
}

impl<'a> Fields<'a> {
    pub fn get<T: DeserializeOwned>(&self, pointer: &str) -> Result<Option<T>> {
        Ok(match self.read(pointer)? {
            Read::Is(value) => Some(value),
            Read::Absent | Read::Parameter => None,
        })
    }

    pub fn read<T: DeserializeOwned>(&self, pointer: &str) -> Result<Read<T>> {
        self.read_with(pointer, |value| deserialize(&without_nulls(value)))
    }

    /// A map of labels, where a null value is the empty one.
    pub fn labels(&self, pointer: &str) -> Result<Read<Labels>> {
        self.read_with(pointer, |value| {
            let written: BTreeMap<String, Option<String>> = deserialize(value)?;
            let mut labels = Labels::with_capacity(written.len());
            labels.extend(written.into_iter().map(|(key, value)| (key, value.unwrap_or_default())));
            Ok(labels)
        })
    }

    /// The length of a list whose items are too large to read whole.
    pub fn len(&self, pointer: &str) -> Result<Read<usize>> {
        self.read_with(pointer, |value| Ok(deserialize::<Vec<IgnoredAny>>(value)?.len()))
    }

    pub fn text(&self, pointer: &str) -> Option<&'a str> {
        lookup(self.value, pointer)?.as_str()
    }

    fn read_with<T>(
        &self,
        pointer: &str,
        parse: impl FnOnce(&Value) -> std::result::Result<T, PathError>,
    ) -> Result<Read<T>> {
        let mut value = self.value;
        for (depth, step) in steps(pointer).enumerate() {
            if !(value.is_object() || value.is_array() && step.parse::<usize>().is_ok()) {
                let parent: Vec<_> = pointer.split('/').take(depth + 1).collect();
                return self.unreadable(value, &parent.join("/"), "expected a map".to_owned());
            }
            match child(value, &step) {
                None | Some(Value::Null) => return Ok(Read::Absent),
                Some(next) => value = next,
            }
        }
        parse(value).map(Read::Is).or_else(|error| {
            let below = error.path().iter().map(|segment| match segment {
                Segment::Seq { index } => format!("/{index}"),
                Segment::Map { key } => format!("/{}", escape(key)),
                _ => String::new(),
            });
            let pointer = pointer.to_owned() + &below.collect::<String>();
            self.unreadable(value, &pointer, error.inner().to_string())
        })
    }

    fn unreadable<T>(&self, value: &Value, pointer: &str, cause: String) -> Result<Read<T>> {
        if !self.base.is_empty() && !parameter::is_known(&value.to_string()) {
            return Ok(Read::Parameter);
        }
        let field = steps(pointer).collect::<Vec<_>>().join(".");
        let needs_quotes = cause.ends_with("expected a string")
            && lookup(self.value, pointer).is_some_and(|v| v.is_boolean() || v.is_number());
        let cause = ["usize", "u32", "u16", "i64"].iter().fold(cause, |cause, name| {
            cause.replace(&format!("expected {name}"), "expected a whole number in range")
        });
        let error = Finding::new(Id::InvalidManifest, format!("has a bad {field}: {cause}"))
            .about(self.id)
            .at(self.object.location(&format!("{}{pointer}", self.base)));
        Err(if needs_quotes { error.help("put the value in quotes") } else { error }.into())
    }
}

impl<T: Default> Read<T> {
    pub fn or_default(self) -> T {
        match self {
            Self::Is(value) => value,
            Self::Absent | Self::Parameter => T::default(),
        }
    }
}

type PathError = serde_path_to_error::Error<serde_json::Error>;

/// Tracking the path is slow, so it is left until there is an error to locate.
fn deserialize<T: DeserializeOwned>(value: &Value) -> std::result::Result<T, PathError> {
    T::deserialize(value).or_else(|_| serde_path_to_error::deserialize(value))
}

pub fn without_nulls(value: &Value) -> Cow<'_, Value> {
    fn has_null(value: &Value) -> bool {
        match value {
            Value::Object(entries) => entries.values().any(|v| v.is_null() || has_null(v)),
            Value::Array(items) => items.iter().any(has_null),
            _ => false,
        }
    }
    let owned = |value| without_nulls(value).into_owned();
    match value {
        Value::Object(entries) if has_null(value) => {
            let set = entries.iter().filter(|(_, value)| !value.is_null());
            Cow::Owned(set.map(|(key, value)| (key.clone(), owned(value))).collect())
        }
        Value::Array(items) if has_null(value) => Cow::Owned(items.iter().map(owned).collect()),
        _ => Cow::Borrowed(value),
    }
}
