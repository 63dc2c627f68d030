//! Joins several sources into one text that kubectl reads as all their objects.

use super::split::leading_json;
use super::{BOM, Source};
use crate::finding::{Id, Result};
use crate::yaml::{self, Splice};

/// `splices` has those of each source.
pub fn join(sources: &[Source], splices: &[Vec<Splice>]) -> Result<String> {
    if let ([source], [splices]) = (sources, splices) {
        return Ok(source.spliced(splices));
    }
    let mut kept = Vec::from_iter(sources.iter().zip(splices));
    kept.retain(|(source, _)| !source.text.trim().is_empty());
    let mut joined = Joined::of(&Vec::from_iter(kept.iter().map(|(source, _)| &*source.text)));
    for (source, splices) in kept {
        let text = yaml::apply(&source.text, splices);
        if joined.needs_separators {
            let pushed = joined.push_as_yaml(&text);
            pushed.map_err(|error| error.into_finding(Id::InvalidManifest, &source.name))?;
        } else {
            joined.push(&text);
        }
    }
    if sources.first().is_some_and(|source| source.has_bom) {
        joined.text.insert_str(0, BOM);
    }
    Ok(joined.text)
}

struct Joined {
    text: String,
    newline: &'static str,
    /// A lone source needs none, and JSON values just follow each other.
    needs_separators: bool,
}

impl Joined {
    fn of(texts: &[&str]) -> Self {
        let is_json = |text: &&str| leading_json(text).1 == Ok(text.len());
        let are_several = texts.len() > 1;
        Self {
            text: String::new(),
            newline: if are_several && texts[0].contains("\r\n") { "\r\n" } else { "\n" },
            needs_separators: are_several && !texts.iter().all(is_json),
        }
    }

    fn push(&mut self, text: &str) {
        let has_documents = !self.text.is_empty();
        if has_documents && !self.text.ends_with('\n') {
            self.text += self.newline;
        }
        // A leading `{` would make kubectl expect JSON to the end.
        let is_due = has_documents || text.trim_start().starts_with('{');
        if self.needs_separators && is_due && !text.starts_with("---") {
            self.text.extend(["---", self.newline]);
        }
        self.text += text;
    }

    /// Pushes `text`, with each JSON value that it starts with as a YAML document.
    fn push_as_yaml(&mut self, text: &str) -> std::result::Result<(), yaml::Error> {
        let (values, rest) = leading_json(text);
        for range in values {
            self.push(&[&*yaml::json_as_yaml(&text[range])?, self.newline].concat());
        }
        let rest = &text[rest?..];
        if !rest.is_empty() {
            self.push(rest);
        }
        Ok(())
    }
}
