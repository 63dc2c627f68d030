//! A policy's `roles`: which nodes a role has.

use schemars::JsonSchema;
use serde::Deserialize;

use super::spread::Spread;
use super::values::{LabelKey, Selection, Switch};
use crate::finding::{Finding, Id, Location, nearest};
use crate::k8s::{self, Effect, Toleration};

pub const CONTROLLER: &str = "controller";
pub const INFRA: &str = "infra";
pub const ROUTER: &str = "router";
pub const WORKER: &str = "worker";
pub const AGENT: &str = "agent";
pub const NONE: &str = "none";
pub const BUILT_IN_ROLES: [&str; 6] = [CONTROLLER, INFRA, ROUTER, WORKER, AGENT, NONE];

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a role: selector, tolerations, dedicated")]
pub struct RoleSpec {
    /// The role's nodes. A role of your own must have one.
    pub selector: Option<Selection>,
    /// Added to the role's workloads.
    tolerations: Option<Vec<TolerationSpec>>,
    /// Whether workers are kept off its nodes. Default: only for infra.
    dedicated: Option<Switch>,
    /// Whether its pool grows on demand. If true, its nodes are not counted or sized, and none need
    /// exist. If false, a shortage of resources counts even on nodes that look like a cloud's.
    elastic: Option<Switch>,
    /// How its workloads are kept apart, unless their rule says.
    pub spread: Option<Spread>,
    #[serde(skip)]
    pub location: Option<Location>,
}

impl RoleSpec {
    pub fn dedicated(&self) -> Option<bool> {
        self.dedicated.map(|switch| switch.0)
    }

    pub fn elastic(&self) -> Option<bool> {
        self.elastic.map(|switch| switch.0)
    }

    pub fn tolerations(&self) -> impl Iterator<Item = Toleration> {
        self.tolerations.iter().flatten().map(|spec| Toleration {
            key: spec.key.clone().map(|key| key.0).unwrap_or_default(),
            operator: spec.operator.map(|it| format!("{it:?}").into()).unwrap_or_default(),
            value: spec.value.clone(),
            effect: spec.effect.map(Effect::name).unwrap_or_default().to_owned(),
            toleration_seconds: spec.toleration_seconds,
        })
    }

    /// This role, with the keys that `later` gives in place of its own.
    pub(super) fn overlaid(self, later: Self) -> Self {
        let (selector, location) = match later.selector {
            None if self.selector.is_some() => (self.selector, self.location),
            _ => (later.selector, later.location),
        };
        Self {
            selector,
            location,
            tolerations: later.tolerations.or(self.tolerations),
            dedicated: later.dedicated.or(self.dedicated),
            spread: later.spread.or(self.spread),
            elastic: later.elastic.or(self.elastic),
        }
    }

    pub(super) fn check(&self, name: &str) -> Result<(), String> {
        if name == NONE {
            return Err("the role none has no nodes to set".to_owned());
        }
        if name == WORKER && self.dedicated() == Some(true) {
            return Err("worker cannot be dedicated: it has the nodes that are not".to_owned());
        }
        self.spread.iter().try_for_each(Spread::check)?;
        self.tolerations.iter().flatten().try_for_each(TolerationSpec::check)
    }

    /// For the role as all of the policy's files together give it.
    pub(super) fn check_selector(&self, name: &str) -> Result<(), String> {
        let has_selector = self.selector.is_some();
        if name == AGENT && !has_selector && self.dedicated() == Some(true) {
            return Err("agent cannot be dedicated: without a selector it has no nodes".to_owned());
        }
        if !has_selector && !BUILT_IN_ROLES.contains(&name) {
            let meant = nearest(name, BUILT_IN_ROLES);
            let hint = meant.map(|meant| format!(", or did you mean `{meant}`?"));
            return Err(format!("the role `{name}` needs a selector{}", hint.unwrap_or_default()));
        }
        Ok(())
    }
}

/// Stricter than a pod's toleration, so that a typo is an error here and not at the API server.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a toleration")]
#[schemars(rename = "Toleration", description = "A toleration, as in a pod's spec.")]
struct TolerationSpec {
    key: Option<LabelKey>,
    operator: Option<TolerationOperator>,
    #[schemars(extend("type" = ["string", "boolean", "number", "null"]))]
    value: String,
    effect: Option<Effect>,
    toleration_seconds: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
enum TolerationOperator {
    Equal,
    Exists,
}

impl TolerationSpec {
    fn check(&self) -> Result<(), String> {
        let exists = self.operator == Some(TolerationOperator::Exists);
        let why = if exists && !self.value.is_empty() {
            "a toleration with operator Exists takes no value"
        } else if !exists && self.key.is_none() {
            "a toleration without a key needs operator Exists"
        } else if self.toleration_seconds.is_some() && self.effect != Some(Effect::NoExecute) {
            "tolerationSeconds needs effect NoExecute"
        } else {
            return k8s::check_value(&self.value);
        };
        Err(why.to_owned())
    }
}

pub fn unknown_role<'a>(
    id: Id,
    role: &str,
    roles: impl Iterator<Item = &'a str> + Clone,
) -> Finding {
    Finding::new(id, format!("unknown role `{role}`")).help(match nearest(role, roles.clone()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the roles are {}", roles.collect::<Vec<_>>().join(", ")),
    })
}
