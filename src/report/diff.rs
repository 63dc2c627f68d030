//! A unified diff of a stream, in which no line of a Secret shows.

use anstyle::{AnsiColor, Style};
use serde_json::Value;
use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag, DiffableStr, TextDiff};

use super::{Screen, printable};
use crate::finding::Result;
use crate::manifest::{self, Interest, Object, Source};

const CONTEXT: usize = 3;

pub fn unified(screen: Screen, name: &str, before: &[u8], after: &[u8]) -> Result<String> {
    if before == after {
        return Ok(String::new());
    }
    let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));
    let hidden = [secret_lines(name, &before)?, secret_lines(name, &after)?];
    let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_lines(&*before, &*after);

    let name = printable(name);
    let mut text = screen.paint(Style::new().bold(), &format!("--- {name}\n+++ {name}")) + "\n";
    for hunk in diff.grouped_ops(CONTEXT) {
        let header = UnifiedHunkHeader::new(&hunk).to_string();
        text += &(screen.paint(AnsiColor::Cyan.on_default(), &header) + "\n");
        for change in hunk.iter().flat_map(|op| diff.iter_changes(op)) {
            let indexes = [change.old_index(), change.new_index()];
            let is_secret = indexes
                .iter()
                .zip(&hidden)
                .any(|(index, lines)| index.is_some_and(|index| lines.get(index) == Some(&true)));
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

/// For each line of a stream, as the diff counts them, whether it holds part of a Secret.
fn secret_lines(name: &str, stream: &str) -> Result<Vec<bool>> {
    let interest = |kind: &str| match kind {
        "Secret" | "Template" => Interest::Always,
        _ => Interest::Never,
    };
    let visit = |object: &Object<'_>| {
        let pointers = secrets(object.kind, object.value, "");
        Ok(Some(pointers.iter().flat_map(|pointer| object.spans(pointer)).collect::<Vec<_>>()))
    };
    let mut spans =
        manifest::scan(&[Source::new(name, stream.as_bytes())?], interest, visit)?.concat();
    spans.sort_by_key(|span| span.start);

    let (mut spans, mut end, mut hidden_to) = (spans.iter().peekable(), 0, 0);
    let is_secret = |line: &str| {
        let start = end;
        end += line.len();
        while let Some(span) = spans.next_if(|span| span.start < end) {
            hidden_to = span.end.max(hidden_to);
        }
        start < hidden_to
    };
    let text = stream.strip_prefix('\u{feff}').unwrap_or(stream);
    Ok(text.tokenize_lines().into_iter().map(is_secret).collect())
}

/// The pointers to what is secret in the object at `base`.
fn secrets(kind: &str, object: &Value, base: &str) -> Vec<String> {
    if matches!(kind, "Secret" | "SecretList") {
        return vec![base.to_owned()];
    }
    // A Template's parameters hold the values that its Secrets get.
    let mut found =
        Vec::from_iter(object["parameters"].get(0).map(|_| format!("{base}/parameters")));
    for list in ["objects", "items"] {
        for (at, inner) in object[list].as_array().into_iter().flatten().enumerate() {
            let kind = inner["kind"].as_str().unwrap_or_default();
            found.extend(secrets(kind, inner, &format!("{base}/{list}/{at}")));
        }
    }
    found
}
