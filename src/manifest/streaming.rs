//! Reads a dump of any size through a buffer.
//!
//! Whenever the buffer is full, the documents that are complete in it, or else the complete items
//! of the List that it opens with, are visited and taken out. What stays is still the start of a
//! valid stream, so at the end of the input it is read like any other.

use std::io::Read;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use memchr::memmem;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::list::{self, BLANKS, Style};
use super::read::{Reader, Type};
use super::split::{Document, count_lines, leading_json};
use super::{BOM, Interest, Object, Source, parallel};
use crate::finding::{Finding, Id, Location, Result};
use crate::yaml::{self, Node};

const MAX_BYTES: u64 = 4 << 30;
const MAX_OBJECTS: usize = 2_000_000;
/// The most text that is held while no piece of it can be taken out.
const MAX_HELD: usize = 1 << 30;

#[derive(Clone, Copy)]
pub(super) struct Sizes {
    /// How much is read at a time.
    pub step: usize,
    /// YAML's items may share anchors, so a List that may be parsed whole is not taken apart.
    pub whole_yaml: usize,
}

const SIZES: Sizes = Sizes { step: 4 << 20, whole_yaml: 64 << 20 };

/// A dump that has not been read yet.
pub struct Feed<'a> {
    pub name: String,
    pub bytes: Box<dyn Read + 'a>,
    /// As far as that is known, so that a file that is too large is refused unread.
    pub size: u64,
}

impl<'a> Feed<'a> {
    pub fn of(name: &str, bytes: &'a [u8]) -> Self {
        Self { name: name.to_owned(), bytes: Box::new(bytes), size: bytes.len() as u64 }
    }
}

/// Visits objects as [`scan`](super::scan) does, and hands each result to `keep` in stream order.
pub fn scan_dumps<T: Send>(
    feeds: Vec<Feed<'_>>,
    interest: impl Fn(&str) -> Interest + Sync,
    visit: impl Fn(&Object) -> Result<Option<T>> + Sync,
    mut keep: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let mut room = 0..MAX_OBJECTS;
    let too_many =
        || Finding::new(Id::LimitExceeded, "the dump is over the limit of 2,000,000 objects");
    let keep = |result| room.next().ok_or_else(|| too_many().into()).and_then(|_| keep(result));
    scan_by(SIZES, feeds, &Reader::of_dump(&interest, &visit), keep)
}

pub(super) fn scan_by<T: Send>(
    sizes: Sizes,
    feeds: Vec<Feed<'_>>,
    reader: &Reader<'_, T>,
    mut keep: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let mut total = 0;
    for Feed { name, mut bytes, size } in feeds {
        let file = Location::file(name.as_str());
        let refusal = |id, message: &str| Err(Finding::new(id, message).at(file.clone()).into());
        // Offsets go on from one feed to the next, so that objects keep their order.
        let mut buffer =
            Buffer { name: name.into(), bytes: Vec::new(), start: (total as usize, 0) };
        let (promised, mut is_over) = (total + size, false);
        while !is_over {
            if total.max(promised) > MAX_BYTES {
                return refusal(Id::LimitExceeded, "the dump is over the limit of 4 GiB");
            } else if buffer.bytes.len() > MAX_HELD {
                let message =
                    "the dump is over the limit of 1 GiB for one that cannot be read in pieces";
                return refusal(Id::LimitExceeded, message);
            }
            // A buffer that does not drain grows by half, so that it is searched only a few times.
            let wanted = sizes.step.max(buffer.bytes.len() / 2);
            buffer.bytes.reserve_exact(wanted);
            match (&mut bytes).take(wanted as u64).read_to_end(&mut buffer.bytes) {
                Ok(read) => (total, is_over) = (total + read as u64, read < wanted),
                Err(error) => return refusal(Id::Io, &format!("cannot be read: {error}")),
            }
            while let Some(results) = buffer.drain(reader, sizes)? {
                results.into_iter().try_for_each(&mut keep)?;
            }
        }
        let rest = Source::new(&buffer.name, &buffer.bytes).map_err(|error| buffer.shift(error))?;
        let rest = [Source { start: buffer.start, ..rest }];
        reader.read(&rest)?.results.into_iter().try_for_each(&mut keep)?;
    }
    Ok(())
}

struct Buffer {
    name: Arc<str>,
    bytes: Vec<u8>,
    /// The bytes and the lines that have been taken out.
    start: (usize, usize),
}

/// What has been visited of a buffer's text, and the results.
type Drained<T> = Option<(Range<usize>, Vec<T>)>;

impl Buffer {
    /// Visits some objects that are complete, and takes them out. `None` if there are none.
    fn drain<T: Send>(&mut self, reader: &Reader<'_, T>, sizes: Sizes) -> Result<Option<Vec<T>>> {
        let valid = match str::from_utf8(&self.bytes) {
            Ok(text) => text,
            Err(_) => self.bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()),
        };
        let text = valid.strip_prefix(BOM).unwrap_or(valid);
        let source = |text| Source {
            name: Arc::clone(&self.name),
            text: std::borrow::Cow::Borrowed(text),
            has_bom: false,
            start: self.start,
        };
        let mut drained = json_items(reader, &source(text))?;
        if drained.is_none()
            && let Some(end) = end_of_documents(text)
        {
            drained = Some((0..end, reader.read(&[source(&text[..end])])?.results));
        }
        if drained.is_none() && text.len() > sizes.whole_yaml {
            drained = yaml_items(reader, &source(text))?;
        }
        let Some((range, results)) = drained else { return Ok(None) };
        let (lines, bom) = (count_lines(&text[range.clone()]), valid.len() - text.len());
        self.start = (self.start.0 + range.len(), self.start.1 + lines);
        self.bytes.drain(bom + range.start..bom + range.end);
        Ok(Some(results))
    }

    /// Gives an error in the buffer its line in the dump.
    fn shift(&self, mut error: Box<Finding>) -> Box<Finding> {
        let lines = error.location.iter_mut().flat_map(|location| &mut location.line);
        lines.for_each(|line| *line += self.start.1);
        error
    }
}

