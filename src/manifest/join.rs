//! Joins the texts of several sources into one that kubectl reads as all their objects.

use super::Source;
use super::split::leading_json;
use crate::finding::{Id, Result};
use crate::yaml;

/// The most that goes between two sources.
const SEPARATOR: usize = "\r\n---\r\n".len();

pub fn join(mut texts: Vec<(&Source, String)>) -> Result<String> {
    if texts.len() > 1 {
        texts.retain(|(_, text)| !text.trim().is_empty());
    }
    if texts.len() < 2 {
        return Ok(texts.pop().map(|(_, text)| text).unwrap_or_default());
    }
    let is_json = texts.iter().all(|(_, text)| leading_json(text).1 == Ok(text.len()));
    let newline = if texts[0].1.contains("\r\n") { "\r\n" } else { "\n" };
    let mut output =
        String::with_capacity(texts.iter().map(|(_, text)| text.len() + SEPARATOR).sum());
    let mut push = |text: &str| {
        if !output.is_empty() && !output.ends_with('\n') {
            output.push_str(newline);
        }
        // A leading `{` would make kubectl expect JSON to the end.
        let needs_separator = !output.is_empty() || text.trim_start().starts_with('{');
        if !is_json && needs_separator && !text.starts_with("---") {
            output.extend(["---", newline]);
        }
        output.push_str(text);
    };
    for (source, text) in texts {
        let text = text.as_str();
        if is_json {
            push(text);
            continue;
        }
        let invalid = |error: yaml::Error| error.into_finding(Id::InvalidManifest, &source.name);
        let (values, rest) = leading_json(text);
        for range in values {
            push(&(yaml::json_as_yaml(&text[range]).map_err(invalid)? + newline));
        }
        let rest = &text[rest.map_err(invalid)?..];
        if !rest.is_empty() {
            push(rest);
        }
    }
    Ok(output)
}
