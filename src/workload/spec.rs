//! All that placing may change in a workload.

use crate::k8s::{PodSpec, WeightedTerm};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    pub pod: Box<PodSpec>,
    pub replicas: Option<usize>,
    /// What `maxUnavailable` is to become.
    pub max_unavailable: Option<usize>,
    /// What `maxSurge` is to become.
    pub max_surge: Option<usize>,
}

impl Spec {
    pub(super) fn new(pod: PodSpec, replicas: Option<usize>) -> Self {
        Self { pod: pod.into(), replicas, max_unavailable: None, max_surge: None }
    }

    pub fn set_pod(&mut self, pod: PodSpec) {
        *self.pod = pod;
    }

    /// Adds a term of preferred anti-affinity.
    pub fn prefer(&mut self, term: WeightedTerm) {
        self.pod.preferred_anti_affinity.push(term);
    }

    pub fn preferred_anti_affinity(&self) -> impl Iterator<Item = WeightedTerm> {
        self.pod.preferred_anti_affinity.iter().cloned()
    }

    /// Whether its pod template is still that of the spec which it was made from.
    pub fn has_pods_of(&self, source: &Self) -> bool {
        self.pod == source.pod
    }
}
