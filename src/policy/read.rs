//! Reads policy files, with errors that say where one is wrong and what was meant.

use std::path::Path;

use serde_json::Value;
use serde_path_to_error::Segment;

use super::{Policy, de, unknown_role};
use crate::finding::{Finding, Id, Location, Result};
use crate::inventory::Installer;
use crate::sniff::{self, Content};
use crate::yaml::{self, Dialect, Node, Tree};

impl Policy {
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let policy = Self::parse_all(&[(Path::new(file), text)])?;
        policy.check_roles()?;
        Ok(policy)
    }

    /// Reads files as one policy, each [laid over](Self::overlaid) those before it. A file may use
    /// a role that another defines, so [`Self::check_roles`] is left until all are known.
    pub fn parse_all(files: &[(&Path, &str)]) -> Result<Self> {
        let mut policy = Self::default();
        for (path, text) in files {
            let mut file = File::read(path, text)?;
            let at = |path: &[&str]| Location::new(&*file.name, line_of(file.tree.root(), path));
            file.policy.locate(at);
            file.policy.check(at)?;
            file.policy.allowances =
                file.policy.rules.extract_if(.., |it| it.only_allows()).collect();
            policy = policy.overlaid(file.policy);
        }
        Ok(policy)
    }

    /// Checks that each role has its nodes, and that each rule names a role which exists.
    pub fn check_roles(&self) -> Result<()> {
        for (name, role) in &self.roles {
            if let Err(why) = role.check_selector(name) {
                let location = role.location.clone();
                return Err(Finding { location, ..Finding::new(Id::InvalidPolicy, why) }.into());
            }
        }
        for rule in &self.rules {
            if let Some(role) = &rule.role
                && !self.role_names().any(|name| name == role)
            {
                let error = unknown_role(Id::InvalidPolicy, role, self.role_names());
                return Err(Finding { location: rule.role_location.clone(), ..error }.into());
            }
        }
        Ok(())
    }

    /// Reads a policy that is part of another document, where it has no lines of its own.
    pub fn from_value(value: &Value, location: &Location) -> Result<Self> {
        // Kustomize has turned a label value such as 1.10 into 1.1 by now.
        if let Some(number) = fraction_in(value) {
            let message = format!("the number {number} may have lost digits on its way here");
            return Err(invalid(message, location.clone()).help("put it in quotes").into());
        }
        let mut policy =
            Self::parse("", &value.to_string()).map_err(|error| error.at(location.clone()))?;
        policy.locate(|_| location.clone());
        Ok(policy)
    }

    /// Gives each role and rule its place in the file.
    fn locate(&mut self, at: impl Fn(&[&str]) -> Location) {
        self.edition_location = self.edition.map(|_| at(&["edition"]));
        for (name, role) in &mut self.roles {
            role.location = Some(at(&["roles", name, "selector"]));
        }
        for (index, rule) in self.rules.iter_mut().enumerate() {
            rule.location = Some(at(&["rules", &index.to_string()]));
            rule.role_location = Some(at(&["rules", &index.to_string(), "role"]));
        }
    }

    /// Checks what the types alone cannot.
    fn check(&self, at: impl Fn(&[&str]) -> Location) -> Result<()> {
        if !self.groups.is_empty() && self.installer.is_some_and(|it| it != Installer::Plain) {
            let error =
                invalid("`groups` and `installer` both say what the nodes are", at(&["groups"]));
            return Err(error.help("keep one of them").into());
        }
        for (name, role) in &self.roles {
            role.check(name).map_err(|why| invalid(why, at(&["roles", name])))?;
        }
        for (index, rule) in self.rules.iter().enumerate() {
            let at = |key| at(&["rules", &index.to_string(), key]);
            rule.check().map_err(|(key, why)| invalid(why, at(key)))?;
        }
        for (index, kind) in self.kinds.iter().enumerate() {
            let at = |key| at(&["kinds", &index.to_string(), key]);
            kind.check().map_err(|(key, why)| invalid(why, at(key)))?;
        }
        for (key, list, done) in [("allow", &self.allow, "allowed"), ("deny", &self.deny, "denied")]
        {
            for (index, listed) in list.iter().flatten().enumerate() {
                if let Some(id) = listed.0.filter(|id| id.is_fatal()) {
                    let why = format!("{id} stops a run, and cannot be {done}");
                    return Err(invalid(why, at(&[key, &index.to_string()])).into());
                }
            }
        }
        Ok(())
    }
}

/// One file, read but not yet checked against the others.
struct File<'a> {
    name: String,
    tree: Tree<'a>,
    policy: Policy,
}

