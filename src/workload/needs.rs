//! What a pod asks of its node beyond labels and taints. Placing never changes it.

use super::{Claim, Workload};
use crate::k8s::{PodResources, PreferredTerm, Resources};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    pub resources: PodResources,
    /// The limits of its containers together, which only quotas count.
    pub limits: Resources,
    /// Unless it is the default one.
    pub scheduler: Option<Box<str>>,
    /// Whether it asks for a device through a ResourceClaim.
    pub has_resource_claims: bool,
    pub os: Option<Box<str>>,
    pub runtime_class: Option<Box<str>>,
    pub priority_class: Option<Box<str>>,
    /// The PersistentVolumeClaims that all of its pods mount.
    pub claims: Vec<String>,
    /// A StatefulSet's, with their names. Each pod gets a claim of its own from each.
    pub claim_templates: Vec<(String, Claim)>,
    /// Those that are made with each pod, and go with it.
    pub ephemeral_claims: Vec<Claim>,
    /// Whether it mounts any path of its node.
    pub has_host_path: bool,
    pub has_host_pid: bool,
    pub has_empty_dir: bool,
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
    /// name, or it or its component is named after it: `ebs-csi-node` for `ebs.csi.aws.com`.
    pub fn serves(&self, driver: &str) -> bool {
        let short = driver.split('.').next().filter(|short| !matches!(*short, "csi" | "driver"));
        let rest = short.and_then(|short| self.id.name.strip_prefix(short));
        let is_of_component = |name| driver.split('.').any(|word| word == name);
        self.needs.csi.sockets.iter().any(|folder| folder == driver)
            || self.component().is_some_and(|component| is_of_component(component.name))
            || rest.is_some_and(|rest| rest.starts_with("-csi") || rest == "-node")
    }
}
