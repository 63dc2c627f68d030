//! Policy values that may be written in more than one way.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeOwned, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use wildmatch::WildMatch;

use crate::catalog::Component;
use crate::finding::nearest;
use crate::k8s::{self, Labels, Selector};

/// Describes a hand-read type in the policy's JSON Schema.
macro_rules! schema {
    ($type:ty, $schema:tt) => {
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}
pub(super) use schema;

/// Parses a scalar's text while the reader is still on it, so that an error has its line.
pub(super) fn parsed<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    expected: &'static str,
    parse: fn(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    struct Text<T>(&'static str, fn(&str) -> Result<T, String>);

    impl<T> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            self.1(text).map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(expected, parse))
}

/// A list, or its only item.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OneOrMany<T>(Vec<T>);

impl<T> Default for OneOrMany<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for OneOrMany<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for OneOrMany<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de, T: DeserializeOwned> Visitor<'de> for OneOrMany<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string or a list of strings")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self, E> {
        T::deserialize(text.into_deserializer()).map(|one| Self(vec![one]))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        match Vec::deserialize(SeqAccessDeserializer::new(list))? {
            list if list.is_empty() => Err(Error::custom("the list is empty")),
            list => Ok(Self(list)),
        }
    }
}

impl<T: JsonSchema> JsonSchema for OneOrMany<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("OneOrMany{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let one = generator.subschema_for::<T>();
        json_schema!({"anyOf": [one, {"type": "array", "items": one, "minItems": 1}]})
    }
}

/// A name, where `*` stands for any text and `?` for one character.
#[derive(Clone, Debug)]
pub struct Glob(WildMatch);

pub type Globs = OneOrMany<Glob>;

impl Globs {
    /// With no glob given, any name will do.
    pub fn admits(&self, name: &str) -> bool {
        self.is_empty() || self.iter().any(|glob| glob.0.matches(name))
    }
}

impl Glob {
    pub fn pattern(&self) -> String {
        self.0.pattern()
    }

    pub fn matches(&self, name: &str) -> bool {
        self.0.matches(name)
    }

    /// The one name that it matches, if it has no wildcard.
    pub fn literal(&self) -> Option<String> {
        Some(self.0.pattern()).filter(|pattern| !pattern.contains(['*', '?']))
    }
}

impl<'de> Deserialize<'de> for Glob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "a name or a glob", |text| match text.find(['[', '{', ',', '|']) {
            Some(_) => Err(format!("{text:?} can match no name: a glob knows only * and ?")),
            None => Ok(Self(WildMatch::new(text))),
        })
    }
}

schema!(Glob, {"type": ["string", "integer"]});

/// True or false, in any of YAML 1.1's words for them, as Ansible's users type them.
#[derive(Clone, Copy, Debug)]
pub struct Switch(pub bool);

impl<'de> Deserialize<'de> for Switch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "true or false", |word| match word.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(Self(true)),
            "false" | "no" | "off" => Ok(Self(false)),
            _ => Err(format!("{word:?} is neither true nor false")),
        })
    }
}

schema!(Switch, {"type": "boolean"});

#[derive(Clone, Debug)]
pub struct Pattern(pub regex::bytes::Regex);

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "a regular expression", |text| {
            if text.is_empty() {
                return Err("the expression is empty".to_owned());
            }
            // Names are ASCII, and Unicode's tables would have to be relocated at every start.
            regex::bytes::RegexBuilder::new(text).unicode(false).build().map(Self).map_err(
                |error| {
                    // The last line is the cause; the ones above draw the pattern.
                    let error = error.to_string();
                    let cause =
                        error.lines().last().unwrap_or_default().trim_start_matches("error: ");
                    format!("{text:?} is not a regular expression: {cause}")
                },
            )
        })
    }
}

schema!(Pattern, {"type": "string", "format": "regex"});

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LabelKey(pub String);

impl<'de> Deserialize<'de> for LabelKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "a label key", |key| k8s::check_key(key).map(|()| Self(key.into())))
    }
}

schema!(LabelKey, {"type": "string"});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelValue(pub String);

impl<'de> Deserialize<'de> for LabelValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "a label value", |value| {
            k8s::check_value(value).map(|()| Self(value.into()))
        })
    }
}

schema!(LabelValue, {"type": ["string", "boolean", "number", "null"]});

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamespaceName(pub String);

impl<'de> Deserialize<'de> for NamespaceName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "a namespace", |name| {
            k8s::check_namespace(name).map(|()| Self(name.into()))
        })
    }
}

schema!(NamespaceName, {"type": "string"});

/// The name of a component of the catalogue.
#[derive(Clone, Debug)]
pub struct ComponentName(pub &'static str);

impl<'de> Deserialize<'de> for ComponentName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "a component's name", |typed| {
            Component::names().find(|name| *name == typed).map(Self).ok_or_else(|| {
                match nearest(typed, Component::names()) {
                    Some(meant) => format!("unknown component {typed:?}; did you mean `{meant}`?"),
                    None => format!("unknown component {typed:?}; `podplace schema` lists them"),
                }
            })
        })
    }
}

schema!(ComponentName, {"enum": Component::names().collect::<Vec<_>>()});

/// A selector in kubectl's syntax, or a map of labels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Selection(pub Selector);

impl<'de> Deserialize<'de> for Selection {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SelectionVisitor).map(Self)
    }
}

struct SelectionVisitor;

impl<'de> Visitor<'de> for SelectionVisitor {
    type Value = Selector;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a selector such as region=infra, or a map of labels")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Selector, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Selector, A::Error> {
        let labels = Labels::from_iter(BTreeMap::deserialize(MapAccessDeserializer::new(map))?);
        if labels.is_empty() {
            return Err(Error::custom("the selector is empty"));
        }
        for (key, value) in &labels {
            k8s::check_key(key).and_then(|()| k8s::check_value(value)).map_err(Error::custom)?;
        }
        Ok(Selector::from(&labels))
    }
}

schema!(Selection, {
    "description": "A selector in kubectl's syntax, or a map of labels.",
    "type": ["string", "object"],
    "additionalProperties": {"type": ["string", "boolean", "number", "null"]},
});

/// A JSON pointer into an object. A `*` stands for an index that the kind's `each` found.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pointer(String);

impl Deref for Pointer {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Pointer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "a JSON pointer", |text| {
            if jsonptr::Pointer::parse(text).is_err() || text.ends_with('/') {
                return Err(format!("{text:?} is not a JSON pointer such as /spec/template/spec"));
            }
            Ok(Self(text.to_owned()))
        })
    }
}

schema!(Pointer, {"type": "string", "pattern": "^/"});
