//! The promises of the splitter and of the skip test, for any input.

use serde_json::Value;

use super::read::Reader;
use super::split::{self, Document};
use super::streaming::{Sizes, scan_by};
use super::{Feed, Interest, Object, Source, Stream, scan};
use crate::finding::{Id, Result};
use crate::yaml::{self, Node};

/// An object's line, kind and value.
pub type Seen = (Option<usize>, String, Value);

/// Documents tile the input, an untouched stream comes out as it went in, and a List that is cut
/// into items reads as it does whole. Each document can be edited.
pub fn splitter(data: &[u8]) {
    streaming(data);
    let Ok(source) = Source::new("input", data) else { return };
    let (documents, end) = split::split(0, &source);
    let (text, mut at, mut whole) = (&*source.text, 0, end.is_ok().then(Vec::new));
    for document in &documents {
        assert_only_separators(&text[at..document.offset]);
        at = document.offset + document.text.len();
        assert_eq!(&text[document.offset..at], document.text);
        assert_eq!(document.location(1).line, Some(text[..document.offset].split('\n').count()));
        assert!(!document.text.contains("\n---"));
        yaml::fuzz::assert_readers_agree(document.text);
        document.parse().iter().for_each(yaml::fuzz::assert_editable);
        whole = whole.zip(parse_whole(document)).map(|(all, more)| [all, more].concat());
    }
    if end.is_ok() {
        assert_only_separators(&text[at..]);
    }

    let sources = std::slice::from_ref(&source);
    let (stream, seen) = match Stream::read(sources, |_| Interest::Always, see) {
        Ok(read) => read,
        Err(error) => {
            assert!(matches!(error.id, Id::InvalidManifest | Id::LimitExceeded), "{error:?}");
            return assert_eq!(whole, None, "{error:?}");
        }
    };
    assert_eq!(Some(seen), whole);
    let output = stream.unchanged().expect("no edit").to_vec();
    // UTF-16 comes out as UTF-8.
    assert_eq!(output, if str::from_utf8(data).is_ok() { data } else { text.as_bytes() });
}

/// Whatever a full parse shows to be of interest is visited.
pub fn skip(data: &[u8]) {
    const WORDS: &[&str] = &["containers", "podplace/role"];
    let interest = |kind: &str| match kind {
        "Deployment" | "Pod" => Interest::Always,
        "ConfigMap" | "Secret" | "Service" | "List" => Interest::Never,
        _ => Interest::IfItMentions(WORDS),
    };
    let is_wanted = |(_, kind, value): &Seen| match interest(kind) {
        Interest::IfItMentions(words) => words.iter().any(|word| mentions(value, word)),
        always_or_never => always_or_never == Interest::Always,
    };
    let (Ok(source), Some(mut all)) = (Source::new("input", data), objects(data)) else { return };
    let mut visited = scan(&[source], interest, see).expect("skipping adds no fault");
    all.retain(is_wanted);
    visited.retain(is_wanted);
    assert_eq!(visited, all);
}

/// A valid dump gives the same objects on the same lines, through however small a buffer.
fn streaming(data: &[u8]) {
    let mut streamed = Vec::new();
    let sizes = Sizes { step: 1 + data.len() % 61, whole_yaml: 0 };
    let reader = Reader::scanning(&|_| Interest::Always, &see);
    let keep = |seen| {
        streamed.push(seen);
        Ok(())
    };
    let end = scan_by(sizes, vec![Feed::of("input", data)], &reader, keep);
    // Items are visited before the rest of their List is seen, so that must not redefine them.
    let text = String::from_utf8_lossy(data);
    let is_plain = text.matches("items").count() < 2 && !text.contains(['&', '<', '\\']);
    let content = |all: Vec<Seen>| Vec::from_iter(all.into_iter().map(|(line, _, it)| (line, it)));
    if let Some(whole) = objects(data).filter(|_| is_plain) {
        end.expect("streaming adds no fault");
        assert_eq!(content(streamed), content(whole));
    }
}

/// All the objects of a valid stream, with none skipped.
pub fn objects(data: &[u8]) -> Option<Vec<Seen>> {
    scan(&[Source::new("input", data).ok()?], |_| Interest::Always, see).ok()
}

/// The comments of a valid stream, sorted.
pub fn comments(data: &[u8]) -> Vec<String> {
    let source = Source::new("input", data).expect("valid text");
    let trees = split::split(0, &source).0.into_iter().filter_map(|d| d.parse().ok());
    let mut all: Vec<_> = trees.flat_map(|t| yaml::fuzz::comments(&t)).map(String::from).collect();
    all.sort();
    all
}

fn see(object: &Object) -> Result<Option<Seen>> {
    Ok(Some((object.location("").line, object.kind.to_owned(), object.node.value())))
}

fn assert_only_separators(gap: &str) {
    for line in gap.lines() {
        let comment = line.trim_start().strip_prefix("---").map(str::trim_start);
        let is_separator = comment.is_some_and(|text| text.is_empty() || text.starts_with('#'));
        assert!(is_separator || line.trim().is_empty(), "{line:?} is in no document");
    }
}

/// The plainest reading of a document, to hold the real one against. `None` if it is invalid.
fn parse_whole(document: &Document) -> Option<Vec<Seen>> {
    let tree = document.parse().ok()?;
    if tree.root().is_null() { Some(Vec::new()) } else { flatten(tree.root(), None, document) }
}

fn flatten(node: Node, implied: Option<&str>, document: &Document) -> Option<Vec<Seen>> {
    let field = |name| node.entry(name).map(|entry| entry.value).filter(|value| !value.is_null());
    field("apiVersion").map_or(Some(""), Node::as_str).filter(|_| node.is_mapping())?;
    let kind = field("kind").map_or(implied, Node::as_str).filter(|kind| !kind.is_empty())?;
    if let Some(items) = field("items").and_then(Node::items) {
        let implied = Some(kind.strip_suffix("List").unwrap_or(kind));
        let all = items.into_iter().map(|item| flatten(item, implied, document));
        Some(all.collect::<Option<Vec<_>>>()?.concat())
    } else if implied.is_none() && node.entry("items").is_some() {
        field("items").is_none().then(Vec::new)
    } else {
        Some(vec![(document.location(node.line()).line, kind.to_owned(), node.value())])
    }
}

fn mentions(value: &Value, word: &str) -> bool {
    match value {
        Value::String(text) => text.contains(word),
        Value::Array(items) => items.iter().any(|item| mentions(item, word)),
        Value::Object(map) => map.iter().any(|(k, v)| k.contains(word) || mentions(v, word)),
        _ => false,
    }
}
