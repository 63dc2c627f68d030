//! All that placing may change in a workload.

use crate::k8s::{PodSpec, Selector, WeightedTerm};
use crate::shared::{Recent, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    /// Without the preferred anti-affinity that placing adds.
    pub pod: Shared<PodSpec>,
    /// Those terms, each as its selector and the rest of it. Nearly every workload gets one, and
    /// only the selector is its own. Kept like this, `pod` and the rest stay shared.
    preferred: Box<[(Option<Selector>, Shared<WeightedTerm>)]>,
    pub replicas: Option<usize>,
    /// What `maxUnavailable` is to become.
    pub max_unavailable: Option<usize>,
    /// What `maxSurge` is to become.
    pub max_surge: Option<usize>,
}

impl Spec {
    pub(super) fn new(pod: PodSpec, replicas: Option<usize>) -> Self {
        let (pod, preferred) = (share(pod), Box::default());
        Self { pod, preferred, replicas, max_unavailable: None, max_surge: None }
    }

    pub fn set_pod(&mut self, pod: PodSpec) {
        self.pod = share(pod);
    }

    /// Adds a term of preferred anti-affinity.
    pub fn prefer(&mut self, mut term: WeightedTerm) {
        static TERMS: Recent<WeightedTerm> = Recent::new();
        let parted = (term.pod_affinity_term.label_selector.take(), TERMS.share(term));
        self.preferred = self.preferred.iter().cloned().chain([parted]).collect();
    }

    /// The pod's own terms, and then those that were added.
    pub fn preferred_anti_affinity(&self) -> impl Iterator<Item = WeightedTerm> {
        let added = self.preferred.iter().map(|(selector, rest)| {
            let mut term = WeightedTerm::clone(rest);
            term.pod_affinity_term.label_selector.clone_from(selector);
            term
        });
        self.pod.preferred_anti_affinity.iter().cloned().chain(added)
    }

    /// Whether its pod template is still that of the spec which it was made from.
    pub fn has_pods_of(&self, source: &Self) -> bool {
        (&self.pod, &self.preferred) == (&source.pod, &source.preferred)
    }
}

fn share(pod: PodSpec) -> Shared<PodSpec> {
    static PODS: Recent<PodSpec> = Recent::new();
    PODS.share(pod)
}
