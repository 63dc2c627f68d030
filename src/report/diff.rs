//! A unified diff of a stream, in which no line of a Secret shows.

use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};
use serde_json::Value;
use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag, TextDiff};

use super::{Screen, printable};
use crate::finding::Result;
use crate::manifest::{self, Interest, Object, Source};

const CONTEXT: usize = 3;

pub fn unified(screen: Screen, name: &str, before: &[u8], after: &[u8]) -> Result<String> {
    if before == after {
        return Ok(String::new());
    }
    let hidden = [secret_lines(name, before)?, secret_lines(name, after)?];
    let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));
    let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_lines(&*before, &*after);

    let name = printable(name);
    let mut text = screen.paint(Style::new().bold(), &format!("--- {name}\n+++ {name}")) + "\n";
    for hunk in diff.grouped_ops(CONTEXT) {
        let header = UnifiedHunkHeader::new(&hunk).to_string();
        text += &(screen.paint(AnsiColor::Cyan.on_default(), &header) + "\n");
        for change in hunk.iter().flat_map(|op| diff.iter_changes(op)) {
            let indexes = [change.old_index(), change.new_index()];
            let is_secret = indexes.iter().zip(&hidden).any(|(index, ranges)| {
                index.is_some_and(|index| ranges.iter().any(|range| range.contains(&(index + 1))))
            });
            let line = if is_secret { "# (a line of a Secret)" } else { change.value() };
            let content = line.trim_end_matches(['\r', '\n']);
            let shown: Vec<_> = content.split('\t').map(printable).collect();
            let style = match change.tag() {
                ChangeTag::Delete => AnsiColor::Red.on_default(),
                ChangeTag::Insert => AnsiColor::Green.on_default(),
                ChangeTag::Equal => Style::new(),
            };
            text += &screen.paint(style, &format!("{}{}", change.tag(), shown.join("\t")));
            text += if line.ends_with("\r\n") { "\r\n" } else { "\n" };
            if change.missing_newline() {
                text += "\\ No newline at end of file\n";
            }
        }
    }
    Ok(text)
}

fn secret_lines(name: &str, stream: &[u8]) -> Result<Vec<RangeInclusive<usize>>> {
    let interest = |kind: &str| match kind {
        "Secret" | "Template" => Interest::Always,
        _ => Interest::Never,
    };
    let visit = |object: &Object<'_>| {
        let list = |key| object.value.get(key).and_then(Value::as_array).into_iter().flatten();
        let inner = list("objects").enumerate().filter(|(_, inner)| inner["kind"] == "Secret");
        let pointers: Vec<_> = match object.kind {
            "Secret" => vec![String::new()],
            // A Template's parameters hold the values that its Secrets get.
            _ => (inner.map(|(at, _)| format!("/objects/{at}")))
                .chain(list("parameters").next().map(|_| "/parameters".to_owned()))
                .collect(),
        };
        Ok(Some(pointers.iter().map(|pointer| object.lines(pointer)).collect::<Vec<_>>()))
    };
    Ok(manifest::scan(&[Source::new(name, stream)?], interest, visit)?.concat())
}
