//! The policy file: its format, and how several combine.

pub mod config_map;
mod de;
mod group;
mod kind;
pub mod migrations;
mod read;
mod role;
mod rule;
mod spread;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

use group::GroupSpec;
pub use kind::{Conditions, Field, Kind, Runs, UpdateStyle, reference};
use migrations::{Edition, ListedFinding};
pub use role::{
    AGENT, BUILT_IN_ROLES, CONTROLLER, INFRA, NONE, ROUTER, RoleSpec, WORKER, unknown_role,
};
pub use rule::{Backs, Match, Replicas, Rule};
pub use spread::{Method, Mode, Spread};
pub use values::LabelKey;
pub use values::{ComponentName, Globs, Pattern};
use values::{LabelValue, OneOrMany, Switch};

use crate::finding::{Id, Location, Sourced};
use crate::inventory::{Installer, InstallerChoice};

/// Which workloads podplace puts on which nodes.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a policy")]
pub struct Policy {
    api_version: Option<ApiVersion>,
    kind: Option<PolicyKind>,
    /// Not read. Kustomize needs it on a transformer.
    metadata: Option<serde_json::Value>,
    /// Has no effect, and 1 is an error: see the changelog.
    edition: Option<Edition>,
    #[serde(skip)]
    edition_location: Option<Location>,
    /// Inventories, relative to this file.
    inventory: OneOrMany<String>,
    /// The folder of the file that gave `inventory`.
    #[serde(skip)]
    folder: PathBuf,
    /// Whose groups and variables the inventory uses, where that is ambiguous.
    installer: Option<Installer>,
    /// For an installer that podplace does not know. The hosts of just these groups are nodes.
    #[schemars(with = "Option<BTreeMap<String, Option<GroupSpec>>>")]
    groups: BTreeMap<String, GroupSpec>,
    /// Whether the built-in rules place what nothing else does. Default: true.
    builtin_rules: Option<Switch>,
    /// Whether each changed object gets the annotation podplace/placed, which lets a later run take
    /// its edits out. Default: true.
    record: Option<Switch>,
    /// Findings that become notes.
    #[schemars(with = "Option<Vec<Id>>")]
    allow: Option<Vec<ListedFinding>>,
    /// Notes that become warnings, unless they are allowed.
    #[schemars(with = "Option<Vec<Id>>")]
    deny: Option<Vec<ListedFinding>>,
    /// Entries for the nodeSelector of each placed workload that says nothing of their key.
    #[schemars(with = "Option<BTreeMap<String, LabelValue>>")]
    default_node_selector: BTreeMap<LabelKey, LabelValue>,
    /// The nodes of each role: a built-in one, or one of your own.
    #[schemars(with = "Option<BTreeMap<String, RoleSpec>>")]
    pub roles: BTreeMap<String, RoleSpec>,
    /// The first rule that matches a workload decides.
    #[schemars(with = "Option<Vec<Rule>>")]
    pub rules: Vec<Rule>,
    /// The rules that only allow findings. They are taken out of `rules`, since they decide nothing.
    #[serde(skip)]
    allowances: Vec<Rule>,
    /// Custom resources that hold pods.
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
    /// The built-in policy, as `podplace defaults` prints it.
    pub const DEFAULTS: &str = include_str!("defaults.yaml");

    pub fn built_in() -> Self {
        Self::parse("defaults", Self::DEFAULTS).expect("the built-in policy is valid")
    }

    pub fn schema() -> serde_json::Value {
        schemars::schema_for!(Self).to_value()
    }

    /// The inventories that it names, as paths from the working directory.
    pub fn inventories(&self) -> Vec<PathBuf> {
        self.inventory.iter().map(|path| self.folder.join(path)).collect()
    }

    /// How to read an Ansible inventory.
    pub fn layout(&self) -> InstallerChoice {
        if self.groups.is_empty() {
            return self.installer.map_or(InstallerChoice::Detect, InstallerChoice::Of);
        }
        InstallerChoice::Groups(self.groups.iter().map(|(name, group)| group.named(name)).collect())
    }

    pub fn uses_built_in_rules(&self) -> bool {
        self.builtin_rules.is_none_or(|switch| switch.0)
    }

    /// Whether a rule of it matches on a component or a class.
    pub fn uses_catalog(&self) -> bool {
        self.rules.iter().chain(&self.allowances).any(|rule| rule.matcher.uses_catalog())
    }

    pub fn records(&self) -> Option<bool> {
        self.record.map(|switch| switch.0)
    }

    pub fn allowed(&self) -> impl Iterator<Item = Id> {
        self.allow.iter().flatten().filter_map(|listed| listed.0)
    }

    /// Each rule that allows some findings.
    pub fn allowing_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().chain(&self.allowances).filter(|rule| rule.allowed().next().is_some())
    }

    pub fn denied(&self) -> impl Iterator<Item = Id> {
        self.deny.iter().flatten().filter_map(|listed| listed.0)
    }

    pub fn edition(&self) -> Option<Sourced<Edition>> {
        Some(Sourced { value: self.edition?, source: self.edition_location.as_ref()?.to_string() })
    }

    pub fn default_node_selector(&self) -> impl Iterator<Item = (&str, &str)> {
        self.default_node_selector.iter().map(|(key, value)| (key.0.as_str(), value.0.as_str()))
    }

    pub fn role_names(&self) -> impl Iterator<Item = &str> + Clone {
        let own = self.roles.keys().map(String::as_str);
        BUILT_IN_ROLES.into_iter().chain(own.filter(|name| !BUILT_IN_ROLES.contains(name)))
    }

    /// This policy with `later` laid over it. The later one's keys win, also within a role, and
    /// its rules come first.
    pub fn overlaid(self, later: Self) -> Self {
        let layout = later.layout();
        let (inventory, folder) = match later.inventory.is_empty() {
            true => (self.inventory, self.folder),
            false => (later.inventory, later.folder),
        };
        let (installer, groups) = match layout {
            InstallerChoice::Detect => (self.installer, self.groups),
            _ => (later.installer, later.groups),
        };
        let mut roles = self.roles;
        for (name, role) in later.roles {
            let earlier = roles.remove(&name).unwrap_or_default();
            roles.insert(name, earlier.overlaid(role));
        }
        let mut kinds = self.kinds;
        kinds.retain(|earlier| !later.kinds.iter().any(|kind| replaces(kind, earlier)));
        Self {
            api_version: later.api_version,
            kind: later.kind,
            metadata: later.metadata,
            edition: later.edition.or(self.edition),
            edition_location: later.edition_location.or(self.edition_location),
            inventory,
            folder,
            installer,
            groups,
            builtin_rules: later.builtin_rules.or(self.builtin_rules),
            record: later.record.or(self.record),
            allow: later.allow.or(self.allow),
            deny: later.deny.or(self.deny),
            default_node_selector: chain(self.default_node_selector, later.default_node_selector),
            roles,
            rules: chain(later.rules, self.rules),
            allowances: chain(later.allowances, self.allowances),
            kinds: chain(later.kinds, kinds),
        }
    }
}

fn chain<C: IntoIterator + FromIterator<C::Item>>(first: C, second: C) -> C {
    first.into_iter().chain(second).collect()
}

/// Whether `later` describes every kind that `earlier` does.
fn replaces(later: &Kind, earlier: &Kind) -> bool {
    earlier.group.iter().all(|group| later.group.contains(group))
        && earlier.kind.iter().all(|kind| later.kind.contains(kind))
}
