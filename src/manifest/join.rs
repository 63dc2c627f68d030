//! Joins several sources into one text that kubectl reads as all their objects.

use std::iter;

use super::split::leading_json;
use super::{BOM, Output, Source};
use crate::finding::{Id, Result};
use crate::yaml::{self, Splice};

/// `splices` has those of each source. No splice changes how its source opens, or whether that is
/// JSON.
pub fn join(sources: &[Source], splices: Vec<Vec<Splice>>) -> Result<Output> {
    let mut kept = Vec::from_iter(sources.iter().zip(splices));
    if kept.len() > 1 {
        kept.retain(|(source, _)| !source.text.trim().is_empty());
    }
    let mut joined = Joined::of(&Vec::from_iter(kept.iter().map(|(source, _)| &*source.text)));
    if sources.first().is_some_and(|source| source.has_bom) {
        joined.output.append(BOM);
    }
    for (source, splices) in kept {
        if joined.needs_separators && !leading_json(&source.text).0.is_empty() {
            let pushed = joined.push_as_yaml(&source.text, splices);
            pushed.map_err(|error| error.into_finding(Id::InvalidManifest, &source.name))?;
        } else {
            joined.separate(&source.text);
            joined.output.append(Output::spliced(&source.text, splices));
        }
    }
    Ok(joined.output)
}

struct Joined {
    output: Output,
    newline: &'static str,
    /// A lone source needs none, and JSON values just follow each other.
    needs_separators: bool,
    has_documents: bool,
}

impl Joined {
    fn of(texts: &[&str]) -> Self {
        let is_json = |text: &&str| leading_json(text).1 == Ok(text.len());
        let are_several = texts.len() > 1;
        Self {
            output: Output::default(),
            newline: if are_several && texts[0].contains("\r\n") { "\r\n" } else { "\n" },
            needs_separators: are_several && !texts.iter().all(is_json),
            has_documents: false,
        }
    }

    /// Adds what must go before `text`.
    fn separate(&mut self, text: &str) {
        if self.has_documents && !self.output.ends_in_newline() {
            self.output.append(self.newline);
        }
        // A leading `{` would make kubectl expect JSON to the end.
        let is_due = self.has_documents || text.trim_start().starts_with('{');
        if self.needs_separators && is_due && !text.starts_with("---") {
            self.output.append(["---", self.newline].concat());
        }
        self.has_documents = true;
    }

    fn push(&mut self, text: &str) {
        self.separate(text);
        self.output.append(text);
    }

    /// Pushes `text`, with each JSON value that it starts with as a YAML document.
    fn push_as_yaml(
        &mut self,
        text: &str,
        splices: Vec<Splice>,
    ) -> std::result::Result<(), yaml::Error> {
        let (values, rest) = leading_json(text);
        let mut splices = splices.into_iter().peekable();
        for value in values {
            let own = iter::from_fn(|| splices.next_if(|it| it.range.start < value.end));
            let json = spliced(&text[..value.end], value.start, own);
            self.push(&[&*yaml::json_as_yaml(&json)?, self.newline].concat());
        }
        let rest = spliced(text, rest?, splices);
        if !rest.is_empty() {
            self.push(&rest);
        }
        Ok(())
    }
}

/// `text` from `start` on, with splices that lie in that part.
fn spliced(text: &str, start: usize, splices: impl Iterator<Item = Splice>) -> String {
    let moved = splices.map(|Splice { range, text }| Splice {
        range: range.start - start..range.end - start,
        text,
    });
    yaml::apply(&text[start..], &Vec::from_iter(moved))
}
