//! Cuts a List into its items by the look of its text, so that a dump of a whole cluster is parsed
//! an item at a time. The cut is a guess that holds only if each piece then parses by itself.

use std::ops::Range;

use memchr::memmem;
use serde_json::value::RawValue;

use super::skip::{has_odd_breaks, is_item, is_trivia, json_fields, lines};
use super::split::{Document, count_lines};

pub struct Cut {
    /// The List with empty lines in the place of its items.
    pub envelope: String,
    /// The line of the `items` key, where that needs to be confirmed.
    pub items_line: Option<usize>,
    /// In JSON each is an object; in YAML, a list of one.
    pub items: Vec<Range<usize>>,
}

pub fn cut(document: &Document) -> Option<Cut> {
    let text = document.text;
    memmem::find(text.as_bytes(), b"items")?;
    let (items_line, items) = match document.is_json {
        true => (None, json_items(text)?),
        false => yaml_items(text).map(|(line, items)| (Some(line), items))?,
    };
    let (start, end) = (items.first()?.start, items.last()?.end);
    let gap = "\n".repeat(count_lines(&text[start..end]));
    Some(Cut { envelope: [&text[..start], &gap, &text[end..]].concat(), items_line, items })
}

fn json_items(text: &str) -> Option<Vec<Range<usize>>> {
    let items: Vec<&RawValue> =
        serde_json::from_str(json_fields(text)?.get("items")?.get()).ok()?;
    let range = |item: &RawValue| {
        let start = item.get().as_ptr().addr() - text.as_ptr().addr();
        start..start + item.get().len()
    };
    Some(items.into_iter().map(range).collect())
}

/// Finds the dashes of a block list under `items:` in column 0.
fn yaml_items(text: &str) -> Option<(usize, Vec<Range<usize>>)> {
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
