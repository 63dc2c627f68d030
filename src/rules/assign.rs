//! Gives each workload its role, from the first of these that has one: a rule of the policy, the
//! annotation, `--role`, a built-in rule.

use super::list::RuleList;
use super::source::{RoleSource, Unmatched};
use crate::finding::{Id, Result};
use crate::policy::{INFRA, Method, NONE, Replicas, Rule, Runs, Spread};
use crate::roles::{Role, Roles};
use crate::settings::Settings;
use crate::workload::Workload;

pub struct Assignment<'a> {
    pub role: &'a Role,
    pub source: RoleSource<'a>,
    /// The position of the policy's first rule that matches, whether or not it has a role.
    pub rule: Option<usize>,
    pub replicas: Option<Replicas>,
    pub spread: Option<&'a Spread>,
}

impl Assignment<'_> {
    pub fn is_stated(&self) -> bool {
        self.source.is_stated()
    }

    /// Whether its role comes from its installed record.
    pub fn is_recorded(&self) -> bool {
        matches!(self.source, RoleSource::Record)
    }

    /// `even` counts as `auto`, from which it differs only in the rule that a counted router gets.
    pub fn spread_method(&self) -> Method {
        match self.spread.map(|spread| spread.by) {
            None | Some(Method::Even) => Method::Auto,
            Some(method) => method,
        }
    }

    /// Whether the user chose how it is spread.
    pub fn is_spread_stated(&self) -> bool {
        self.spread_method() != Method::Auto
    }

    pub fn spreads_over_zones(&self) -> bool {
        self.spread.is_some_and(Spread::over_zones)
    }
}

/// One for each workload.
pub fn assign<'a>(
    settings: &'a Settings,
    roles: &'a Roles,
    workloads: &[Workload],
) -> Result<Vec<Assignment<'a>>> {
    let assigner = Assigner {
        settings,
        roles,
        own: RuleList::new(&settings.policy.rules),
        built_in: RuleList::new(&settings.built_in.rules),
    };
    workloads.iter().map(|workload| assigner.assign(workload)).collect()
}

struct Assigner<'a> {
    settings: &'a Settings,
    roles: &'a Roles,
    own: RuleList<'a>,
    built_in: RuleList<'a>,
}

impl<'a> Assigner<'a> {
    fn assign(&self, workload: &Workload) -> Result<Assignment<'a>> {
        let position = self.own.position(workload);
        let mut rule = position.map(|at| &self.settings.policy.rules[at]);
        let (role, source) = match self.given_role(workload, rule) {
            Some((name, source)) => {
                // Opting out is total: a broad rule's replicas and spread do not reach past it.
                rule = rule.filter(|_| name != NONE);
                (self.role(name, workload)?, source)
            }
            None => self.built_in_role(workload)?,
        };
        let of_role = match workload.runs() {
            Runs::Replicas => self.settings.spread_of(&role.name, role.is_pinned()),
            _ => None,
        };
        Ok(Assignment {
            role,
            source,
            rule: position,
            replicas: rule.and_then(|rule| rule.replicas),
            spread: rule.and_then(|rule| rule.spread.as_ref()).or(of_role),
        })
    }

    /// The name of the role that the user gave it.
    fn given_role<'w>(
        &self,
        workload: &'w Workload,
        rule: Option<&'a Rule>,
    ) -> Option<(&'w str, RoleSource<'a>)>
    where
        'a: 'w,
    {
        if let Some(rule @ Rule { role: Some(name), .. }) = rule {
            let source = if rule.is_guess() { RoleSource::GuessingRule } else { RoleSource::Rule };
            return Some((name, source(rule)));
        }
        if let Some(name) = &workload.role_annotation {
            return Some((name, RoleSource::Annotation));
        }
        let flag = self.settings.role.as_ref().filter(|_| workload.runs() != Runs::PerNode)?;
        Some((&flag.value, RoleSource::Flag(&flag.source)))
    }

    fn built_in_role(&self, workload: &Workload) -> Result<(&'a Role, RoleSource<'a>)> {
        let Some(rule @ Rule { role: Some(name), .. }) = self.built_in.first(workload) else {
            return Ok((self.role(NONE, workload)?, RoleSource::Nothing(self.unmatched(workload))));
        };
        if let Some(registry) = &self.roles.registry
            && name == INFRA
            && is_registry(workload)
        {
            return Ok((registry, RoleSource::Selector(rule)));
        }
        let role = self.role(name, workload)?;
        let is_stated = role.has_own_selector && !rule.is_guess();
        Ok((role, if is_stated { RoleSource::Selector(rule) } else { RoleSource::BuiltIn(rule) }))
    }

    fn unmatched(&self, workload: &Workload) -> Unmatched {
        if workload.runs() == Runs::PerNode {
            Unmatched::KindNotNamed
        } else if self.settings.inventory.is_none() {
            Unmatched::NoInventory
        } else {
            Unmatched::NoRule
        }
    }

    /// Only an annotation can name an unknown role: the policy and `--role` have been checked.
    fn role(&self, name: &str, workload: &Workload) -> Result<&'a Role> {
        let policy = &self.settings.policy;
        let role = self.roles.get(name);
        role.ok_or_else(|| workload.id.unknown_role(Id::InvalidManifest, name, policy).into())
    }
}

fn is_registry(workload: &Workload) -> bool {
    workload.id.name == "docker-registry" || workload.pod_labels.contains_key("docker-registry")
}
