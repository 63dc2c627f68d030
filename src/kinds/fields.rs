//! Reads an object's fields into types, with errors that name the field and its line.

use std::collections::BTreeMap;

use jsonptr::{PointerBuf, Token};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serde_path_to_error::Segment;

use crate::finding::{Finding, Id, Result};
use crate::k8s::Labels;
use crate::manifest::Object;
use crate::workload::{Identity, parameter};
use crate::yaml::{Node, first_step, index, steps};

/// The rest of `pointer`, if it is at or below `ancestor`.
pub fn below<'p>(pointer: &'p str, ancestor: &str) -> Option<&'p str> {
    pointer.strip_prefix(ancestor).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// What is at `pointer`. To Kubernetes a null is an absent field.
pub fn lookup<'v>(value: Node<'v>, pointer: &str) -> Option<Node<'v>> {
    value.find(pointer).filter(|found| !found.is_null())
}

pub fn text<'v>(value: Node<'v>, pointer: &str) -> Option<&'v str> {
    lookup(value, pointer)?.as_str()
}

/// The items of the list at `pointer`, if there is one.
pub fn items<'v>(value: Node<'v>, pointer: &str) -> impl Iterator<Item = Node<'v>> + use<'v> {
    lookup(value, pointer).into_iter().flat_map(Node::each_item)
}

/// Whether there is more at `pointer` than the `[]` that charts render for nothing.
pub fn is_set(value: Node<'_>, pointer: &str) -> bool {
    lookup(value, pointer).is_some_and(|found| !found.is_list() || found.item(0).is_some())
}

/// A pointer as messages spell it: `spec.replicas`.
pub fn dotted(pointer: &str) -> String {
    steps(pointer).collect::<Vec<_>>().join(".")
}

/// The pointer to the entry `key` of the map at `map`.
pub fn entry(map: &str, key: &str) -> String {
    format!("{map}/{}", Token::new(key).encoded())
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
    pub value: Node<'a>,
    pub id: &'a Identity,
    /// A pointer that many others start with, and what is there.
    shortcut: Option<(&'a str, Node<'a>)>,
}

impl<'a> Fields<'a> {
    pub fn new(object: &'a Object<'a>, base: &'a str, value: Node<'a>, id: &'a Identity) -> Self {
        Self { object, base, value, id, shortcut: None }
    }

    /// Reads `value` instead. Errors still name this object.
    pub fn of(self, value: Node<'a>) -> Self {
        Self::new(self.object, self.base, value, self.id)
    }

    /// The same fields, of which those below `pointer` are found sooner.
    pub fn with_shortcut(self, pointer: &'a str) -> Self {
        Self { shortcut: lookup(self.value, pointer).map(|node| (pointer, node)), ..self }
    }

