//! The policy file: its format, and errors that say where it is wrong and what was meant.

mod kind;
mod role;
mod rule;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

pub use kind::{Conditions, Field, Kind, Runs, UpdateStyle, reference};
pub use role::{BUILT_IN_ROLES, CONTROLLER, INFRA, NONE, ROUTER, RoleSpec, WORKER, unknown_role};
pub use rule::{Backs, Match, Method, Mode, Replicas, Rule, Spread};
use values::{OneOrMany, Switch};

use crate::finding::{Finding, Id, Location, Result, nearest};
use crate::inventory::Installer;
use crate::k8s::nullable;
use crate::yaml;

/// The built-in rules, as `podplace defaults` prints them.
pub const DEFAULTS: &str = include_str!("defaults.yaml");

/// Which workloads podplace puts on which nodes.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a policy")]
pub struct Policy {
    api_version: Option<ApiVersion>,
    kind: Option<PolicyKind>,
    /// Not read. Kustomize needs it on a transformer.
    metadata: Option<serde_json::Value>,
    /// Inventories, relative to this file.
    pub inventory: OneOrMany<String>,
    /// Whose groups and variables the inventory uses, where that is ambiguous.
    pub installer: Option<Installer>,
    /// Whether the built-in rules place what nothing else does. Default: true.
    builtin_rules: Option<Switch>,
    /// Findings that become notes.
    #[serde(deserialize_with = "nullable")]
    #[schemars(with = "Option<Vec<Id>>")]
    pub allow: Vec<Id>,
    /// The nodes of each role: a built-in one, or one of your own.
    #[serde(deserialize_with = "nullable")]
    #[schemars(with = "Option<BTreeMap<String, RoleSpec>>")]
    pub roles: BTreeMap<String, RoleSpec>,
    /// The first rule that matches a workload decides.
    #[serde(deserialize_with = "nullable")]
    #[schemars(with = "Option<Vec<Rule>>")]
    pub rules: Vec<Rule>,
    /// Custom resources that hold pods.
    #[serde(deserialize_with = "nullable")]
    #[schemars(with = "Option<Vec<Kind>>")]
    pub kinds: Vec<Kind>,
}

#[derive(Debug, Deserialize, JsonSchema)]
enum ApiVersion {
    #[serde(rename = "podplace/v1")]
    V1,
}

#[derive(Debug, Deserialize, JsonSchema)]
enum PolicyKind {
    Policy,
}

