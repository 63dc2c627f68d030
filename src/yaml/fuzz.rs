//! What the fuzz targets need of this module's private parts.

use jsonptr::Token;
use serde_json::{Value, json};

use super::draft::Change;
use super::tree::Style;
use super::{Cause, Dialect, Draft, Tree, apply, libyaml, quick, trivia};

/// The quick reader either gives up or builds the tree that libyaml does.
pub fn assert_readers_agree(text: &str) {
    for dialect in [Dialect::Kubernetes, Dialect::Ansible] {
        if let Some(tree) = quick::read(text, dialect) {
            assert_eq!(Ok(tree), libyaml::read(text, dialect));
        }
    }
}

/// Edits such as placement and `undo` make, all over a document at once, succeed and keep its
/// comments. This tries far more places a second than whole runs can.
pub fn assert_editable(tree: &Tree) {
    let value = tree.root().value();
    if !value.is_object() || value == json!({}) {
        return;
    }
    let (mut grown, mut patch) = (value.clone(), Vec::new());
    edit(&mut grown, "", &mut (tree.text.len() % 6), &mut patch);
    let grown = whole(tree, grown);

    // Drafted one operation at a time, it comes out the same.
    let mut stepwise = Draft::new(tree);
    for operation in patch {
        let operation = serde_json::from_value(operation).expect("an operation");
        stepwise.apply("", operation).expect("it applies");
    }
    assert_eq!(unverified(&stepwise), unverified(&grown), "{:?}", tree.text);
    assert_eq!(stepwise.splices().is_ok(), grown.splices().is_ok(), "{:?}", tree.text);
    assert_is_made(&grown);

    let mut pruned = value;
    prune(&mut pruned, &mut (tree.text.len() % 4));
    // An object always keeps its kind.
    if pruned != json!({}) {
        assert_is_made(&whole(tree, pruned));
    }
}

fn assert_is_made(draft: &Draft) {
    let tree = draft.tree;
    match draft.splices() {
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
            assert_ne!(error.cause, Cause::Bug, "{:?} became {:?}", tree.text, unverified(draft));
        }
    }
}

fn unverified(draft: &Draft) -> String {
    apply(draft.tree.text, &super::edit::splices(draft))
}

/// A draft that gives the whole document a new value.
pub fn whole<'t>(tree: &'t Tree<'t>, value: Value) -> Draft<'t> {
    Draft { tree, root: Change::Becomes(value) }
}

/// Changes every third value, and adds the operations that do so to `patch`.
fn edit(value: &mut Value, path: &str, count: &mut usize, patch: &mut Vec<Value>) {
    let mut below = |step: &str, value| {
        edit(value, &format!("{path}/{}", Token::new(step).encoded()), count, patch);
    };
    match value {
        Value::Object(map) => map.iter_mut().for_each(|(key, value)| below(key, value)),
        Value::Array(items) => {
            items.iter_mut().enumerate().for_each(|(at, value)| below(&at.to_string(), value));
        }
        _ => {}
    }
    *count += 1;
    let new = if count.is_multiple_of(2) { json!("new") } else { json!({"new": [{"a": 1}]}) };
    let (op, step, new) = match value {
        _ if !count.is_multiple_of(3) => return,
        Value::Object(_) => ("add", "/added", new),
        Value::Array(_) => ("add", "/-", new),
        Value::Null => ("replace", "", new),
        _ => ("replace", "", "new".into()),
    };
    patch.push(json!({"op": op, "path": format!("{path}{step}"), "value": new}));
    match value {
        Value::Object(map) => _ = map.insert("added".into(), new),
        Value::Array(items) => items.push(new),
        _ => *value = new,
    }
}

/// Removes every fourth member, and makes null of some that stay.
fn prune(value: &mut Value, count: &mut usize) {
    let mut stays = |member: &mut Value| {
        prune(member, count);
        *count += 1;
        if count.is_multiple_of(7) {
            *member = Value::Null;
        }
        !count.is_multiple_of(4)
    };
    match value {
        Value::Object(map) => map.retain(|_, member| stays(member)),
        Value::Array(items) => items.retain_mut(stays),
        _ => {}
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
