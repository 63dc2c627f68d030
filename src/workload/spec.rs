//! All that placing may change in a workload.

use crate::k8s::PodSpec;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    pub pod: PodSpec,
    pub replicas: Option<usize>,
    /// What `maxUnavailable` is to become.
    pub max_unavailable: Option<usize>,
    /// What `maxSurge` is to become.
    pub max_surge: Option<usize>,
}

impl Spec {
    pub fn new(pod: PodSpec, replicas: Option<usize>) -> Self {
        Self { pod, replicas, max_unavailable: None, max_surge: None }
    }
}
