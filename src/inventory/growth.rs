//! Tells from a node's labels and annotations whether its pool may get more nodes on demand.

use serde_json::Value;

use crate::k8s::Labels;
use crate::k8s::well_known::{CONTROL_PLANE, MASTER};

const KARPENTER_LABELS: [&str; 2] = ["karpenter.sh/nodepool", "karpenter.sh/provisioner-name"];
const POOL_LABELS: [&str; 5] = [
    "alpha.eksctl.io/nodegroup-name",
    "cloud.google.com/gke-nodepool",
    "eks.amazonaws.com/nodegroup",
    "kops.k8s.io/instancegroup",
    "kubernetes.azure.com/agentpool",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Growth {
    #[default]
    None,
    /// A cloud's node pool or a machine API, which can add nodes like this one.
    LikeNodes,
    /// Karpenter, which picks a size for the pod.
    AnySize,
}

impl Growth {
    /// Those of Cluster API and of OpenShift's machine API.
    pub const ANNOTATIONS: [&str; 2] = ["cluster.x-k8s.io/machine", "machine.openshift.io/machine"];

    pub(super) fn of(labels: &Labels, annotations: &Value) -> Self {
        let has = |keys: &[&str]| keys.iter().any(|key| labels.contains_key(*key));
        let is_machine = Self::ANNOTATIONS.iter().any(|key| annotations.get(key).is_some());
        // The control plane is made of machines too, but no autoscaler adds to it.
        if has(&[CONTROL_PLANE, MASTER]) {
            Self::None
        } else if has(&KARPENTER_LABELS) {
            Self::AnySize
        } else if has(&POOL_LABELS) || is_machine {
            Self::LikeNodes
        } else {
            Self::None
        }
    }
}
