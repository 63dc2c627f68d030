//! Writes new values the way the document writes its own.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::fmt::Write;

use litemap::LiteMap;
use serde_json::Value;

use super::tree::{Kind, Node, Style, Tree};
use super::trivia::{column, indentation, is_break, next_token};

/// A mapping's entry or, without a key, a list's item.
#[derive(Clone, Copy)]
pub struct Member<'v> {
    pub key: Option<&'v str>,
    pub value: &'v Value,
}

fn members(value: &Value) -> impl Iterator<Item = Member<'_>> {
    let entries = value.as_object().into_iter().flatten();
    let items = value.as_array().into_iter().flatten();
    let entries = entries.map(|(key, value)| Member { key: Some(key), value });
    entries.chain(items.map(|value| Member { key: None, value }))
}

/// Whether `value` takes lines of its own in block style.
pub fn has_members(value: &Value) -> bool {
    members(value).next().is_some()
}

/// A document's habits.
pub struct Layout<'a> {
    pub newline: &'static str,
    /// How much deeper than its key a nested mapping stands.
    mapping_indent: usize,
    /// The same for a list's dashes.
    list_indent: usize,
    /// The document is written as JSON, and must stay so.
    is_json: bool,
    /// One level of indentation, in JSON that has any.
    json_indent: Option<&'a str>,
    /// What follows a colon or comma in flow style: nothing in compact JSON.
    pub space: &'static str,
}

impl<'a> Layout<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        let (text, root) = (tree.text, tree.root());
        let first_line = text.split_inclusive('\n').next().unwrap_or_default();
        let first_key = root.children().next().filter(|_| root.is_flow());
        let json_key = first_key.filter(|key| key.style() == Some(Style::DoubleQuoted));
        let is_compact = |key: Node| {
            let after_key = &text[next_token(text, key.span().end)..];
            after_key.strip_prefix(':').is_some_and(|rest| !rest.starts_with(char::is_whitespace))
        };
        let [mapping_indent, list_indent] = usual_indents(tree);
        Self {
            newline: if first_line.ends_with("\r\n") { "\r\n" } else { "\n" },
            mapping_indent: mapping_indent.unwrap_or(2),
            list_indent: list_indent.unwrap_or(0),
            is_json: tree.is_json || json_key.is_some(),
            json_indent: json_key.and_then(|key| {
                let outer = indentation(text, root.span().end - 1)?;
                indentation(text, key.span().start)?.strip_prefix(outer)
            }),
            space: if json_key.is_some_and(is_compact) { "" } else { " " },
        }
    }

    /// A line break and the indentation of the next line.
    pub fn line(&self, column: usize) -> String {
        let mut text = String::new();
        self.write_line(&mut text, column);
        text
    }

    /// `key: value` or `- value`, to be put at `column`.
    pub fn block_member(&self, member: Member, column: usize) -> String {
        written(|text| self.write_member(text, member, column))
    }

    /// Each of them on a new line.
    pub fn block_members(&self, members: &[Member], column: usize) -> String {
        written(|text| {
            for &member in members {
                self.write_line(text, column);
                self.write_member(text, member, column);
            }
        })
    }

    /// What follows the colon of a key at `column`.
    pub fn after_colon(&self, value: &Value, column: usize) -> String {
        written(|text| self.write_value(text, value, column, true))
    }

    /// What follows a dash at `column`.
    pub fn after_dash(&self, value: &Value, column: usize) -> String {
        written(|text| self.write_value(text, value, column, false))
    }

    fn write_line(&self, text: &mut String, column: usize) {
        text.push_str(self.newline);
        const BLANKS: &str = "                                ";
        (0..column / BLANKS.len()).for_each(|_| text.push_str(BLANKS));
        text.push_str(&BLANKS[..column % BLANKS.len()]);
    }

    fn write_member(&self, text: &mut String, Member { key, value }: Member, column: usize) {
        key.inspect(|key| text.push_str(&self.spelled(key)));
        text.push(if key.is_some() { ':' } else { '-' });
        self.write_value(text, value, column, key.is_some());
    }

    fn write_value(&self, text: &mut String, value: &Value, column: usize, has_key: bool) {
        if let Value::String(string) = value {
            return text.extend([" ", &self.spelled(string)]);
        } else if !has_members(value) {
            return text.extend([" ", &self.flow(value, None)]);
        }
        let indent = if value.is_array() { self.list_indent } else { self.mapping_indent };
        let column = column + if has_key { indent } else { "- ".len() };
        for (index, member) in members(value).enumerate() {
            if has_key || index > 0 {
                self.write_line(text, column);
            } else {
                text.push(' ');
            }
            self.write_member(text, member, column);
        }
    }

    /// A member of a flow collection. `indent` is given if it has a line of its own.
    pub fn flow_member(&self, Member { key, value }: Member, indent: Option<&str>) -> String {
        let key = key.map(|key| self.string(key, Style::Plain) + ":" + self.space);
        key.unwrap_or_default() + &self.flow(value, indent)
    }

    pub fn flow(&self, value: &Value, indent: Option<&str>) -> String {
        let (open, close) = match value {
            Value::Object(_) => ('{', '}'),
            Value::Array(_) => ('[', ']'),
            Value::String(text) => return self.string(text, Style::Plain),
            _ => return value.to_string(),
        };
        let inner = indent.zip(self.json_indent).map(|(outer, level)| [outer, level].concat());
        let texts: Vec<_> = members(value).map(|m| self.flow_member(m, inner.as_deref())).collect();
        match indent.zip(inner).filter(|_| !texts.is_empty()) {
            Some((outer, inner)) => {
                let newline = self.newline;
                let lines = texts.join(&format!(",{newline}{inner}"));
                format!("{open}{newline}{inner}{lines}{newline}{outer}{close}")
            }
            None => format!("{open}{}{close}", texts.join(&format!(",{}", self.space))),
        }
    }

    /// A new string, which is not copied if it needs no quotes.
    fn spelled<'s>(&self, text: &'s str) -> Cow<'s, str> {
        if !self.is_json && is_plain(text) {
            text.into()
        } else {
            self.string(text, Style::Plain).into()
        }
    }

    /// A string in the style asked for, or in double quotes where that style cannot hold it.
    pub fn string(&self, text: &str, style: Style) -> String {
        match style {
            Style::Plain | Style::Block if !self.is_json && is_plain(text) => text.to_owned(),
            Style::SingleQuoted if is_printable(text) || !text.contains(needs_escape) => {
                ["'", &text.replace('\'', "''"), "'"].concat()
            }
            // JSON, as in a record, would have a backslash before each of its many quotes.
            Style::Plain if !self.is_json && text.starts_with("{\"") => {
                self.string(text, Style::SingleQuoted)
            }
            _ => double_quoted(text),
        }
    }
}

