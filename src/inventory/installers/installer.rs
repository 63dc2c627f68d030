//! The installers that podplace knows, by name.

use std::fmt;
use std::str::FromStr;

use crate::finding::nearest;
use crate::k8s::{Requirement, Selector, well_known};

/// Whose groups and variables an Ansible inventory uses.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Installer {
    #[serde(rename = "openshift-3.9")]
    OpenShift39,
    #[serde(rename = "openshift-3.11")]
    OpenShift311,
    Kubespray,
    K3s,
    Rke2Lablabs,
    Rke2Federal,
    Starlingx,
    Plain,
    Kubeasz,
    KubeadmHa,
    K3sXanmanning,
}

impl Installer {
    pub(super) const ALL: [Self; 11] = [
        Self::OpenShift39,
        Self::OpenShift311,
        Self::Kubespray,
        Self::Kubeasz,
        Self::KubeadmHa,
        Self::K3s,
        Self::K3sXanmanning,
        Self::Rke2Lablabs,
        Self::Rke2Federal,
        Self::Starlingx,
        Self::Plain,
    ];

    /// What the installer takes for infra nodes when the inventory has no selector for them.
    pub fn default_infra_selector(self) -> Option<Selector> {
        let (key, value) = match self {
            Self::OpenShift39 => ("region", "infra"),
            Self::OpenShift311 => (well_known::INFRA, "true"),
            _ => return None,
        };
        Some(Selector::from_iter([Requirement::equals(key, value)]))
    }
}

impl FromStr for Installer {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let names = Self::ALL.map(|installer| installer.to_string());
        let found = names.iter().position(|name| name == typed).map(|at| Self::ALL[at]);
        found.ok_or_else(|| match nearest(typed, names.iter().map(String::as_str)) {
            Some(meant) => format!("unknown installer {typed:?}; did you mean `{meant}`?"),
            None => format!("unknown installer {typed:?}; there are {}", names.join(", ")),
        })
    }
}

/// As a policy spells it.
impl fmt::Display for Installer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}
