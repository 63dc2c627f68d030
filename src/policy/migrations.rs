//! What stored policies and scripts may still say, though podplace no longer has it.
//! None of it has any effect on placement.

use std::str::FromStr;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::values::{self, schema};
use crate::finding::{Finding, Id, Sourced};

/// Findings that podplace no longer raises.
const RETIRED_FINDINGS: [&str; 2] = ["newer-edition", "required-term-dropped"];

pub fn is_retired_finding(name: &str) -> bool {
    RETIRED_FINDINGS.contains(&name)
}

/// An entry of `allow` or `deny`. It holds `None` for a retired finding.
#[derive(Clone, Copy, Debug)]
pub struct ListedFinding(pub Option<Id>);

impl<'de> Deserialize<'de> for ListedFinding {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        if is_retired_finding(&name) {
            return Ok(Self(None));
        }
        Id::deserialize(name.into_deserializer()).map(|id| Self(Some(id)))
    }
}

/// One of the two sets of defaults that podplace 0.2 had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    First,
    Second,
}

/// Whoever chose edition 1 meant to hold their pods still, which today's defaults would not do.
pub fn refuse_first_edition(chosen: &Sourced<Edition>) -> Option<Finding> {
    if chosen.value != Edition::First {
        return None;
    }
    let message = format!("edition 1 is gone, but {} asks for it", chosen.source);
    let error = Finding::new(Id::EditionRemoved, message)
        .detail("there is one set of defaults now, and it may move pods that edition 1 left alone")
        .help("see \"Upgrading to 0.3\" in CHANGELOG.md, and then remove the edition");
    Some(error)
}

impl FromStr for Edition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "1" => Ok(Self::First),
            "2" => Ok(Self::Second),
            _ => Err(format!("unknown edition {text:?}; podplace has none any more, so remove it")),
        }
    }
}

impl<'de> Deserialize<'de> for Edition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        values::parsed(deserializer, "the number of an edition", Self::from_str)
    }
}

schema!(Edition, {"enum": [1, "1", 2, "2"], "deprecated": true});
