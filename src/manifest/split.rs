//! Cuts a source into documents exactly where kubectl does.

use std::ops::Range;
use std::sync::Arc;

use memchr::{memchr_iter, memmem};
use serde::de::IgnoredAny;

use super::Source;
use crate::finding::{Finding, Id, Location, Result};
use crate::yaml::{self, Dialect, Tree};

/// A piece of a source that can be parsed by itself.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub text: &'a str,
    /// Only a text that has been found to be valid JSON is taken for it.
    pub is_json: bool,
    /// The position of its source, and its offset in that source's text.
    pub source: usize,
    pub offset: usize,
    file: &'a Arc<str>,
    lines_before: usize,
}

impl<'a> Document<'a> {
    /// All of a source's text, as one document.
    pub fn of(index: usize, source: &'a Source, is_json: bool) -> Self {
        let (text, file, (offset, lines_before)) = (&*source.text, &source.name, source.start);
        Self { text, is_json, source: index, offset, file, lines_before }
    }

    pub fn id(&self) -> (usize, usize) {
        (self.source, self.offset)
    }

    /// Another text with the same lines.
    pub fn with_text(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    pub fn parse(&self) -> Result<Tree<'a>> {
        let tree = match self.is_json {
            true => yaml::parse_valid_json(self.text),
            false => yaml::parse(self.text, Dialect::Kubernetes),
        };
        tree.map_err(|error| self.finding(Id::InvalidManifest, error))
    }

    /// `line` counts from this document's start.
    pub fn location(&self, line: usize) -> Location {
        Location::new(Arc::clone(self.file), self.lines_before + line)
    }

    pub fn finding(&self, id: Id, mut error: yaml::Error) -> Box<Finding> {
        error.line += self.lines_before;
        error.into_finding(id, self.file)
    }

    /// The documents at these ranges of the text, which ascend.
    pub fn parts(self, ranges: Vec<Range<usize>>) -> impl Iterator<Item = Self> {
        let (mut counted, mut lines_before) = (0, self.lines_before);
        ranges.into_iter().map(move |range| {
            lines_before += count_lines(&self.text[counted..range.start]);
            counted = range.start;
            Self {
                offset: self.offset + range.start,
                text: &self.text[range],
                lines_before,
                ..self
            }
        })
    }
}

pub fn count_lines(text: &str) -> usize {
    memchr_iter(b'\n', text.as_bytes()).count()
}

/// The documents of a source, and the fault that ends them early, if there is one.
pub fn split<'a>(index: usize, source: &'a Source) -> (Vec<Document<'a>>, Result<()>) {
    let (whole, text) = (Document::of(index, source, true), &*source.text);
    let (values, rest) = leading_json(text);
    let mut documents: Vec<_> = whole.parts(values).collect();
    let (ranges, end) = match rest {
        Ok(start) => yaml_documents(text, start),
        Err(error) => (Vec::new(), Err(error)),
    };
    if !ranges.is_empty() {
        documents.extend(Document { is_json: false, ..whole }.parts(ranges));
    }
    (documents, end.map_err(|error| whole.finding(Id::InvalidManifest, error)))
}

/// The JSON values that a text starts with, and the offset from which it is YAML. kubectl tries
/// JSON if it sees a `{`, and gives it up for YAML at a fault in the first or second value.
pub fn leading_json(text: &str) -> (Vec<Range<usize>>, std::result::Result<usize, yaml::Error>) {
    let (mut values, mut end) = (Vec::new(), 0);
    if !text.trim_start().starts_with('{') {
        return (values, Ok(0));
    }
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    while let Some(value) = stream.next() {
        match value {
            Ok(_) => {
                let start = text.len() - text[end..].trim_start().len();
                end = stream.byte_offset();
                values.push(start..end);
            }
            // JSON that is cut short is no YAML either, and its own error says more.
            Err(error) if values.len() > 1 || error.is_eof() => return (values, Err(error.into())),
            Err(_) if values.is_empty() => return (values, Ok(0)),
            Err(_) => {
                let blanks = text[end..].trim_start_matches([' ', '\t', '\r']);
                return (
                    values,
                    Ok(text.len() - blanks.strip_prefix('\n').unwrap_or(blanks).len()),
                );
            }
        }
    }
    (values, Ok(text.len()))
}

/// Any line that starts with `---` ends a document, even inside quotes.
fn yaml_documents(
    text: &str,
    from: usize,
) -> (Vec<Range<usize>>, std::result::Result<(), yaml::Error>) {
    let (mut ranges, mut start) = (Vec::new(), from);
    let later = memmem::find_iter(&text.as_bytes()[from..], "\n---").map(|at| from + at + 1);
    for separator in text[from..].starts_with("---").then_some(from).into_iter().chain(later) {
        ranges.push(start..separator);
        let line = text[separator..].split_inclusive('\n').next().unwrap_or_default();
        if line[3..].trim().chars().next().is_some_and(|c| c != '#') {
            let message = "only a comment may follow `---` on its line";
            return (ranges, Err(yaml::Error::new(count_lines(&text[..separator]) + 1, message)));
        }
        start = separator + line.len();
    }
    ranges.push(start..text.len());
    ranges.retain(|range| !range.is_empty());
    (ranges, Ok(()))
}
