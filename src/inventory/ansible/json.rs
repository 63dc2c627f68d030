//! The JSON of `ansible-inventory --list` and of inventory scripts.
//!
//! It repeats every variable for every host, so values stay raw text until one is wanted.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Hosts, Owner, Tier, invalid};
use crate::finding::{Location, Result};

pub type Object<'a> = BTreeMap<String, &'a RawValue>;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Group<'a> {
    #[serde(borrow)]
    hosts: Vec<&'a RawValue>,
    children: Vec<&'a RawValue>,
    vars: Object<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Meta<'a> {
    #[serde(borrow)]
    hostvars: Object<'a>,
}

/// Names that came from a plugin are marked unsafe.
#[derive(Deserialize)]
#[serde(untagged)]
enum Name {
    Plain(String),
    Unsafe { __ansible_unsafe: String },
}

/// Whether groups list their members. Where they map them, it is a YAML inventory in JSON syntax.
pub fn is_listing(root: &Object) -> bool {
    let is_list = |raw: &RawValue| raw.get().starts_with('[');
    let has_list = |raw: &RawValue| {
        let group: Object = serde_json::from_str(raw.get()).unwrap_or_default();
        ["hosts", "children"].iter().any(|&key| group.get(key).is_some_and(|raw| is_list(raw)))
    };
    root.contains_key("_meta") || root.values().any(|raw| is_list(raw) || has_list(raw))
}

/// `root` must have been parsed from `text`.
pub fn read(hosts: &mut Hosts, file: &Location, text: &str, root: &Object) -> Result<()> {
    let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let source = Source { file, text, line_ends };
    // `all` goes first: where it lists the hosts, it gives their order.
    let others = root.iter().filter(|(name, _)| !matches!(name.as_str(), "_meta" | "all"));
    for (name, raw) in root.get_key_value("all").into_iter().chain(others) {
        let group = if raw.get().starts_with('[') {
            Group { hosts: source.parse(raw, "a list of hosts")?, ..Group::default() }
        } else {
            source.parse(raw, "a group, with lists of hosts and children")?
        };
        let id = hosts.add_group(name);
        for host in group.hosts {
            hosts.add_host(&source.name(host)?, id, &source.at(host))?;
        }
        for raw in group.children {
            let child = hosts.add_group(&source.name(raw)?);
            hosts.add_child(id, child, &source.at(raw));
        }
        source.variables(hosts, Owner::Group(id), group.vars);
    }
    let Some(meta) = root.get("_meta") else { return Ok(()) };
    hosts.is_flattened = true;
    let all = hosts.add_group("all");
    for (name, raw) in source.parse::<Meta>(meta, "an object with hostvars")?.hostvars {
        let host = hosts.add_host(&name, all, &source.at(raw))?;
        source.variables(hosts, host, source.parse(raw, "an object of variables")?);
    }
    Ok(())
}

struct Source<'a> {
    file: &'a Location,
    text: &'a str,
    line_ends: Vec<usize>,
}

impl Source<'_> {
    fn at(&self, raw: &RawValue) -> Location {
        let offset = raw.get().as_ptr().addr() - self.text.as_ptr().addr();
        let line = self.line_ends.partition_point(|&end| end < offset) + 1;
        Location::new(self.file.file.clone(), line)
    }

    /// Serde's own message is dropped, because it quotes the value.
    fn parse<'r, T: Deserialize<'r>>(&self, raw: &'r RawValue, expected: &str) -> Result<T> {
        serde_json::from_str(raw.get())
            .map_err(|_| invalid(format!("expected {expected}"), &self.at(raw)).into())
    }

    fn name(&self, raw: &RawValue) -> Result<String> {
        let (Name::Plain(name) | Name::Unsafe { __ansible_unsafe: name }) =
            self.parse(raw, "a name")?;
        Ok(name)
    }

    fn variables(&self, hosts: &mut Hosts, owner: Owner, variables: Object) {
        for (name, raw) in variables {
            // What is too deep or too large for a `Value` is refused, as text, when it is read.
            let value = || serde_json::from_str(raw.get()).unwrap_or(Value::from(raw.get()));
            hosts.set(&[owner], Tier::Inline, &name, &self.at(raw), value);
        }
    }
}
