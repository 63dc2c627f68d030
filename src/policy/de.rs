//! Lets serde read a policy from podplace's own YAML tree.
//!
//! A policy also arrives as JSON, from kustomize and from Ansible, and must mean the same there.
//! So a null is always an empty value: an empty string, list or map, as its place demands.

use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Error as _, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_json::Value;

use crate::finding::nearest;
use crate::yaml::Node;

#[derive(Debug)]
pub struct Error {
    pub message: String,
    pub help: Option<String>,
    pub is_unknown_key: bool,
}

impl Error {
    fn unknown(what: &str, typed: &str, valid: &[&str]) -> Self {
        // A line such as `host password=x note: y` is a key to YAML, and no misspelling.
        let quoted = if typed.contains('=') { String::new() } else { format!(" `{typed}`") };
        let help = match nearest(typed, valid.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("valid here: {}", valid.join(", ")),
        };
        Self { message: format!("unknown {what}{quoted}"), help: Some(help), is_unknown_key: false }
    }
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self { message: message.to_string(), help: None, is_unknown_key: false }
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Str(_) => "text".to_owned(),
            Unexpected::Unit => "nothing".to_owned(),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "a map".to_owned(),
            number_or_boolean => number_or_boolean.to_string(),
        };
        Self::custom(format!("expected {expected}, and found {found}"))
    }

    fn unknown_field(typed: &str, valid: &'static [&'static str]) -> Self {
        Self { is_unknown_key: true, ..Self::unknown("key", typed, valid) }
    }

    fn unknown_variant(typed: &str, valid: &'static [&'static str]) -> Self {
        Self::unknown("value", typed, valid)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

#[derive(Clone, Copy)]
pub struct Deserializer<'t>(pub Node<'t>);

impl<'t> IntoDeserializer<'t, Error> for Deserializer<'t> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'t> de::Deserializer<'t> for Deserializer<'t> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        let Some(text) = self.0.text() else {
            return match self.0.is_mapping() {
                true => self.deserialize_map(visitor),
                false => self.deserialize_seq(visitor),
            };
        };
        // YAML 1.1 would make a boolean of the namespace `no`, and 8 of the name `010`.
        let is_octal = matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
        if self.0.as_str().is_some() {
            return visitor.visit_str(text);
        }
        match self.0.value() {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) if text.eq_ignore_ascii_case(&truth.to_string()) => {
                visitor.visit_bool(truth)
            }
            Value::Number(number) if !is_octal => match (number.as_u64(), number.as_i64()) {
                (Some(natural), _) => visitor.visit_u64(natural),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            _ => visitor.visit_str(text),
        }
    }

    /// Where text is wanted, `true` and `1.10` are text.
    fn deserialize_str<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0.text() {
            Some(_) if self.0.is_null() => visitor.visit_str(""),
            Some(text) => visitor.visit_str(text),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0.items().or_else(|| self.0.is_null().then(Vec::new)) {
            Some(items) => visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(Self))),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0.text_entries().or_else(|| self.0.is_null().then(Vec::new)) {
            Some(entries) => {
                let pairs = entries.into_iter().map(|entry| (entry.key, Self(entry.value)));
                visitor.visit_map(MapDeserializer::new(pairs))
            }
            // Serde would fill a struct's fields from a list, in their order.
            None if self.0.text().is_none() => Err(Error::invalid_type(Unexpected::Seq, &visitor)),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'t>>(
        self,
        _name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'t>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0.text() {
            Some(text) => visitor.visit_enum(text.into_deserializer()),
            None => Err(Error::custom(format!("expected one of {}", variants.join(", ")))),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'t>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'t>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct tuple
        tuple_struct identifier ignored_any
    }
}
