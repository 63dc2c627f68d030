//! What a pod asks of its node beyond labels and taints. Placing never changes it.

use super::Workload;
use crate::k8s::{PodResources, PreferredTerm};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    pub resources: PodResources,
    /// Whether it asks for a device through a ResourceClaim.
    pub has_resource_claims: bool,
    pub os: Option<Box<str>>,
    pub runtime_class: Option<Box<str>>,
    pub priority_class: Option<Box<str>>,
    /// The PersistentVolumeClaims that all of its pods mount.
    pub claims: Vec<String>,
    /// A StatefulSet's, from which each pod gets a claim of its own.
    pub claim_templates: Vec<String>,
    /// The StorageClasses that those name.
    pub template_classes: Vec<String>,
    /// Whether it keeps data in a volume that no claim stands for, such as a path on its node.
    pub has_unclaimed_data: bool,
    pub csi: Csi,
    /// Its preferred node affinity.
    pub preferred_nodes: Vec<PreferredTerm>,
}

/// The CSI drivers that a pod needs on its node, and those that an agent brings there.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Csi {
    /// The drivers of its inline volumes.
    pub drivers: Vec<String>,
    /// The drivers whose socket folder it mounts from the node.
    pub sockets: Vec<String>,
}

impl Workload {
    /// Whether this agent is the node plugin of `driver`. It keeps its socket in a folder of that
    /// name, or is named after it: `ebs-csi-node` for `ebs.csi.aws.com`.
    pub fn serves(&self, driver: &str) -> bool {
        let short = driver.split('.').next().filter(|short| !matches!(*short, "csi" | "driver"));
        let rest = short.and_then(|short| self.id.name.strip_prefix(short));
        self.needs.csi.sockets.iter().any(|folder| folder == driver)
            || rest.is_some_and(|rest| rest.starts_with("-csi") || rest == "-node")
    }
}
