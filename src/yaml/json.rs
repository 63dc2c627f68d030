//! JSON into the same tree as YAML. A YAML parser would refuse or misread some JSON: surrogate
//! pairs, long keys, raw control characters and Unicode line breaks.

use std::borrow::Cow;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::build::check_depth;
use super::emit::Layout;
use super::scan::{equal, find, repeat};
use super::tree::{Kind, Meaning, Shape, Slot, Style, Tree};
use super::{Dialect, Error, parse};

/// Parses one JSON value. Edits to the tree keep the text JSON.
pub fn parse_json(text: &str) -> Result<Tree<'_>, Error> {
    serde_json::from_str::<IgnoredAny>(text)?;
    parse_valid_json(text)
}

/// The same for a text whose grammar has been checked, where what is left is to find the tokens.
pub fn parse_valid_json(text: &str) -> Result<Tree<'_>, Error> {
    let mut tree = Tree::empty(text, Dialect::Kubernetes, true)?;
    // The slot of each collection that has not ended.
    let mut open = Vec::with_capacity(16);
    let (bytes, mut at, mut line) = (text.as_bytes(), 0, 1);
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        let (end, shape) = match byte {
            b' ' | b'\t' | b'\r' | b',' | b':' => continue,
            b'\n' => {
                (at, line) = (find(bytes, at, |word| word ^ repeat(b' ')), line + 1);
                continue;
            }
            b'}' | b']' => {
                let index = open.pop().expect("valid JSON closes only what it has opened");
                tree.close(index, at as u32);
                if byte == b']' {
                    tree.index_list(index, tree.node(index).children().count());
                }
                continue;
            }
            b'{' | b'[' => {
                open.push(tree.slots.len());
                check_depth(open.len(), line)?;
                let kind = if byte == b'{' { Kind::Mapping } else { Kind::Sequence };
                (at, Shape::Collection { kind, is_flow: true, body: start as u32, after: 0 })
            }
            b'"' => string(&mut tree, start).map_err(|error| Error { line, ..error.into() })?,
            _ => {
                let len = text[start..].find([',', '}', ']', ' ', '\t', '\r', '\n']);
                let end = len.map_or(text.len(), |len| start + len);
                (end, tree.scalar_shape(end, &text[start..end], Style::Plain, Meaning::Inferred))
            }
        };
        tree.slots.push(Slot { start: start as u32, end: end as u32, line: line as u32, shape });
        tree.check_size(line)?;
        at = end;
    }
    Ok(tree.shrunk())
}

/// The end of the string whose opening quote is at `start`, and its shape.
#[inline(always)]
fn string(tree: &mut Tree<'_>, start: usize) -> serde_json::Result<(usize, Shape)> {
    let (bytes, style, meaning) = (tree.text.as_bytes(), Style::DoubleQuoted, Meaning::Text);
    let stop = find(bytes, start + 1, |word| equal(word, b'"') | equal(word, b'\\'));
    if bytes[stop] == b'"' {
        let (at, len) = (start as u32 + 1, (stop - start - 1) as u32);
        return Ok((stop + 1, Shape::Scalar { style, meaning, at, len }));
    }
    let end = start + string_len(&bytes[start..]);
    let value: String = serde_json::from_str(&tree.text[start..end])?;
    Ok((end, tree.scalar_shape(end, &value, style, meaning)))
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
