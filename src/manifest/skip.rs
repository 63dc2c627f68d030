//! Tells a document's kind without parsing it, where that is beyond doubt.

use std::collections::BTreeMap;

use memchr::{memchr, memchr_iter, memchr3_iter, memmem};
use serde_json::value::RawValue;

use super::Interest;
use super::split::Document;

/// The kind of `document`, if it is certainly one object that nobody wants. `implied` is the kind
/// of an item that names none.
pub fn unwanted_kind<'a>(
    document: &Document<'a>,
    implied: &'a str,
    interest: &dyn Fn(&str) -> Interest,
) -> Option<&'a str> {
    let text = document.text;
    // To parse is always safe, and spares a workload a second pass over its text.
    let seeming = if document.is_json { early_kind(text) } else { early_yaml_kind(text) };
    if seeming.is_some_and(|kind| interest(kind) == Interest::Always) {
        return None;
    }
    let kind = if document.is_json { json_kind(text, implied) } else { yaml_kind(text) };
    kind.filter(|&kind| !kind.is_empty() && kind != "ResourceList").filter(|kind| {
        match interest(kind) {
            Interest::Never => true,
            Interest::IfItMentions(words) => !may_mention(text, words),
            Interest::Always => false,
        }
    })
}

/// The kind that a JSON object seems to name before its first nested value, as kubectl's do.
fn early_kind(text: &str) -> Option<&str> {
    let opening = text.get(1..)?.split(['{', '[']).next()?;
    opening.split('"').skip_while(|piece| *piece != "kind").nth(2)
}

/// The kind that a YAML document seems to name in its first lines, as a chart's do.
fn early_yaml_kind(text: &str) -> Option<&str> {
    let kind = lines(text).take(4).find_map(|(_, line)| line.strip_prefix("kind: "))?;
    kind.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(kind)
}

/// A JSON object's fields, unparsed. Of duplicates the last wins.
fn json_fields(text: &str) -> Option<BTreeMap<String, &RawValue>> {
    serde_json::from_str(text).ok()
}

fn json_kind<'a>(text: &'a str, implied: &'a str) -> Option<&'a str> {
    let fields = json_fields(text).filter(|fields| !fields.contains_key("items"))?;
    fields.get("kind").map_or(Some(implied), |kind| serde_json::from_str(kind.get()).ok())
}

/// If a document starts with a plain key in column 0, all its top-level keys are in column 0. A
/// line there could still be the middle of a quoted string, but then the real `kind` is a second one.
fn yaml_kind(text: &str) -> Option<&str> {
    let (mut kind, mut last_key, mut rest) = (None, None, text);
    while !rest.is_empty() {
        let line;
        (line, rest) = first_line(rest);
        let line = line.strip_suffix('\r').unwrap_or(line);
        let is_indented = line.starts_with([' ', '\t']) || is_item(line);
        match last_key {
            Some(key) if is_indented && key != "kind" => rest = after_indented_lines(rest),
            _ if is_trivia(line) => {}
            _ => {
                let (key, value) = plain_entry(line)?;
                if key == "items" || (key == "kind" && kind.replace(value).is_some()) {
                    return None;
                }
                last_key = Some(key);
            }
        }
    }
    let value = kind?.split(" #").next()?.trim_matches([' ', '\t']);
    let unquote = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    let word = unquote('"').or_else(|| unquote('\'')).unwrap_or(value);
    (word.bytes().all(|b| b.is_ascii_alphanumeric()) && !has_odd_breaks(text)).then_some(word)
}

/// As `split_once`, whose search takes several times as long.
fn first_line(text: &str) -> (&str, &str) {
    memchr(b'\n', text.as_bytes()).map_or((text, ""), |end| (&text[..end], &text[end + 1..]))
}

/// From the first line that does not start with a space. Nearly all of a CRD's lines do.
fn after_indented_lines(text: &str) -> &str {
    const BLOCK: usize = 64;
    let is_end = |(&one, &next): (&u8, &u8)| (one == b'\n') & (next != b' ');
    if !text.starts_with(' ') {
        return text;
    }
    let bytes = text.as_bytes();
    let blocks = bytes.chunks_exact(BLOCK).zip(bytes[1..].chunks_exact(BLOCK));
    // A fold has no early exit, and so is vectorised.
    let is_clear = |(ones, nexts): &(&[u8], &[u8])| {
        !ones.iter().zip(*nexts).fold(false, |found, pair| found | is_end(pair))
    };
    let from = blocks.take_while(is_clear).count() * BLOCK;
    let end = bytes[from..].iter().zip(&bytes[from + 1..]).position(is_end);
    end.map_or("", |end| &text[from + end + 1..])
}

fn plain_entry(line: &str) -> Option<(&str, &str)> {
    let colon = memchr(b':', line.as_bytes())?;
    let (key, value) = (&line[..colon], &line[colon + 1..]);
    let is_plain = key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.bytes().all(|b| b.is_ascii_alphanumeric() || b"._-".contains(&b));
    (is_plain && (value.is_empty() || value.starts_with([' ', '\t']))).then_some((key, value))
}

/// A word can also be spelled with escapes, across an escaped line break, or in base64 under a tag.
fn may_mention(text: &str, words: &[&str]) -> bool {
    let bytes = text.as_bytes();
    let is_followed = |by: &[u8], at: usize| bytes.get(at + 1).is_some_and(|b| by.contains(b));
    words.iter().any(|word| memmem::find(bytes, word.as_bytes()).is_some())
        || memchr_iter(b'\\', bytes).any(|at| is_followed(b"xuU/\r\n\xc2\xe2", at))
        || memchr_iter(b'!', bytes).any(|at| is_followed(b"!<", at))
}

/// Each line with its offset, and without its line break.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).map(move |end| {
        let start = std::mem::replace(&mut next, end + 1);
        (start, text[start..end].strip_suffix('\r').unwrap_or(&text[start..end]))
    })
}

/// Whether a line is empty or a comment.
pub fn is_trivia(line: &str) -> bool {
    line.bytes().find(|&b| b != b' ').is_none_or(|b| b == b'#')
}

pub fn is_item(line: &str) -> bool {
    line == "-" || line.starts_with("- ")
}

/// Whether YAML sees lines that [`lines`] does not: after a lone CR, or NEL, LS or PS.
pub fn has_odd_breaks(text: &str) -> bool {
    memchr3_iter(b'\r', 0xc2, 0xe2, text.as_bytes()).any(|at| {
        let rest = &text[at..];
        rest.starts_with(['\r', '\u{85}', '\u{2028}', '\u{2029}']) && !rest.starts_with("\r\n")
    })
}
