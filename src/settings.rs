//! Which of flag, environment, policy and inventory decides a setting, and where it came from.

use std::collections::BTreeMap;

use crate::cluster::Snapshot;
use crate::finding::{Finding, Id, Result, Severity, Sourced};
use crate::inventory::{Inventory, Variables};
use crate::k8s::{Selector, Version};
use crate::policy::migrations::{self, Edition};
use crate::policy::{self, INFRA, Policy, ROUTER, Spread};

/// What flags and the environment say.
#[derive(Debug, Default)]
pub struct Overrides {
    pub edition: Option<Sourced<Edition>>,
    pub role: Option<Sourced<String>>,
    /// By the name of their role.
    pub selectors: BTreeMap<String, Sourced<Selector>>,
    pub router_replicas: Option<Sourced<u32>>,
    pub kube_version: Option<Version>,
    pub record: Option<bool>,
    pub allowed: Vec<Id>,
    pub denied: Vec<Id>,
}

#[derive(Debug)]
pub struct Settings {
    pub policy: Policy,
    /// The built-in policy, without its rules where they do not apply.
    pub built_in: Policy,
    /// Whether a rule in force matches on a component or a class.
    pub uses_catalog: bool,
    pub inventory: Option<Inventory>,
    /// What the cluster, or the inventory's files, show beyond the nodes.
    pub snapshot: Option<Snapshot>,
    /// About what could not be read of the live cluster.
    pub cluster_findings: Vec<Finding>,
    pub role: Option<Sourced<String>>,
    /// The selectors that the user gave, by the name of their role.
    pub selectors: BTreeMap<String, Sourced<Selector>>,
    pub router_replicas: Option<Sourced<u32>>,
    pub kube_version: Version,
    /// Where that comes from. `None` if it is assumed.
    pub kube_version_source: Option<String>,
    /// Whether each changed object gets a record of its edits.
    pub records: bool,
    /// The error for an edition that was asked for, and is gone.
    edition_error: Option<Finding>,
    /// The findings that become notes.
    allowed: Vec<Id>,
    /// The notes that become warnings, unless they are allowed.
    denied: Vec<Id>,
}

impl Settings {
    pub fn new(given: Overrides, policy: Policy, inventory: Option<Inventory>) -> Result<Self> {
        if let Some(Sourced { value, source }) = &given.role
            && !policy.role_names().any(|name| name == value)
        {
            let mut error = policy::unknown_role(Id::Usage, value, policy.role_names());
            error.message += &format!(" in {source}");
            return Err(error.into());
        }

        let unset = Variables::default();
        let variables = inventory.as_ref().map_or(&unset, |inventory| &inventory.variables);
        let from_inventory =
            [(INFRA, &variables.infra_selector), (ROUTER, &variables.router_selector)]
                .into_iter()
                .filter_map(|(role, selector)| Some((role.to_owned(), selector.clone()?)));
        let from_policy = policy.roles.iter().filter_map(|(role, spec)| {
            let source = format!("roles.{role}.selector ({})", spec.location.as_ref()?);
            Some((role.clone(), Sourced { value: spec.selector.clone()?.0, source }))
        });
        // Of two entries for one role, the later is kept.
        let selectors = from_inventory.chain(from_policy).chain(given.selectors).collect();

        let version = variables.kube_version.as_ref().map(|version| version.value);
        let mut built_in = Policy::built_in();
        if inventory.is_none() || !policy.uses_built_in_rules() {
            built_in.rules.clear();
        }
        let edition = given.edition.or_else(|| policy.edition());
        Ok(Self {
            edition_error: edition.as_ref().and_then(migrations::refuse_first_edition),
            uses_catalog: policy.uses_catalog() || built_in.uses_catalog(),
            role: given.role,
            selectors,
            router_replicas: given.router_replicas.or_else(|| variables.router_replicas.clone()),
            kube_version: given.kube_version.or(version).unwrap_or(Version::DEFAULT),
            kube_version_source: match given.kube_version {
                Some(_) => Some("--kube-version".to_owned()),
                None => variables.kube_version.as_ref().map(|version| version.source.clone()),
            },
            records: given.record.or(policy.records()).or(built_in.records()).unwrap_or(false),
            allowed: given.allowed.into_iter().chain(policy.allowed()).collect(),
            denied: given.denied.into_iter().chain(policy.denied()).collect(),
            built_in,
            policy,
            inventory,
            snapshot: None,
            cluster_findings: Vec::new(),
        })
    }

    /// For nodes that are yet to be made. Without an inventory, the built-in rules are off otherwise.
    pub fn use_built_in_rules(&mut self) {
        if self.policy.uses_built_in_rules() {
            self.built_in = Policy::built_in();
            self.uses_catalog |= self.built_in.uses_catalog();
        }
    }

    /// The findings about the settings and then `found`, each with the severity that the user wants.
    pub fn findings(&self, mut found: Vec<Finding>) -> Vec<Finding> {
        let of_inventory = self.inventory.iter().flat_map(|inventory| &inventory.findings);
        let own = self.edition_error.iter().chain(&self.cluster_findings).chain(of_inventory);
        found.splice(..0, own.cloned());
        found.into_iter().map(|finding| self.as_wanted(finding)).collect()
    }

    /// With the severity that `allow` and `deny` give it.
    pub fn as_wanted(&self, finding: Finding) -> Finding {
        match finding.severity {
            _ if self.allowed.contains(&finding.id) => finding.severity(Severity::Note),
            Severity::Note if self.denied.contains(&finding.id) => {
                finding.severity(Severity::Warning)
            }
            _ => finding,
        }
    }

    /// How a role's workloads are spread unless their rule says. The built-in policy cannot
    /// know the user's own roles, so for those it gives what it gives infra.
    pub fn spread_of(&self, role: &str, is_pinned: bool) -> Option<&Spread> {
        let built_in = || {
            self.built_in.roles.get(role).or(self.built_in.roles.get(INFRA).filter(|_| is_pinned))
        };
        let own = self.policy.roles.get(role).and_then(|spec| spec.spread.as_ref());
        own.or_else(|| built_in()?.spread.as_ref())
    }

    pub fn variables(&self) -> Option<&Variables> {
        self.inventory.as_ref().map(|inventory| &inventory.variables)
    }
}
