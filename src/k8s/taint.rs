//! Taints, and the tolerations that cover them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{check_key, check_value, nullable};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    schemars::JsonSchema,
)]
pub enum Effect {
    NoSchedule,
    PreferNoSchedule,
    NoExecute,
}

impl Effect {
    pub fn name(self) -> &'static str {
        match self {
            Self::NoSchedule => "NoSchedule",
            Self::PreferNoSchedule => "PreferNoSchedule",
            Self::NoExecute => "NoExecute",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Taint {
    pub key: String,
    #[serde(default, deserialize_with = "nullable")]
    pub value: String,
    pub effect: Effect,
}

/// The taints that Kubernetes sets and lifts itself. Clusters use other keys under
/// `node.kubernetes.io/`, such as `role`, for taints that last.
pub mod taint_keys {
    pub const NOT_READY: &str = "node.kubernetes.io/not-ready";
    pub const UNREACHABLE: &str = "node.kubernetes.io/unreachable";
    pub const UNSCHEDULABLE: &str = "node.kubernetes.io/unschedulable";
    pub const NETWORK_UNAVAILABLE: &str = "node.kubernetes.io/network-unavailable";
    pub const OUT_OF_SERVICE: &str = "node.kubernetes.io/out-of-service";
    pub const PRESSURE: [&str; 3] = [
        "node.kubernetes.io/disk-pressure",
        "node.kubernetes.io/memory-pressure",
        "node.kubernetes.io/pid-pressure",
    ];

    pub(super) fn is_condition(key: &str) -> bool {
        [NOT_READY, UNREACHABLE, UNSCHEDULABLE, NETWORK_UNAVAILABLE, OUT_OF_SERVICE].contains(&key)
            || PRESSURE.contains(&key)
    }
}

/// Key prefixes of taints that autoscalers, cloud providers, CNIs and repair tools set and lift.
const PASSING: &[&str] = &[
    "node.alpha.kubernetes.io/notReady",
    "node.alpha.kubernetes.io/unreachable",
    "node.cloudprovider.kubernetes.io/",
    "node.cluster.x-k8s.io/",
    "ToBeDeletedByClusterAutoscaler",
    "DeletionCandidateOfClusterAutoscaler",
    "ignore-taint.cluster-autoscaler.kubernetes.io/",
    "startup-taint.cluster-autoscaler.kubernetes.io/",
    "status-taint.cluster-autoscaler.kubernetes.io/",
    "karpenter.sh/disrupt",
    "karpenter.sh/unregistered",
    "aws-node-termination-handler/",
    "cloud.google.com/impending-node-termination",
    "cloud.google.com/maintenance-window-started",
    "baremetal.cluster.gke.io/maintenance",
    "remediator.kubernetes.azure.com/unschedulable",
    "remediator.aks.microsoft.com/unschedulable",
    "NodeWithImpairedVolumes",
    "readiness.k8s.io/",
    "medik8s.io/",
    "remediation.medik8s.io/",
    "weave.works/kured-node-reboot",
    "UpdateInProgress",
];
/// EKS sets it on a group's old nodes during an update. With another value, it is the user's own.
const EKS_UPDATE: (&str, &str) = ("eks.amazonaws.com/nodegroup", "unschedulable");

impl Taint {
    pub fn no_schedule(key: &str) -> Self {
        Self { key: key.to_owned(), value: String::new(), effect: Effect::NoSchedule }
    }

    /// Whether it keeps off the pods that do not tolerate it.
    pub fn repels(&self) -> bool {
        self.effect != Effect::PreferNoSchedule
    }

    /// Whether it tells of a state that will pass, rather than of what the node is for.
    pub fn is_passing(&self) -> bool {
        // Cilium, Istio's CNI and several CSI drivers end their start-up taints this way.
        self.key.ends_with("not-ready")
            || taint_keys::is_condition(&self.key)
            || (self.key.as_str(), self.value.as_str()) == EKS_UPDATE
            || PASSING.iter().any(|key| self.key.starts_with(key))
    }
}

/// As `kubectl taint` takes it: `key[=value]:Effect`.
impl FromStr for Taint {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (pair, effect) = text.rsplit_once(':').unwrap_or((text, ""));
        let effects = [Effect::NoSchedule, Effect::PreferNoSchedule, Effect::NoExecute];
        let effect = effects.into_iter().find(|known| known.name() == effect).ok_or_else(|| {
            format!(
                "{text:?} is not a valid taint: it must end in :NoSchedule, :PreferNoSchedule \
                 or :NoExecute"
            )
        })?;
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        check_key(key)?;
        check_value(value)?;
        Ok(Self { key: key.to_owned(), value: value.to_owned(), effect })
    }
}

impl fmt::Display for Taint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.value.is_empty() { "" } else { "=" };
        write!(f, "{}{sign}{}:{}", self.key, self.value, self.effect.name())
    }
}

