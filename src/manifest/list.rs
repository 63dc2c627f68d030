//! Cuts a List into its items by the look of its text, so that a dump of a whole cluster is parsed
//! an item at a time. The cut is a guess that holds only if each piece then parses by itself.

use std::ops::Range;

use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::skip::{has_odd_breaks, is_item, is_trivia, lines};
use super::split::{Document, count_lines};
use crate::yaml::Entry;

/// An item by itself may be written to in another style than its List would be, so a flow List is
/// cut only where that saves much memory.
const LARGE_FLOW_LIST: usize = if cfg!(fuzzing) { 0 } else { 1 << 20 };

pub const BLANKS: [char; 3] = [' ', '\r', '\n'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Json,
    /// Each piece is a list of one item.
    Block,
    Flow,
}

pub struct Cut {
    /// The List with empty lines in the place of its items.
    pub envelope: String,
    pub style: Style,
    pub items: Vec<Range<usize>>,
    /// The line of the `items` key of a block list.
    key_line: usize,
}

impl Cut {
    /// Whether the pieces were cut from this entry of the envelope, and are all of its items.
    pub fn is_confirmed_by(&self, Entry { line, value, .. }: &Entry) -> bool {
        match self.style {
            Style::Json => true,
            Style::Block => *line == self.key_line && value.is_null(),
            Style::Flow => {
                value.items().is_some_and(|left| left.is_empty())
                    && value.spans().iter().all(|span| span.contains(&self.items[0].start))
            }
        }
    }
}

pub fn cut(document: &Document) -> Option<Cut> {
    let text = document.text;
    memmem::find(text.as_bytes(), b"items")?;
    let (style, key_line, items) = if document.is_json {
        (Style::Json, 0, json_items(text)?)
    } else if let Some((key_line, items)) = block_items(text) {
        (Style::Block, key_line, items)
    } else {
        (Style::Flow, 0, flow_items(text)?)
    };
    let (start, end) = (items.first()?.start, items.last()?.end);
    let gap = "\n".repeat(count_lines(&text[start..end]));
    Some(Cut { envelope: [&text[..start], &gap, &text[end..]].concat(), style, items, key_line })
}

fn json_items(text: &str) -> Option<Vec<Range<usize>>> {
    #[derive(Deserialize)]
    struct List<'a> {
        #[serde(borrow)]
        items: Vec<&'a RawValue>,
    }
    let list: List = serde_json::from_str(text).ok().filter(|_| text.starts_with('{'))?;
    let range = |item: &RawValue| {
        let start = item.get().as_ptr().addr() - text.as_ptr().addr();
        start..start + item.get().len()
    };
    Some(list.items.into_iter().map(range).collect())
}

/// Finds the mappings of `items: [{...}, {...}]`.
fn flow_items(text: &str) -> Option<Vec<Range<usize>>> {
    if text.len() < LARGE_FLOW_LIST || has_odd_breaks(text) {
        return None;
    }
    let offset = |rest: &str| text.len() - rest.len();
    let (_, after_key) = text.split_once("items:")?;
    let mut rest =
        after_key.trim_start_matches(BLANKS).strip_prefix('[')?.trim_start_matches(BLANKS);
    let mut items = Vec::new();
    loop {
        let item = offset(rest)..offset(rest) + flow_mapping_len(rest.as_bytes())?;
        rest = text[item.end..].trim_start_matches(BLANKS);
        items.push(item);
        match rest.strip_prefix(',') {
            Some(next) => rest = next.trim_start_matches(BLANKS),
            None => return rest.starts_with(']').then_some(items),
        }
    }
}

/// Counts braces outside of quotes. A quote opens a scalar only after an indicator.
fn flow_mapping_len(text: &[u8]) -> Option<usize> {
    let (mut depth, mut last, mut at) = (1, *text.first().filter(|&&first| first == b'{')?, 1);
    while depth > 0 {
        let byte = *text.get(at)?;
        match byte {
            b'{' => depth += 1,
            b'}' => depth -= 1,
            b'"' | b'\'' if b"{[,:'".contains(&last) => {
                at += 1;
                while *text.get(at)? != byte {
                    at += if byte == b'"' && text[at] == b'\\' { 2 } else { 1 };
                }
            }
            _ => {}
        }
        last = if byte.is_ascii_whitespace() { last } else { byte };
        at += 1;
    }
    Some(at)
}

/// Finds the dashes of a block list under `items:` in column 0.
pub fn block_items(text: &str) -> Option<(usize, Vec<Range<usize>>)> {
    let mut lines = lines(text);
    let key = lines.position(|(_, line)| line.strip_prefix("items:").is_some_and(is_trivia))?;
    let (mut starts, mut column, mut end) = (Vec::new(), None, text.len());
    for (offset, line) in lines.filter(|(_, line)| !is_trivia(line)) {
        let content = line.trim_start_matches(' ');
        let indent = line.len() - content.len();
        let column = *column.get_or_insert(indent);
        if indent == column && is_item(content) {
            starts.push(offset);
        } else if indent == 0 {
            end = offset;
            break;
        } else if indent <= column {
            return None;
        }
    }
    let ends = starts.iter().skip(1).chain([&end]);
    let items = starts.iter().zip(ends).map(|(&start, &end)| start..end).collect();
    (!has_odd_breaks(text)).then_some((key + 1, items))
}
