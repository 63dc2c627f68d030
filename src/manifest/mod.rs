//! A stream of manifests, as kubectl reads it, and the same stream with some objects patched.

mod change;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod join;
mod list;
mod output;
pub mod parallel;
mod read;
mod rewritten;
mod skip;
mod split;
mod streaming;

use std::borrow::Cow;
use std::ops::{Deref, Range};
use std::sync::Arc;

use serde_json::Value;

use crate::finding::{Finding, Id, Location, Result};
use crate::text;
use crate::yaml::{Node, index, steps};
pub use change::Change;
pub use output::Output;
use read::{Editable, Reader, Skipped};
pub use rewritten::Rewritten;
use split::Document;
pub use streaming::{Feed, scan_dumps};

const BOM: &str = "\u{feff}";

/// Standard input, or one file.
pub struct Source<'a> {
    name: Arc<str>,
    text: Cow<'a, str>,
    has_bom: bool,
    /// The bytes and the lines that precede `text`, if it is a later piece of a dump.
    start: (usize, usize),
}

impl<'a> Source<'a> {
    pub fn new(name: &str, bytes: &'a [u8]) -> Result<Self> {
        let has_bom = bytes.starts_with(BOM.as_bytes());
        Ok(Self { name: name.into(), text: text::decode(name, bytes)?, has_bom, start: (0, 0) })
    }
}

/// Whether objects of a kind are worth parsing. Whatever cannot be ruled out is parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interest {
    Always,
    Never,
    /// Only if a key or value may hold one of these words, which have no blanks or quotes in them.
    IfItMentions(&'static [&'static str]),
}

/// Ordered as the objects are in the stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId {
    /// The source, and the offset in it.
    document: (usize, usize),
    index: usize,
}

/// A Kubernetes object: a document, or an item of a List.
pub struct Object<'a> {
    pub id: ObjectId,
    /// Empty if it has none. Like `kind`, it may come from a list such as `DeploymentList`.
    pub api_version: &'a str,
    pub kind: &'a str,
    /// Built on first use, which takes longer than parsing did. Of a container it has only what
    /// bears on placement, and of a variable only the name.
    pub value: &'a dyn Deref<Target = Value>,
    pub node: Node<'a>,
    document: &'a Document<'a>,
}

impl Object<'_> {
    /// Where the deepest node that exists on a JSON pointer is written.
    pub fn location(&self, pointer: &str) -> Location {
        self.document.location(self.deepest(pointer).1)
    }

    /// One field of [`value`](Self::value), for those who need no other.
    pub fn field(&self, key: &str) -> Value {
        self.node.get(key).map(|field| field.value_where(key, &read::is_read)).unwrap_or_default()
    }

    /// Whether its document opens with the comment that Helm 3 puts on all that it renders.
    pub fn has_helm_source(&self) -> bool {
        // One line of JSON may hold thousands of objects, so its end is not looked for.
        let mut opening = self.document.text.trim_start();
        while opening.starts_with("---") {
            opening = opening.split_once('\n').map_or("", |(_, later)| later.trim_start());
        }
        let path = opening.strip_prefix("# Source: ").unwrap_or_default();
        path.starts_with(|first: char| !first.is_whitespace())
    }

    /// Where in its source's text the value of the deepest node on a JSON pointer is spelled.
    pub fn spans(&self, pointer: &str) -> impl Iterator<Item = Range<usize>> + use<> {
        let (spans, offset) = (self.deepest(pointer).0.spans(), self.document.offset);
        spans.into_iter().map(move |span| offset + span.start..offset + span.end)
    }

    fn deepest(&self, pointer: &str) -> (Node<'_>, usize) {
        let (mut node, mut line) = (self.node, self.node.line());
        for step in steps(pointer) {
            let entry = node.entry(&step);
            let item = || node.item(index(&step)?).map(|item| (item, item.line()));
            let Some(child) = entry.map(|e| (e.value, e.line)).or_else(item) else { break };
            (node, line) = child;
        }
        (node, line)
    }
}