/// How a toleration's value is held against a taint's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub enum Comparison {
    /// It means `Equal`.
    #[default]
    Unset,
    Equal,
    Exists,
    Gt,
    Lt,
    /// A template's parameter, or a mistake that the API server will refuse.
    #[serde(untagged)]
    Other(String),
}

impl Comparison {
    fn is_unset(&self) -> bool {
        *self == Self::Unset
    }
}

impl From<String> for Comparison {
    fn from(name: String) -> Self {
        match name.as_str() {
            "" => Self::Unset,
            "Equal" => Self::Equal,
            "Exists" => Self::Exists,
            "Gt" => Self::Gt,
            "Lt" => Self::Lt,
            _ => Self::Other(name),
        }
    }
}

/// As a pod has it, where an empty string stands for an unset field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a toleration")]
pub struct Toleration {
    #[serde(deserialize_with = "nullable", skip_serializing_if = "String::is_empty")]
    pub key: String,
    #[serde(deserialize_with = "nullable", skip_serializing_if = "Comparison::is_unset")]
    pub operator: Comparison,
    #[serde(deserialize_with = "nullable", skip_serializing_if = "String::is_empty")]
    pub value: String,
    #[serde(deserialize_with = "nullable", skip_serializing_if = "String::is_empty")]
    pub effect: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toleration_seconds: Option<i64>,
}

impl Toleration {
    /// Tolerates this key and effect, whatever the value.
    pub fn exists(key: &str, effect: Effect) -> Self {
        let (key, effect) = (key.to_owned(), effect.name().to_owned());
        Self { key, operator: Comparison::Exists, effect, ..Self::default() }
    }

    /// Tolerates this taint and no other.
    pub fn only(taint: &Taint) -> Self {
        let exists = Self::exists(&taint.key, taint.effect);
        if taint.value.is_empty() {
            return exists;
        }
        Self { operator: Comparison::Equal, value: taint.value.clone(), ..exists }
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        self.reaches(&taint.key, taint.effect.name()) && self.takes(&taint.value)
    }

    /// Whether this tolerates every taint that `other` does.
    pub fn covers(&self, other: &Self) -> bool {
        self.reaches(&other.key, &other.effect)
            && (self.takes_any_value() || other.is_equality() && self.takes(&other.value))
    }

    fn reaches(&self, key: &str, effect: &str) -> bool {
        (self.key.is_empty() || self.key == key)
            && (self.effect.is_empty() || self.effect == effect)
    }

    fn takes(&self, value: &str) -> bool {
        let order = || Some(value.parse::<i64>().ok()?.cmp(&self.value.parse().ok()?));
        match self.operator {
            Comparison::Gt => order().is_some_and(|order| order.is_gt()),
            Comparison::Lt => order().is_some_and(|order| order.is_lt()),
            _ => self.takes_any_value() || self.value == value,
        }
    }

    pub fn is_equality(&self) -> bool {
        matches!(self.operator, Comparison::Unset | Comparison::Equal)
    }

    pub fn takes_any_value(&self) -> bool {
        self.operator == Comparison::Exists
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn tolerating() {
        let taint: Taint = "tier=edge:NoSchedule".parse().unwrap();
        for (toleration, expected) in [
            (json!({"operator": "Exists"}), true),
            (json!({"key": "tier", "operator": "Exists", "effect": null}), true),
            (json!({"key": "tier", "value": "edge"}), true),
            (json!({"key": "tier"}), false),
            (json!({"key": "other", "operator": "Exists"}), false),
            (json!({"operator": "Exists", "effect": "NoExecute"}), false),
        ] {
            let parsed = Toleration::deserialize(&toleration).unwrap();
            assert_eq!(parsed.tolerates(&taint), expected, "{toleration}");
            assert_eq!(parsed.covers(&Toleration::only(&taint)), expected, "{toleration}");
        }
    }

    #[test]
    fn comparisons_are_strict() {
        let taint: Taint = "grade=900:NoSchedule".parse().unwrap();
        for (operator, value, expected) in [
            ("Gt", "899", true),
            ("Gt", "900", false),
            ("Lt", "901", true),
            ("Lt", "900", false),
            ("Lt", "x", false),
        ] {
            let toleration = Toleration::deserialize(
                json!({"key": "grade", "operator": operator, "value": value}),
            )
            .unwrap();
            assert_eq!(toleration.tolerates(&taint), expected, "{operator} {value}");
            assert_eq!(
                toleration.covers(&Toleration::only(&taint)),
                expected,
                "{operator} {value}"
            );
        }
    }

    #[test]
    fn only_the_well_known_keys_pass() {
        assert!(Taint::no_schedule("node.kubernetes.io/disk-pressure").is_passing());
        assert!(!Taint::no_schedule("node.kubernetes.io/role").is_passing());
    }

    #[test]
    fn a_taint_needs_its_effect() {
        assert_eq!("a=:NoExecute".parse::<Taint>().unwrap().to_string(), "a:NoExecute");
        assert!("a=b".parse::<Taint>().unwrap_err().contains("must end in"));
    }
}
