//! The `spread` of a role or a rule.

use std::num::NonZeroU16;

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::{LabelKey, NamespaceName, OneOrMany, Selection, Switch};
use crate::k8s::{Operator, well_known};

/// How a workload's pods are kept apart.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[serde(expecting = "a map such as {by: anti-affinity}")]
pub struct Spread {
    pub by: Method,
    /// Default: preferred for anti-affinity, required for topology.
    pub mode: Option<Mode>,
    /// The node label whose values the pods are spread over. Default: the hostname.
    topology_key: Option<LabelKey>,
    /// The host port to hold.
    pub port: Option<NonZeroU16>,
    /// Pods of the namespace with the same values for these labels are kept apart.
    pub group_by: OneOrMany<LabelKey>,
    /// Whether the pods also prefer different zones. Default: false.
    zones: Option<Switch>,
    /// Other pods to prefer to stay away from.
    pub avoid: Vec<Avoid>,
}

impl Spread {
    pub fn topology_key(&self) -> &str {
        self.topology_key.as_ref().map_or(well_known::HOSTNAME, |key| &key.0)
    }

    pub fn over_zones(&self) -> bool {
        self.zones.is_some_and(|switch| switch.0)
    }

    /// How firm it is. `None` where that is podplace's choice, or nothing is spread.
    pub fn mode(&self) -> Option<Mode> {
        match self.by {
            Method::Auto | Method::Even | Method::None => None,
            Method::AntiAffinity => self.mode.or(Some(Mode::Preferred)),
            Method::Topology | Method::HostPort => self.mode.or(Some(Mode::Required)),
        }
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let takes_mode = matches!(self.by, Method::AntiAffinity | Method::Topology);
        let mut requirements = self.avoid.iter().flat_map(|avoid| avoid.labels.0.requirements());
        if self.port.is_some() && self.by != Method::HostPort {
            Err("port needs `by: host-port`")
        } else if (self.mode.is_some() || self.topology_key.is_some()) && !takes_mode {
            Err("mode and topologyKey need `by: anti-affinity` or `by: topology`")
        } else if self.over_zones() && self.by == Method::None {
            Err("zones cannot go with `by: none`")
        } else if requirements.any(|r| matches!(r.operator, Operator::Gt | Operator::Lt)) {
            Err("avoid cannot use < or >: Kubernetes has them for nodes only")
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    #[default]
    Auto,
    Even,
    AntiAffinity,
    HostPort,
    Topology,
    None,
}

/// Ordered by firmness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(description = "Whether a pod that cannot be kept apart is scheduled all the same.")]
pub enum Mode {
    Preferred,
    Required,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a map with labels and namespace")]
pub struct Avoid {
    pub labels: Selection,
    /// Default: every namespace.
    pub namespace: Option<NamespaceName>,
}
