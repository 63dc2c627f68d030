//! Editions: the built-in policies, of which a run uses one.

use std::fmt;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::values::schema;
use super::{Policy, Rule, de};
use crate::catalog::Components;
use crate::yaml;

/// An edition's policy as it is written, and the JSON that `build.rs` makes of its settings and of
/// its rules.
macro_rules! edition {
    ($number:literal) => {
        (
            include_str!(concat!("editions/", $number, ".yaml")),
            include_str!(concat!(env!("OUT_DIR"), "/edition-", $number, ".json")),
            include_str!(concat!(env!("OUT_DIR"), "/rules-", $number, ".json")),
        )
    };
}

/// From edition 1 on. A released one never changes.
const POLICIES: &[(&str, &str, &str)] = &[edition!(1), edition!(2)];

/// The number of an edition that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition(u8);

impl Edition {
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);
    pub const NEWEST: Self = Self(POLICIES.len() as u8);

    /// Its policy, as `podplace defaults` prints it.
    pub fn text(self) -> &'static str {
        POLICIES[usize::from(self.0) - 1].0
    }

    /// Reading the rules would be a tenth of a chart's run, and without an inventory none applies.
    pub fn without_rules(self) -> Policy {
        trusted(POLICIES[usize::from(self.0) - 1].1)
    }

    pub fn rules(self) -> Vec<Rule> {
        trusted(POLICIES[usize::from(self.0) - 1].2)
    }

    pub fn components(self) -> Components {
        Components::of_edition(self.0)
    }
}

/// Skips the checks that a user's policy gets, since a test holds each edition to them.
fn trusted<T: DeserializeOwned>(json: &str) -> T {
    let tree = yaml::parse_valid_json(json).expect("`build.rs` writes valid JSON");
    T::deserialize(de::Deserializer(tree.root())).expect("a built-in policy is valid")
}

impl Default for Edition {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Edition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let newest = Self::NEWEST.0;
        if let Some(number) = text.parse().ok().filter(|number| (1..=newest).contains(number)) {
            return Ok(Self(number));
        }
        let digits = text.trim_matches(|c: char| !c.is_ascii_digit());
        let nearest = digits.parse().map_or(newest, |number: f64| number as u8).clamp(1, newest);
        Err(format!("unknown edition {text:?}; did you mean {nearest}? The newest is {newest}"))
    }
}

impl<'de> Deserialize<'de> for Edition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        super::values::parsed(deserializer, "the number of an edition", Self::from_str)
    }
}

schema!(Edition, {"enum": (1..=Edition::NEWEST.0).flat_map(|number| {
    [serde_json::Value::from(number), number.to_string().into()]
}).collect::<Vec<_>>()});