    pub fn lookup(&self, pointer: &str) -> Option<Node<'a>> {
        let (start, rest) = self.start(pointer);
        lookup(start, rest)
    }

    pub fn items(&self, pointer: &str) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let (start, rest) = self.start(pointer);
        items(start, rest)
    }

    pub fn get<T: DeserializeOwned>(&self, pointer: &str) -> Result<Option<T>> {
        Ok(match self.read(pointer)? {
            Read::Is(value) => Some(value),
            Read::Absent | Read::Parameter => None,
        })
    }

    pub fn read<T: DeserializeOwned>(&self, pointer: &str) -> Result<Read<T>> {
        self.read_with(pointer, |node| deserialize(node, without_nulls))
    }

    /// A map of labels, where a null value is the empty one.
    pub fn labels(&self, pointer: &str) -> Result<Read<Labels>> {
        self.read_with(pointer, |value| {
            let written: BTreeMap<String, Option<String>> = deserialize(value, |_| {})?;
            let mut labels = Labels::with_capacity(written.len());
            labels.extend(written.into_iter().map(|(key, value)| (key, value.unwrap_or_default())));
            Ok(labels)
        })
    }

    /// The length of a list whose items are too large to read whole.
    pub fn len(&self, pointer: &str) -> Result<Read<usize>> {
        self.read_with(pointer, |value| Ok(deserialize::<Vec<IgnoredAny>>(value, |_| {})?.len()))
    }

    pub fn text(&self, pointer: &str) -> Option<&'a str> {
        self.lookup(pointer)?.as_str()
    }

    pub fn annotation(&self, key: &str) -> Option<&'a str> {
        self.value.str_at(&["metadata", "annotations", key])
    }

    pub fn has_annotation(&self, key: &str) -> bool {
        self.value.at(&["metadata", "annotations", key]).is_some_and(|value| !value.is_null())
    }

    /// The nearest known node on the way to `pointer`, and the pointer from there.
    fn start<'p>(&self, pointer: &'p str) -> (Node<'a>, &'p str) {
        let shorter = self.shortcut.and_then(|(to, node)| Some((node, below(pointer, to)?)));
        shorter.unwrap_or((self.value, pointer))
    }

    /// As `lookup`, but a parent that is not a map is an error.
    fn reach(&self, pointer: &str) -> Result<Read<Node<'a>>> {
        let (mut value, mut rest) = self.start(pointer);
        while let Some((step, later)) = first_step(rest) {
            let may_hold = || value.is_mapping() || value.is_list() && index(&step).is_some();
            match value.child(&step) {
                Some(next) if !next.is_null() => (value, rest) = (next, later),
                None if !may_hold() => {
                    let parent = &pointer[..pointer.len() - rest.len()];
                    return self.unreadable(value, parent, "expected a map".to_owned());
                }
                _ => return Ok(Read::Absent),
            }
        }
        Ok(Read::Is(value))
    }

    fn read_with<T>(
        &self,
        pointer: &str,
        parse: impl FnOnce(Node<'_>) -> std::result::Result<T, PathError>,
    ) -> Result<Read<T>> {
        let value = match self.reach(pointer)? {
            Read::Is(value) => value,
            Read::Absent => return Ok(Read::Absent),
            Read::Parameter => return Ok(Read::Parameter),
        };
        parse(value).map(Read::Is).or_else(|error| {
            let pointer = pointer.to_owned() + pointer_to(error.path()).as_str();
            self.unreadable(value, &pointer, error.inner().to_string())
        })
    }

    #[cold]
    fn unreadable<T>(&self, value: Node<'_>, pointer: &str, cause: String) -> Result<Read<T>> {
        if !self.base.is_empty() && !parameter::is_known(&value.value().to_string()) {
            return Ok(Read::Parameter);
        }
        let field = dotted(pointer);
        let needs_quotes = cause.ends_with("expected a string")
            && self.lookup(pointer).is_some_and(|v| v.text().is_some() && v.as_str().is_none());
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

fn pointer_to(path: &serde_path_to_error::Path) -> PointerBuf {
    let mut pointer = PointerBuf::new();
    for segment in path {
        match segment {
            Segment::Seq { index } => pointer.push_back(*index),
            Segment::Map { key } => pointer.push_back(key),
            _ => {}
        }
    }
    pointer
}

type PathError = serde_path_to_error::Error<serde_json::Error>;

/// Most nodes can be read as they stand. The others are read from their value, once `prepare` has
/// seen to it, and by a slower way that can say where an error is.
fn deserialize<T: DeserializeOwned>(
    node: Node<'_>,
    prepare: fn(&mut Value),
) -> std::result::Result<T, PathError> {
    T::deserialize(node).or_else(|_| {
        let mut value = node.value();
        prepare(&mut value);
        serde_path_to_error::deserialize(&value)
    })
}

fn without_nulls(value: &mut Value) {
    match value {
        Value::Object(entries) => {
            entries.retain(|_, value| !value.is_null());
            entries.values_mut().for_each(without_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(without_nulls),
        _ => {}
    }
}