/// `value` as one line of YAML, for where no document sets an example.
pub fn flow(value: &Value) -> String {
    let layout = Layout {
        newline: "\n",
        mapping_indent: 2,
        list_indent: 0,
        is_json: false,
        json_indent: None,
        space: " ",
    };
    layout.flow(value, None)
}

fn written(write: impl FnOnce(&mut String)) -> String {
    let mut text = String::with_capacity(1000);
    write(&mut text);
    text
}

/// How far below their keys most block mappings stand, and most block lists.
fn usual_indents(tree: &Tree) -> [Option<usize>; 2] {
    let is_block = |node: &Node, kind| node.is(kind) && !node.is_flow();
    let column = |node: Node| column(tree.text, node.body());
    let mut counts = [Kind::Mapping, Kind::Sequence].map(|kind| (kind, LiteMap::new_vec()));
    for mapping in tree.nodes().filter(|node| is_block(node, Kind::Mapping)) {
        let outer = LazyCell::new(|| column(mapping));
        for (_, value) in mapping.pairs() {
            if let Some((_, counts)) = counts.iter_mut().find(|(kind, _)| is_block(&value, *kind)) {
                *counts.entry(column(value).saturating_sub(*outer)).or_insert(0) += 1;
            }
        }
    }
    counts.map(|(_, counts)| Some(counts.into_iter().rev().max_by_key(|&(_, count)| count)?.0))
}

/// Whether every YAML 1.1 and 1.2 reader takes `text`, unquoted, for that string in any context.
pub fn is_plain(text: &str) -> bool {
    const WORDS: [&str; 9] = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"];
    let is_safe = |b: u8| b.is_ascii_alphanumeric() | matches!(b, b'.' | b'/' | b'_' | b'-');
    matches!(text.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z' | b'/', ..])
        && all(text, is_safe)
        && (text.len() > 5 || !WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)))
}

fn is_printable(text: &str) -> bool {
    all(text, |byte| matches!(byte, b' '..=b'~'))
}

/// Whether every byte passes `test`. A fold has no early exit, and so is vectorised.
fn all(text: &str, test: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(true, |all, byte| all & test(byte))
}

fn needs_escape(c: char) -> bool {
    !matches!(c, ' '..='~')
        && (c.is_control() || is_break(c) || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}'))
}

/// Uses only escapes that YAML and JSON share.
fn double_quoted(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 2);
    quoted.push('"');
    for c in text.chars() {
        match c {
            '#'..='[' | ']'..='~' => quoted.push(c),
            '"' | '\\' | '\n' | '\r' | '\t' => quoted.extend(c.escape_default()),
            _ if needs_escape(c) => _ = write!(quoted, "\\u{:04x}", u32::from(c)),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}
