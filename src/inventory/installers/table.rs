//! Each installer's profile. A new installer gets a line here, and a name in `installer.rs`.

use super::installer::Installer;
use super::profile::Profile;
use super::{
    k3s, k3s_xanmanning, kubeadm_ha, kubeasz, kubespray, openshift_3_9, openshift_3_11, plain,
    rke2_federal, rke2_lablabs, starlingx,
};
use crate::k8s::{Requirement, Selector};

impl Installer {
    pub(super) fn profile(self) -> &'static Profile {
        match self {
            Self::OpenShift39 => &openshift_3_9::PROFILE,
            Self::OpenShift311 => &openshift_3_11::PROFILE,
            Self::Kubespray => &kubespray::PROFILE,
            Self::Kubeasz => &kubeasz::PROFILE,
            Self::KubeadmHa => &kubeadm_ha::PROFILE,
            Self::K3s => &k3s::PROFILE,
            Self::K3sXanmanning => &k3s_xanmanning::PROFILE,
            Self::Rke2Lablabs => &rke2_lablabs::PROFILE,
            Self::Rke2Federal => &rke2_federal::PROFILE,
            Self::Starlingx => &starlingx::PROFILE,
            Self::Plain => &plain::PROFILE,
        }
    }

    /// The label of its control plane, if that is none of the usual ones.
    pub fn controller_selector(self) -> Option<Selector> {
        let label = Requirement::equals(kubeasz::ROLE, "master");
        (self == Self::Kubeasz).then(|| Selector::from_iter([label]))
    }
}

/// Every Ansible variable that some installer's rules read, sorted.
pub fn variable_names() -> Vec<&'static str> {
    let all = Installer::ALL.iter().flat_map(|installer| installer.profile().variables);
    all.copied().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// Those of [`variable_names`] that can carry a label, a taint or a selector.
pub fn placing_variable_names() -> Vec<&'static str> {
    let words = [
        "label",
        "taint",
        "selector",
        "node_group",
        "_arg",
        "flags",
        "config",
        "options",
        "k3s_server",
        "k3s_agent",
    ];
    let mut names = variable_names();
    names.retain(|name| words.iter().any(|word| name.contains(word)));
    names
}