impl<'a> File<'a> {
    fn read(path: &Path, text: &'a str) -> Result<Self> {
        let name = path.display().to_string();
        let (tree, mut policy) =
            deserialize(&name, text).map_err(|error| {
                match sniff::content(text).filter(|content| *content != Content::Policy) {
                    Some(content) => content.is_not("a policy", error.id, &name).into(),
                    None => error,
                }
            })?;
        policy.folder = path.parent().unwrap_or(path).to_owned();
        Ok(Self { name, tree, policy })
    }
}

fn deserialize<'a>(file: &str, text: &'a str) -> Result<(Tree<'a>, Policy)> {
    // Kustomize and Ansible agree on merge keys, which kubectl reads in a way of its own.
    let tree = yaml::parse(text, Dialect::Ansible).map_err(|error| not_yaml(file, error))?;
    let root = tree.root();
    if !root.is_null() && !root.is_mapping() {
        let message = "this is not a policy, which is a map with keys such as roles and rules";
        return Err(invalid(message, Location::new(file, root.line())).into());
    }
    let rules = root.entry("rules").and_then(|rules| rules.value.items());
    if let Some((key, line)) = rules.into_iter().flatten().find_map(without_value) {
        let error = invalid(format!("`{key}` has no value"), Location::new(file, line));
        return Err(error.help("give it one, or remove it").into());
    }
    if let Some((key, line)) = tree.repeated_key() {
        return Err(invalid(format!("`{key}` is given twice"), Location::new(file, line)).into());
    }
    let policy = serde_path_to_error::deserialize(de::Deserializer(root))
        .map_err(|error| explain(file, root, error))?;
    Ok((tree, policy))
}

fn not_yaml(file: &str, error: yaml::Error) -> Box<Finding> {
    let has_several_documents = error.has_several_documents();
    let finding = error.into_finding(Id::InvalidPolicy, file);
    if has_several_documents {
        return finding.help("remove each `---` below its first key").into();
    }
    finding
}

fn invalid(message: impl Into<String>, at: Location) -> Finding {
    Finding::new(Id::InvalidPolicy, message).at(at)
}

fn fraction_in(value: &Value) -> Option<&serde_json::Number> {
    match value {
        Value::Object(map) => map.values().find_map(fraction_in),
        Value::Array(items) => items.iter().find_map(fraction_in),
        _ => value.as_number().filter(|number| number.is_f64()),
    }
}

/// A key that a template or an edit left empty. Read as absent, it would widen its rule.
fn without_value(rule: Node<'_>) -> Option<(String, usize)> {
    if rule.is_null() {
        return Some(("-".to_owned(), rule.line()));
    }
    rule.entries()?.into_iter().find_map(|entry| match entry.key.as_str() {
        _ if entry.value.is_null() => Some((entry.key, entry.line)),
        "match" | "spread" => without_value(entry.value),
        _ => None,
    })
}

/// The line of the deepest key or item that exists on `path`.
fn line_of(mut node: Node<'_>, path: &[impl AsRef<str>]) -> usize {
    let mut line = node.line();
    for step in path.iter().map(AsRef::as_ref) {
        let item = || node.item(step.parse().ok()?);
        let next = node.entry(step).map(|entry| (entry.value, entry.line));
        match next.or_else(|| item().map(|item| (item, item.line()))) {
            Some(next) => (node, line) = next,
            None => break,
        }
    }
    line
}

/// Gives serde's error its line, and opens it with its path, such as `rules[0].match`.
fn explain(file: &str, root: Node<'_>, error: serde_path_to_error::Error<de::Error>) -> Finding {
    let de::Error { message, help, is_unknown_key } = error.inner();
    let mut segments: Vec<_> = error.path().iter().collect();
    let steps: Vec<_> = segments.iter().copied().map(step).collect();
    let at = Location::new(file, line_of(root, &steps));
    // The message quotes an unknown key itself, where that is safe.
    if *is_unknown_key {
        segments.pop();
    }
    let path: String = segments.into_iter().map(spelled).collect();
    let finding = match path.strip_prefix('.') {
        Some(path) => invalid(format!("{path}: {message}"), at),
        None => invalid(message, at),
    };
    help.iter().fold(finding, Finding::help)
}

/// A key, or an item's index.
fn step(segment: &Segment) -> String {
    match segment {
        Segment::Seq { index } => index.to_string(),
        key => key.to_string(),
    }
}

/// `.key`, or `[0]`.
fn spelled(segment: &Segment) -> String {
    match segment {
        Segment::Seq { .. } => segment.to_string(),
        key => format!(".{key}"),
    }
}