impl Policy {
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        // This parse also refuses what is past the limits, before serde expands it.
        let tree = yaml::parse(text, yaml::Dialect::Kubernetes)
            .map_err(|error| error.into_finding(Id::InvalidPolicy, file))?;
        if tree.root().is_null() {
            return Ok(Self::default());
        }
        let rules = tree.root().entry("rules").and_then(|rules| rules.value.items());
        if let Some((key, line)) = rules.into_iter().flatten().find_map(without_value) {
            let error = Finding::new(Id::InvalidPolicy, format!("`{key}` has no value"));
            return Err(error
                .at(Location::new(file, line))
                .help("give it one, or remove it")
                .into());
        }
        if let Some((key, line)) = tree.repeated_key() {
            let error = Finding::new(Id::InvalidPolicy, format!("`{key}` is given twice"));
            return Err(error.at(Location::new(file, line)).into());
        }
        let mut policy: Self = serde_yaml::from_str(text).map_err(|error| explain(file, &error))?;
        policy.locate(|path| Location::new(file, line_of(tree.root(), path)))?;
        Ok(policy)
    }

    /// Reads a policy that is part of another document, where it has no lines of its own.
    pub fn from_value(value: &serde_json::Value, location: &Location) -> Result<Self> {
        // Kustomize has turned a label value such as 1.10 into 1.1 by now.
        if let Some(number) = fraction_in(value) {
            let message = format!("the number {number} may have lost digits on its way here");
            let error = Finding::new(Id::InvalidPolicy, message).at(location.clone());
            return Err(error.help("put it in quotes").into());
        }
        let mut policy = Self::parse(&location.file, &value.to_string())
            .map_err(|error| error.at(location.clone()))?;
        policy.locate(|_| location.clone())?;
        Ok(policy)
    }

    pub fn built_in() -> Self {
        serde_yaml::from_str(DEFAULTS).expect("the built-in policy is valid")
    }

    pub fn schema() -> serde_json::Value {
        schemars::schema_for!(Self).to_value()
    }

    pub fn uses_built_in_rules(&self) -> bool {
        self.builtin_rules.is_none_or(|switch| switch.0)
    }

    pub fn role_names(&self) -> impl Iterator<Item = &str> + Clone {
        let own = self.roles.keys().map(String::as_str);
        BUILT_IN_ROLES.into_iter().chain(own.filter(|name| !BUILT_IN_ROLES.contains(name)))
    }

    /// Gives each part its place in the file, and checks what its type alone cannot.
    fn locate(&mut self, at: impl Fn(&[&str]) -> Location) -> Result<()> {
        let invalid = |path: &[&str], why| Finding::new(Id::InvalidPolicy, why).at(at(path));
        for (name, role) in &mut self.roles {
            role.location = Some(at(&["roles", name, "selector"]));
            role.check(name).map_err(|why| invalid(&["roles", name], why))?;
        }
        for (index, rule) in self.rules.iter_mut().enumerate() {
            rule.location = Some(at(&["rules", &index.to_string()]));
        }
        for (index, rule) in self.rules.iter().enumerate() {
            let index = index.to_string();
            let unknown = |role: &&str| !self.role_names().any(|name| name == *role);
            if let Some(role) = rule.role.as_deref().filter(unknown) {
                let error = unknown_role(Id::InvalidPolicy, role, self.role_names());
                return Err(error.at(at(&["rules", &index, "role"])).into());
            }
            rule.check().map_err(|(key, why)| invalid(&["rules", &index, key], why))?;
        }
        for (index, kind) in self.kinds.iter().enumerate() {
            kind.check().map_err(|(key, why)| invalid(&["kinds", &index.to_string(), key], why))?;
        }
        if let Some(index) = self.allow.iter().position(|id| id.is_fatal()) {
            let why = format!("{} stops a run, and cannot be allowed", self.allow[index]);
            return Err(invalid(&["allow", &index.to_string()], why).into());
        }
        Ok(())
    }
}

fn fraction_in(value: &serde_json::Value) -> Option<&serde_json::Number> {
    match value {
        serde_json::Value::Object(map) => map.values().find_map(fraction_in),
        serde_json::Value::Array(items) => items.iter().find_map(fraction_in),
        _ => value.as_number().filter(|number| number.is_f64()),
    }
}

/// A key that a template or an edit left empty. Read as absent, it would widen its rule.
fn without_value(rule: yaml::Node<'_>) -> Option<(String, usize)> {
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
fn line_of(mut node: yaml::Node<'_>, path: &[&str]) -> usize {
    let mut line = node.line();
    for step in path {
        let item = || node.item(step.parse().ok()?);
        let next = node.entry(step).map(|entry| (entry.value, entry.line));
        match next.or_else(|| item().map(|item| (item, item.line()))) {
            Some(next) => (node, line) = next,
            None => break,
        }
    }
    line
}

/// Serde lists the valid spellings in backticks, after the one that it found.
fn explain(file: &str, error: &serde_yaml::Error) -> Finding {
    let text = error.to_string();
    if text.contains("more than one document") {
        let error = Finding::new(Id::InvalidPolicy, "a policy is one YAML document, not several");
        return error.at(Location::file(file)).help("remove each `---` below its first key");
    }
    let text = text.rsplit_once(" at line ").map_or(text.as_str(), |(text, _)| text);
    let location = Location::new(file, error.location().map_or(1, |at| at.line()));
    let text =
        text.replace("unknown field", "unknown key").replace("unknown variant", "unknown value");
    let invalid = |text: &str| Finding::new(Id::InvalidPolicy, text).at(location);
    match text.split_once(", expected ") {
        Some((found, valid)) if found.contains("unknown ") => {
            let typed = found.split('`').nth(1).unwrap_or_default();
            let valid: Vec<_> = valid.split('`').skip(1).step_by(2).collect();
            invalid(found).help(match nearest(typed, valid.iter().copied()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("valid here: {}", valid.join(", ")),
            })
        }
        _ => invalid(&text),
    }
}
