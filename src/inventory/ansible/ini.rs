//! INI inventories. No message here quotes a line: any of them may hold a password.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{Hosts, Owner, Tier, invalid, literal};
use crate::finding::{Location, Result};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Hosts,
    Children,
    Vars,
}

pub fn read(hosts: &mut Hosts, file: &Location, text: &str) -> Result<()> {
    let (mut group, mut section) = (hosts.add_group("ungrouped"), Section::Hosts);
    // Groups that `:vars` or `:children` named before any section declared them.
    let mut undeclared = BTreeMap::new();
    let mut declared = BTreeSet::new();
    let mut mention = |hosts: &mut Hosts, name, at: &Location| {
        hosts.group(name).unwrap_or_else(|| {
            let group = hosts.add_group(name);
            undeclared.insert(group, (name, at.clone()));
            group
        })
    };
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if line.is_empty() || line.starts_with(['#', ';']) {
            continue;
        }
        let at = &Location::new(file.file.clone(), number);
        if let Some((name, kind)) = header(line, at)? {
            (group, section) = (mention(hosts, name, at), kind);
            declared.extend((section != Section::Vars).then_some(group));
            continue;
        }
        match section {
            Section::Hosts => host_line(hosts, group, line, at)?,
            Section::Children => {
                let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
                if !is_group_name(name) || !is_blank(rest) {
                    return Err(invalid("expected the name of a group", at).into());
                }
                let child = mention(hosts, name, at);
                hosts.add_child(group, child, at);
            }
            Section::Vars => {
                let pair = line.split_once('=');
                let (name, text) = pair.ok_or_else(|| invalid("expected name=value", at))?;
                let owner = [Owner::Group(group)];
                hosts.set(&owner, Tier::Inline, name.trim(), at, || value(text.trim()));
            }
        }
    }
    match undeclared.into_iter().find(|(group, _)| !declared.contains(group)) {
        Some((_, (name, at))) => Err(invalid(format!("the group {name} is never declared"), &at)
            .help(format!("Ansible needs a section [{name}] or [{name}:children], even if empty"))
            .into()),
        None => Ok(()),
    }
}

/// `None` for any other line, such as the host `[2001:db8::1]:22`.
fn header<'a>(line: &'a str, at: &Location) -> Result<Option<(&'a str, Section)>> {
    let Some(line) = line.strip_prefix('[') else { return Ok(None) };
    let (title, rest) = line.split_once(']').unwrap_or(("", ""));
    if !is_blank(rest) && !line.ends_with(']') {
        return Ok(None);
    }
    let (name, kind) = title.split_once(':').unwrap_or((title, "hosts"));
    let section = match kind {
        "hosts" => Some(Section::Hosts),
        "children" => Some(Section::Children),
        "vars" => Some(Section::Vars),
        _ => None,
    };
    match section {
        Some(section) if is_group_name(name) && is_blank(rest) => Ok(Some((name, section))),
        _ => Err(invalid("expected [group], [group:children] or [group:vars]", at).into()),
    }
}

fn is_group_name(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c.is_whitespace() || c == ':' || c == ']')
}

fn is_blank(text: &str) -> bool {
    text.trim_start().chars().next().is_none_or(|c| c == '#')
}

fn host_line(hosts: &mut Hosts, group: usize, line: &str, at: &Location) -> Result<()> {
    let words = split(line).ok_or_else(|| invalid("a quote or backslash is left open", at))?;
    let Some((pattern, assignments)) = words.split_first() else { return Ok(()) };
    if pattern.ends_with(':') || pattern == "---" {
        return Err(invalid("this looks like YAML, but the file began as INI", at).into());
    }
    let owners = hosts.add_pattern(pattern, group, at)?;
    for assignment in assignments {
        let (name, text) = assignment.split_once('=').ok_or_else(|| {
            invalid("expected name=value after the host", at)
                .help("put no space around =, and quote a value that holds spaces")
        })?;
        hosts.set(&owners, Tier::Inline, name, at, || value(text));
    }
    Ok(())
}

fn value(text: &str) -> Value {
    literal::parse(text).unwrap_or_else(|| text.into())
}

/// As Python's `shlex`, where `#` starts a comment even inside a word, unlike in a shell.
fn split(line: &str) -> Option<Vec<String>> {
    let (mut words, mut word) = (Vec::new(), None::<String>);
    let mut chars = line.chars();
    while let Some(c) = chars.next() {
        match c {
            '#' => break,
            ' ' | '\t' => words.extend(word.take()),
            '\\' => word.get_or_insert_default().push(chars.next()?),
            '\'' | '"' => {
                let word = word.get_or_insert_default();
                loop {
                    match chars.next()? {
                        end if end == c => break,
                        '\\' if c == '"' => match chars.next()? {
                            escaped @ ('"' | '\\') => word.push(escaped),
                            other => word.extend(['\\', other]),
                        },
                        other => word.push(other),
                    }
                }
            }
            c => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    Some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_as_python_does() {
        let words = split(r#"a  b="c d"'#e'	f=\ "\"\$" '' g#h i"#).unwrap();
        assert_eq!(words, ["a", "b=c d#e", r#"f= "\$"#, "", "g"]);
        assert_eq!(split("a b='c"), None);
    }
}
