//! Joins several sources into one text that kubectl reads as all their objects.

use std::borrow::Cow;

use super::output::Part;
use super::packed::Splices;
use super::split::leading_json;
use super::{BOM, Source};
use crate::finding::{Id, Result};
use crate::yaml;

/// `splices` has those of each source. No splice changes how its source opens, or whether that is
/// JSON, so most sources need not be spliced until they are written.
pub fn join(sources: &[Source], splices: &[Splices]) -> Result<Vec<Part>> {
    let mut kept = Vec::from_iter(sources.iter().zip(splices).enumerate());
    if kept.len() > 1 {
        kept.retain(|(_, (source, _))| !source.text.trim().is_empty());
    }
    let texts = Vec::from_iter(kept.iter().map(|(_, (source, _))| &*source.text));
    let mut joined = Joined::of(&texts);
    if sources.first().is_some_and(|source| source.has_bom) {
        joined.parts.push(Part::Text(BOM.into()));
    }
    for (at, (source, splices)) in kept {
        if joined.needs_separators && !leading_json(&source.text).0.is_empty() {
            let pushed = joined.push_as_yaml(&splices.apply(&source.text));
            pushed.map_err(|error| error.into_finding(Id::InvalidManifest, &source.name))?;
            continue;
        }
        joined.separate(&source.text);
        joined.parts.push(match &source.text {
            Cow::Borrowed(_) => Part::Source(at),
            Cow::Owned(text) => Part::Decoded(at, text.clone()),
        });
        // Finding this out unpacks some splices, which a lone source can spare itself.
        joined.is_line_open = texts.len() > 1 && !splices.leave_a_newline(&source.text);
    }
    Ok(joined.parts)
}

struct Joined {
    parts: Vec<Part>,
    newline: &'static str,
    /// A lone source needs none, and JSON values just follow each other.
    needs_separators: bool,
    has_documents: bool,
    is_line_open: bool,
}

impl Joined {
    fn of(texts: &[&str]) -> Self {
        let is_json = |text: &&str| leading_json(text).1 == Ok(text.len());
        let are_several = texts.len() > 1;
        Self {
            parts: Vec::new(),
            newline: if are_several && texts[0].contains("\r\n") { "\r\n" } else { "\n" },
            needs_separators: are_several && !texts.iter().all(is_json),
            has_documents: false,
            is_line_open: false,
        }
    }

    /// Adds what must go before `text`.
    fn separate(&mut self, text: &str) {
        if self.is_line_open {
            self.parts.push(Part::Text(self.newline.into()));
        }
        // A leading `{` would make kubectl expect JSON to the end.
        let is_due = self.has_documents || text.trim_start().starts_with('{');
        if self.needs_separators && is_due && !text.starts_with("---") {
            self.parts.push(Part::Text(["---", self.newline].concat()));
        }
        self.has_documents = true;
    }

    fn push(&mut self, text: String) {
        self.separate(&text);
        self.is_line_open = !text.ends_with('\n');
        self.parts.push(Part::Text(text));
    }

    fn push_as_yaml(&mut self, text: &str) -> std::result::Result<(), yaml::Error> {
        let (values, rest) = leading_json(text);
        for range in values {
            self.push([&*yaml::json_as_yaml(&text[range])?, self.newline].concat());
        }
        let rest = &text[rest?..];
        if !rest.is_empty() {
            self.push(rest.into());
        }
        Ok(())
    }
}
