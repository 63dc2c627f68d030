//! A policy's `rules`: which workloads get which role, replicas and spread.

use std::fmt;

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::migrations::ListedFinding;
use super::spread::Spread;
use super::values::{ComponentName, Glob, OneOrMany, Pattern, Selection, Switch, schema};
use crate::catalog::Class;
use crate::finding::{Id, Location};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a rule: match, role, replicas, spread, allow")]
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
    /// Findings that become notes for the workloads that it matches, whichever rule decides those.
    #[schemars(with = "Option<Vec<Id>>")]
    allow: Vec<ListedFinding>,
    #[serde(skip)]
    pub location: Option<Location>,
    #[serde(skip)]
    pub(super) role_location: Option<Location>,
}

impl Rule {
    pub fn is_guess(&self) -> bool {
        self.guess.is_some_and(|switch| switch.0)
    }

    pub fn allowed(&self) -> impl Iterator<Item = Id> {
        self.allow.iter().filter_map(|listed| listed.0)
    }

    /// Whether it has `allow` and nothing else, so that later rules still decide.
    pub(super) fn only_allows(&self) -> bool {
        let decides = self.role.is_some() || self.replicas.is_some() || self.spread.is_some();
        !self.allow.is_empty() && !decides
    }

    /// On failure, the key at fault and why.
    pub(super) fn check(&self) -> Result<(), (&'static str, String)> {
        if self.role.as_deref() == Some(super::NONE)
            && (self.replicas.is_some() || self.spread.is_some())
        {
            return Err(("role", "the role none takes no replicas or spread".to_owned()));
        }
        if let Some(id) = self.allowed().find(|id| id.is_fatal()) {
            return Err(("allow", format!("{id} stops a run, and cannot be allowed")));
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
