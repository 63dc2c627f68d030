//! Lets serde read a node as it would read the node's value, without building that value.
//!
//! It is for the common case, and fails at a merge key or a null entry. Whoever needs those, or a
//! message for people, reads the value instead.

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};

use super::tree::{Kind, Node};

impl<'t> IntoDeserializer<'t, Error> for Node<'t> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'t> Deserializer<'t> for Node<'t> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        let node = self.resolved();
        if let Some(text) = node.as_str() {
            visitor.visit_borrowed_str(text)
        } else if node.is(Kind::Sequence) {
            SeqDeserializer::new(node.children()).deserialize_any(visitor)
        } else if !node.is(Kind::Mapping) {
            node.value().deserialize_any(visitor).map_err(Error::custom)
        } else if node.pairs().any(|(key, value)| key.is_merge() || value.is_null()) {
            Err(Error::custom("a merge key or a null entry"))
        } else {
            let entries = node.pairs().map(|(key, value)| (key.key(), value));
            MapDeserializer::new(entries).deserialize_any(visitor)
        }
    }

    fn deserialize_option<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_enum<V: Visitor<'t>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let name = self.as_str().ok_or_else(|| Error::custom("expected a string"))?;
        visitor.visit_enum(name.into_deserializer())
    }

    fn deserialize_newtype_struct<V: Visitor<'t>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'t>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map struct identifier
    }
}
