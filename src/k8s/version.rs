//! Kubernetes versions, and the scheduling fields that each has switched on by default.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    minor: u32,
}

impl Version {
    pub const DEFAULT: Self = Self::v1(31);
    pub const SPREAD_CONSTRAINTS: Self = Self::v1(18);
    pub const NAMESPACE_SELECTOR: Self = Self::v1(22);
    pub const NODE_TAINTS_POLICY: Self = Self::v1(26);
    pub const CONSTRAINT_MATCH_LABEL_KEYS: Self = Self::v1(27);
    pub const AFFINITY_MATCH_LABEL_KEYS: Self = Self::v1(31);

    pub const fn v1(minor: u32) -> Self {
        Self { minor }
    }
}

/// Takes `1.31`, and what kubelets and installers write: `v1.31.4+k3s1`.
impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let minor = text.trim().trim_start_matches('v').strip_prefix("1.");
        let minor = minor.and_then(|rest| rest.split(['.', '+', '-']).next()?.parse().ok());
        minor
            .map(Self::v1)
            .ok_or_else(|| format!("{text:?} is not a Kubernetes version, like 1.31"))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings() {
        for text in ["1.30", "v1.30.4+k3s1", "v1.30-eks", "1.30+"] {
            assert_eq!(text.parse(), Ok(Version::v1(30)), "{text}");
        }
        for text in ["", "1", "1.x", "3.11"] {
            assert!(text.parse::<Version>().is_err(), "{text}");
        }
    }
}
