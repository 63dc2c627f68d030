//! JSON into the same tree as YAML. A YAML parser would refuse or misread some JSON: surrogate
//! pairs, long keys, raw control characters and Unicode line breaks.

use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::build::{Builder, Place};
use super::emit::Layout;
use super::tree::{Kind, Meaning, Shape, Slot, Style, Tree};
use super::{Dialect, Error, parse};

/// Parses one JSON value. Edits to the tree keep the text JSON.
pub fn parse_json(text: &str) -> Result<Tree<'_>, Error> {
    let mut builder = Builder::new(text, Dialect::Kubernetes, true)?;
    // With the grammar checked, what is left is to find the tokens.
    serde_json::from_str::<IgnoredAny>(text)?;
    let (mut start, mut line) = (0, 1);
    while let Some(&byte) = text.as_bytes().get(start) {
        let rest = &text[start..];
        let place = |len| Place { span: start..start + len, line };
        let mut len = 1;
        match byte {
            b'\n' => line += 1,
            b' ' | b'\t' | b'\r' | b',' | b':' => {}
            b'{' => builder.open(place(0), None, Kind::Mapping, true)?,
            b'[' => builder.open(place(0), None, Kind::Sequence, true)?,
            b'}' | b']' => builder.close(Some(start + 1))?,
            b'"' => {
                len = string_len(rest.as_bytes());
                let (unescaped, mut value): (String, _);
                value = &rest[1..len - 1];
                if value.contains('\\') {
                    unescaped = serde_json::from_str(&rest[..len])
                        .map_err(|error| Error { line, ..error.into() })?;
                    value = &unescaped;
                }
                builder.scalar(place(len), None, value, Style::DoubleQuoted, Meaning::Text)?;
            }
            _ => {
                len = rest.find([',', '}', ']', ' ', '\t', '\r', '\n']).unwrap_or(rest.len());
                builder.scalar(place(len), None, &rest[..len], Style::Plain, Meaning::Inferred)?;
            }
        }
        start += len;
    }
    Ok(builder.finish())
}

/// Spells a JSON value so that Kubernetes reads it the same in a YAML stream.
pub fn json_as_yaml(text: &str) -> Result<Cow<'_, str>, Error> {
    let tree = parse_json(text)?;
    let value = tree.root().value();
    // libyaml knows the escape `\/`, and go-yaml does not.
    let is_yaml = !text.contains("\\/")
        && parse(text, Dialect::Kubernetes).is_ok_and(|yaml| yaml.root().equals(&value));
    Ok(if is_yaml { text.into() } else { Layout::of(&tree).flow(&value, Some("")).into() })
}

/// The length of the string that `text` starts with, quotes included.
fn string_len(text: &[u8]) -> usize {
    let mut len = 1;
    while let Some(found) = memchr::memchr2(b'"', b'\\', &text[len..]) {
        len += found + 1;
        if text[len - 1] == b'"' {
            break;
        }
        len += 1;
    }
    len
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        let message = error.to_string();
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        Self::new(error.line(), format!("invalid JSON: {problem}"))
    }
}

impl Tree<'static> {
    /// A tree that reads as `value`. It has no text, so it cannot be edited.
    pub fn of(value: &Value) -> Self {
        let mut tree = Self::empty("", Dialect::Kubernetes, true).expect("no text is too long");
        tree.add_value(value);
        tree
    }

    fn add_value(&mut self, value: &Value) {
        let (index, slot) = (self.slots.len(), |shape| Slot { start: 0, end: 0, line: 1, shape });
        let open = |kind| slot(Shape::Collection { kind, is_flow: true, body: 0, after: 0 });
        let scalar = |tree: &mut Self, text: &str, meaning| {
            let shape = tree.scalar_shape(0, text, Style::Plain, meaning);
            tree.slots.push(slot(shape));
        };
        match value {
            Value::String(text) => scalar(self, text, Meaning::Text),
            Value::Array(items) => {
                self.slots.push(open(Kind::Sequence));
                items.iter().for_each(|item| self.add_value(item));
                self.close(index, 0);
                self.index_list(index, items.len());
            }
            Value::Object(entries) => {
                self.slots.push(open(Kind::Mapping));
                for (key, value) in entries {
                    scalar(self, key, Meaning::Text);
                    self.add_value(value);
                }
                self.close(index, 0);
            }
            _ => scalar(self, &value.to_string(), Meaning::Inferred),
        }
    }
}