/// Where the documents end that are complete, if another follows them.
fn end_of_documents(text: &str) -> Option<usize> {
    match leading_json(text) {
        // The rest starts with its separator, so it is not taken for JSON.
        (values, Ok(0)) if values.is_empty() => Some(memmem::rfind(text.as_bytes(), b"\n---")? + 1),
        // kubectl reads on as YAML after one value, but not after two, so the last two stay.
        (values, _) => values.iter().skip(1).nth_back(1).map(|value| value.start),
    }
}

/// The items of a JSON List but the last, which stays so that the commas still fit.
fn json_items<T: Send>(reader: &Reader<'_, T>, source: &Source) -> Result<Drained<T>> {
    let text = &*source.text;
    let Some(first) = start_of_json_items(text) else { return Ok(None) };
    let mut items = indented_items(text, first);
    // The last of those is followed by a comma.
    let mut rest = Some(&text[items.last().map_or(first, |last| last.end + 1)..]);
    while let Some(from) = rest.map(|rest| rest.trim_start_matches(BLANKS))
        && let Some(after) = after_json_value(from)
    {
        items.push(text.len() - from.len()..text.len() - after.len());
        rest = after.trim_start_matches(BLANKS).strip_prefix(',');
    }
    let head = [&text[..first], "]}"].concat();
    let Ok(head) = yaml::parse_json(&head) else { return Ok(None) };
    visit_all_but_last(reader, Document::of(0, source, true), head.root(), items, Style::Json)
}

/// The first items of a JSON List that gives each a line of its own to start on, as kubectl does.
/// Finding where a value ends takes a third of an audit. Here the indentation suggests the ends,
/// so that threads can confirm them.
fn indented_items(text: &str, first: usize) -> Vec<Range<usize>> {
    let gap = &text[first..text.len() - text[first..].trim_start_matches(BLANKS).len()];
    if !gap.contains('\n') {
        return Vec::new();
    }
    let (separator, mut start) = (format!(",{gap}{{"), first + gap.len());
    let ends = memmem::find_iter(&text.as_bytes()[first..], &separator).map(|at| first + at);
    let mut items: Vec<_> =
        ends.map(|end| mem::replace(&mut start, end + 1 + gap.len())..end).collect();
    let is_value = |item: &Range<usize>| after_json_value(&text[item.clone()]) == Some("");
    let are_values = parallel::map(&items, text.len(), is_value);
    items.truncate(are_values.iter().take_while(|&&is_value| is_value).count());
    items
}

/// The offset after the bracket of the `items` of the object that `text` starts with.
fn start_of_json_items(text: &str) -> Option<usize> {
    let past = |text, mark| str::trim_start_matches(text, BLANKS).strip_prefix(mark);
    let mut entry = past(text, '{')?;
    loop {
        let value = past(after_json_value(entry)?, ':')?;
        if entry.trim_start_matches(BLANKS).starts_with("\"items\"") {
            return Some(text.len() - past(value, '[')?.len());
        }
        entry = past(after_json_value(value)?, ',')?;
    }
}

/// What follows the JSON value that `text` starts with, if that is complete.
fn after_json_value(text: &str) -> Option<&str> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(&text[values.byte_offset()..])
}

/// The items of a block List but the last, which may go on.
fn yaml_items<T: Send>(reader: &Reader<'_, T>, source: &Source) -> Result<Drained<T>> {
    let whole = Document::of(0, source, false);
    let lines = &whole.text[..whole.text.rfind('\n').map_or(0, |end| end + 1)];
    let Some((key_line, items)) = list::block_items(lines) else { return Ok(None) };
    let head = items.first().and_then(|first| whole.with_text(&lines[..first.start]).parse().ok());
    let is_their_key = |entry: yaml::Entry| entry.line == key_line && entry.value.is_null();
    match head.filter(|head| head.root().entry("items").is_some_and(is_their_key)) {
        Some(head) => visit_all_but_last(reader, whole, head.root(), items, Style::Block),
        None => Ok(None),
    }
}

/// `head` is what the List says before its items. kubectl prints its kind only after them.
fn visit_all_but_last<T: Send>(
    reader: &Reader<'_, T>,
    list: Document<'_>,
    head: Node<'_>,
    mut items: Vec<Range<usize>>,
    style: Style,
) -> Result<Drained<T>> {
    let Some((last, first)) = items.pop().zip(items.first()) else { return Ok(None) };
    let field = |name| head.get(name).and_then(Node::as_str).unwrap_or_default();
    let implied = Type { api_version: field("apiVersion"), kind: field("kind") }.of_items();
    let (drained, items) = (first.start..last.start, Vec::from_iter(list.parts(items)));
    match reader.items(&items, style, implied).transpose() {
        Ok(found) => Ok(found.map(|found| (drained, found.results))),
        // The List may yet say what its items are.
        Err(_) if implied.kind.is_empty() && items.iter().any(lacks_kind) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Whether an item that was cut from a List is an object that does not say what it is.
fn lacks_kind(item: &Document<'_>) -> bool {
    let Ok(tree) = item.parse() else { return false };
    // An item of a block List is cut with its dash, which makes it a list of one.
    let object = tree.root().item(0).filter(|_| !item.is_json).unwrap_or(tree.root());
    object.is_mapping() && object.at(&["kind"]).is_none_or(|kind| kind.as_str() == Some(""))
}
