//! A policy's `rules`: which workloads get which role, replicas and spread.

use std::fmt;
use std::num::NonZeroU16;

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::values::{
    ComponentName, Glob, LabelKey, NamespaceName, OneOrMany, Pattern, Selection, Switch, schema,
};
use crate::catalog::Class;
use crate::finding::Location;
use crate::k8s::{Operator, well_known};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a rule: match, role, replicas, spread")]
pub struct Rule {
    /// All that is given must hold. With nothing, every workload but a DaemonSet matches.
    #[serde(rename = "match")]
    pub matcher: Match,
    /// controller, infra, router, worker, none, or one from `roles`.
    pub role: Option<String>,
    /// Whether its role is a guess, which yields where it would do harm. Default: false.
    guess: Option<Switch>,
    pub replicas: Option<Replicas>,
    pub spread: Option<Spread>,
    #[serde(skip)]
    pub location: Option<Location>,
}

impl Rule {
    pub fn is_guess(&self) -> bool {
        self.guess.is_some_and(|switch| switch.0)
    }

    /// On failure, the key at fault and why.
    pub(super) fn check(&self) -> Result<(), (&'static str, String)> {
        if self.role.as_deref() == Some(super::NONE)
            && (self.replicas.is_some() || self.spread.is_some())
        {
            return Err(("role", "the role none takes no replicas or spread".to_owned()));
        }
        if self.is_guess() && self.role.is_none() {
            return Err(("guess", "guess is about the rule's role, and it has none".to_owned()));
        }
        self.spread.iter().try_for_each(Spread::check).map_err(|why| ("spread", why.to_owned()))
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a map of conditions")]
pub struct Match {
    /// A DaemonSet matches only where this names it.
    pub kind: OneOrMany<Glob>,
    pub name: OneOrMany<Glob>,
    pub namespace: OneOrMany<Glob>,
    /// Found anywhere in the name, unless anchored with ^ and $.
    pub name_regex: Option<Pattern>,
    /// Met by the workload's labels, or by its pods'.
    pub labels: Option<Selection>,
    /// Its pods are behind a Service that such an object in the stream points at.
    pub backs: Option<Backs>,
    /// It is part of this component of the catalogue.
    pub component: OneOrMany<ComponentName>,
    /// By the catalogue, or for an operator that it lacks, by its structure.
    pub class: OneOrMany<Class>,
}

impl Match {
    pub fn uses_catalog(&self) -> bool {
        !self.component.is_empty() || !self.class.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Backs {
    ApiService,
    Webhook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replicas {
    Keep,
    Fixed(usize),
    /// One for each eligible node, within bounds.
    Nodes {
        min: usize,
        max: usize,
    },
}

impl Replicas {
    pub const NODES: Self = Self::Nodes { min: 0, max: usize::MAX };
    /// The field is an int32.
    pub const MOST: u32 = i32::MAX as u32;
}

impl<'de> Deserialize<'de> for Replicas {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ReplicasVisitor)
    }
}

struct ReplicasVisitor;

impl<'de> Visitor<'de> for ReplicasVisitor {
    type Value = Replicas;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, nodes, keep, or a map with min and max")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Replicas, E> {
        if number > Replicas::MOST.into() {
            return Err(E::custom("too many replicas"));
        }
        Ok(Replicas::Fixed(number as usize))
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Replicas, E> {
        match (word, word.parse()) {
            ("nodes", _) => Ok(Replicas::NODES),
            ("keep", _) => Ok(Replicas::Keep),
            (_, Ok(number)) => self.visit_u64(number),
            _ => Err(E::unknown_variant(word, &["nodes", "keep"])),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Replicas, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Bounds {
            min: Option<u32>,
            max: Option<u32>,
        }

        let Bounds { min, max } = Bounds::deserialize(MapAccessDeserializer::new(map))?;
        let (min, max) = (min.unwrap_or(0), max.unwrap_or(u32::MAX).min(Replicas::MOST));
        if min > max {
            return Err(Error::custom("min is greater than max"));
        }
        Ok(Replicas::Nodes { min: min as usize, max: max as usize })
    }
}

schema!(Replicas, {
    "description": "A number; one for each eligible node, with or without bounds; or as written.",
    "anyOf": [
        {"type": "integer", "minimum": 0},
        {"enum": ["nodes", "keep"]},
        {"type": "string", "pattern": "^[0-9]+$"},
        {
            "type": "object",
            "properties": {
                "min": {"type": "integer", "minimum": 0},
                "max": {"type": "integer", "minimum": 0},
            },
            "additionalProperties": false,
        },
    ],
});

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
