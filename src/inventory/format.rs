//! Tells the formats of inventories apart by content, since a pipe has no name.

use super::ansible::{self, ASK_ANSIBLE, invalid, json};
use crate::finding::{Finding, Id, Location, Result};
use crate::sniff::{self, Content};
use crate::yaml::Tree;

pub enum Format<'a> {
    /// Kubernetes objects, in YAML or JSON.
    Objects,
    Ini,
    Yaml(Tree<'a>),
    /// As `ansible-inventory --list` prints it.
    Listing(json::Object<'a>),
}

pub fn is_encrypted(bytes: &[u8]) -> bool {
    bytes.starts_with(b"$ANSIBLE_VAULT")
}

/// Refuses what only Ansible can make an inventory of.
pub fn refuse_opaque(file: &Location, bytes: &[u8]) -> Result<()> {
    let message = if is_encrypted(bytes) {
        "this inventory is encrypted with vault"
    } else if bytes.starts_with(b"#!/")
        || bytes.starts_with(b"#! /")
        || bytes.starts_with(b"\x7fELF")
    {
        "this is a program, and podplace never runs an inventory"
    } else {
        return Ok(());
    };
    Err(invalid(message, file).help(ASK_ANSIBLE).into())
}

pub fn not_an_inventory(content: Content, file: &Location) -> Box<Finding> {
    content.is_not("an inventory", Id::InvalidInventory, &file.file).into()
}

pub fn detect<'a>(file: &Location, text: &'a str) -> Result<Format<'a>> {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with(['#', ';']));
    if let Some(message) = first.and_then(|first| kubectl_summary(first, lines.next())) {
        return Err(invalid(message, file).help("use `kubectl get nodes -o yaml`").into());
    }
    // Read as INI, each `PASSWORD=secret` would be a host, whose name podplace prints.
    let opens_with_variable = first.is_some_and(|line| line.contains('=') && !opens_yaml(line));
    if opens_with_variable && sniff::content(text) == Some(Content::Credentials) {
        return Err(not_an_inventory(Content::Credentials, file));
    }
    if !first.is_some_and(opens_yaml) {
        return Ok(Format::Ini);
    }
    // No group is a string, so a snapshot is known by its first field and is not read twice.
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(20).collect();
    if opening.starts_with(r#"{"apiVersion":""#) {
        return Ok(Format::Objects);
    }
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<json::Object>();
    match objects.next() {
        Some(Ok(root)) if root.get("kind").is_some_and(|kind| kind.get().starts_with('"')) => {
            return Ok(Format::Objects);
        }
        Some(Ok(root)) if json::is_listing(&root) && objects.next().is_none() => {
            return Ok(Format::Listing(root));
        }
        _ => {}
    }
    // A node list may be huge, or hold several documents: spare it the parser below.
    if text.lines().any(states_a_type) {
        return Ok(Format::Objects);
    }
    let tree = ansible::yaml::parse(file, text)?;
    let has_kind = tree.root().entry("kind").is_some_and(|kind| kind.value.as_str().is_some());
    Ok(if has_kind { Format::Objects } else { Format::Yaml(tree) })
}

/// Knows kubectl's shorter outputs by their first two lines. Some would pass for an INI file of
/// hosts without labels, and then nothing would be placed.
fn kubectl_summary(first: &str, second: Option<&str>) -> Option<&'static str> {
    let is_status = |word: &str| word.starts_with("Ready") || word.starts_with("NotReady");
    let mut words = first.split_whitespace();
    match (words.next()?, words.next()) {
        (name, _) if name.starts_with("node/") || name.starts_with("nodes/") => {
            Some("this is kubectl's list of names, which leaves out the labels and taints")
        }
        ("Name:", _) if second?.starts_with("Roles:") => {
            Some("this is the output of `kubectl describe`, which is meant for people")
        }
        (name, status) if name == "NAME" || status.is_some_and(is_status) => {
            Some("this is kubectl's table, which leaves out the taints")
        }
        _ => None,
    }
}

fn opens_yaml(line: &str) -> bool {
    let (word, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    word.starts_with(['{', '%'])
        || matches!(word, "---" | "-")
        || word.ends_with(':')
        || rest.trim_start().starts_with(':')
}

/// Whether the line gives a top-level `kind` or `apiVersion` a value, as no group has.
fn states_a_type(line: &str) -> bool {
    let Some((key, value)) = line.split_once(':') else { return false };
    matches!(key.trim_matches(['{', '"']), "kind" | "apiVersion")
        && value.trim_start_matches([' ', '"', '\'']).starts_with(char::is_alphabetic)
}