/// Sources that have been read, with the documents that may be edited.
pub struct Stream<'a> {
    sources: &'a [Source<'a>],
    documents: Vec<Editable<'a>>,
    skipped: Vec<Skipped<'a>>,
    function_config: Option<(Value, Location)>,
    has_objects: bool,
}

/// Visits the objects of interest as [`Stream::read`] does, and keeps nothing of them.
pub fn scan<T: Send>(
    sources: &[Source],
    interest: impl Fn(&str) -> Interest + Sync,
    visit: impl Fn(&Object) -> Result<Option<T>> + Sync,
) -> Result<Vec<T>> {
    Ok(Reader::scanning(&interest, &visit).read(sources)?.results)
}

impl<'a> Stream<'a> {
    /// Visits the objects whose kind is of interest, perhaps on several threads and perhaps twice.
    /// Returns the results, or the first error, in stream order. An object that gave a result can
    /// be rewritten.
    pub fn read<T: Send>(
        sources: &'a [Source<'a>],
        interest: impl Fn(&str) -> Interest + Sync,
        visit: impl Fn(&Object) -> Result<Option<T>> + Sync,
    ) -> Result<(Self, Vec<T>)> {
        let reader = Reader::keeping(&interest, &visit);
        let read::Found { results, documents, skipped, function_config } = reader.read(sources)?;
        let has_objects = reader.has_visited() || !skipped.is_empty();
        Ok((Self { sources, documents, skipped, function_config, has_objects }, results))
    }

    /// False for a stream of nothing but comments, separators and empty Lists.
    pub fn has_objects(&self) -> bool {
        self.has_objects
    }

    /// Visits the objects of a kind that was of no interest at first. One that cannot be parsed is
    /// left out: it passes through unchanged, for kubectl to refuse.
    pub fn revisit<T: Send>(
        &self,
        kind: &str,
        visit: impl Fn(&Object) -> Option<T> + Sync,
    ) -> Vec<T> {
        let interest = |own: &str| if own == kind { Interest::Always } else { Interest::Never };
        let visit = |object: &Object| Ok(visit(object));
        let reader = Reader::scanning(&interest, &visit);
        let mut skipped: Vec<_> = self.skipped.iter().filter(|it| it.kind == kind).collect();
        skipped.dedup_by_key(|it| it.document.id());
        skipped.into_iter().filter_map(|it| reader.revisit(it).ok()).flatten().collect()
    }

    /// The settings in a ResourceList, which is what kustomize hands to a function.
    pub fn function_config(&self) -> Option<(Value, Location)> {
        self.function_config.clone()
    }

    /// The whole stream, joined as a rewritten one is.
    pub fn unchanged(&self) -> Result<Output> {
        Rewritten(vec![Vec::new(); self.sources.len()]).joined(self.sources)
    }

    /// The whole stream, with each object of `ids`, which ascend, changed as `edit` says. `edit`
    /// gets an index into `ids` and the object. What it has to say of them is returned in order.
    pub fn rewrite<T: Send>(
        &self,
        ids: &[ObjectId],
        edit: impl Fn(usize, Node) -> (Change, Option<T>) + Sync,
    ) -> Result<(Rewritten, Vec<T>)> {
        let (mut jobs, mut first) = (Vec::with_capacity(ids.len()), 0);
        for ids in ids.chunk_by(|a, b| a.document == b.document) {
            let found =
                self.documents.binary_search_by_key(&ids[0].document, |it| it.document.id());
            let unknown = |_| Finding::new(Id::Internal, "an object to edit was not kept");
            jobs.push((&self.documents[found.map_err(unknown)?], ids, first));
            first += ids.len();
        }
        let bytes = jobs.iter().map(|(editable, ..)| editable.document.text.len()).sum();
        let edited = parallel::map(&jobs, bytes, |&(editable, ids, first)| {
            change::make(editable, ids, |at, object| edit(first + at, object))
        });

        let mut splices = vec![Vec::new(); self.sources.len()];
        let mut results = Vec::new();
        for ((editable, ..), edited) in jobs.iter().zip(edited) {
            let (own_splices, own_results) = edited?;
            splices[editable.document.source].extend(own_splices);
            results.extend(own_results);
        }
        Ok((Rewritten(splices), results))
    }
}

#[cfg(test)]
mod tests;
