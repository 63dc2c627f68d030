//! What the fuzz targets need of this module's private parts.

use serde_json::{Value, json};

use super::tree::Style;
use super::{Cause, Dialect, Tree, apply, libyaml, quick, trivia};

/// The quick reader either gives up or builds the tree that libyaml does.
pub fn assert_readers_agree(text: &str) {
    for dialect in [Dialect::Kubernetes, Dialect::Ansible] {
        if let Some(tree) = quick::read(text, dialect) {
            assert_eq!(Ok(tree), libyaml::read(text, dialect));
        }
    }
}

/// Edits such as placement makes, all over a document at once, succeed and keep its comments.
/// This tries far more places a second than whole runs can.
pub fn assert_editable(tree: &Tree) {
    let mut value = tree.root().value();
    if !value.is_object() || value == json!({}) {
        return;
    }
    edit(&mut value, &mut (tree.text.len() % 6));
    match tree.splices(&value) {
        // Ignored text past the root may end up behind a comment that moved.
        Ok(_) if tree.excess().is_some() => {}
        Ok(splices) => {
            let text = apply(tree.text, &splices);
            let Ok(edited) = super::parse(&text, tree.dialect) else {
                return assert!(tree.is_json);
            };
            assert_eq!(comments(tree), comments(&edited), "{text}");
        }
        Err(error) => {
            let text = || apply(tree.text, &super::edit::splices(tree, &value));
            assert_ne!(error.cause, Cause::Bug, "{:?} became {:?}", tree.text, text());
        }
    }
}

/// Changes every third value.
fn edit(value: &mut Value, count: &mut usize) {
    match value {
        Value::Object(map) => map.values_mut().for_each(|value| edit(value, count)),
        Value::Array(items) => items.iter_mut().for_each(|value| edit(value, count)),
        _ => {}
    }
    *count += 1;
    let new = if count.is_multiple_of(2) { json!("new") } else { json!({"new": [{"a": 1}]}) };
    match value {
        _ if !count.is_multiple_of(3) => {}
        Value::Object(map) => _ = map.insert("added".into(), new),
        Value::Array(items) => items.push(new),
        Value::Null => *value = new,
        _ => *value = "new".into(),
    }
}

/// A document's comments, sorted, since an edit may move them or put two on one line.
pub fn comments<'a>(tree: &Tree<'a>) -> Vec<&'a str> {
    let (text, mut gaps, mut at) = (tree.text, Vec::new(), 0);
    for node in tree.nodes() {
        let (Some(style), span) = (node.style(), node.span()) else { continue };
        let start = span.start + trivia::after_properties(&text[span.clone()]);
        let start = if style == Style::Block { trivia::line_end(text, start) } else { start };
        gaps.push(&text[at..start]);
        at = span.end;
    }
    gaps.push(&text[at..]);
    let lines = gaps.into_iter().flat_map(trivia::comments);
    let mut all: Vec<_> = lines.flat_map(|line| line.split('#').skip(1)).map(str::trim).collect();
    all.sort_unstable();
    all
}
