//! What Argo Rollouts does during an update that a Deployment's controller does not.

use super::Workload;
use super::fields::Fields;
use crate::k8s::well_known::HOSTNAME;
use crate::k8s::{PodTerm, Selector};

pub(super) const REVISION_LABEL: &str = "rollouts-pod-template-hash";

/// Whether Argo keeps a Rollout's new pods off every node that has a stable one.
pub(super) fn avoids_stable_pods(fields: Fields<'_>) -> bool {
    ["blueGreen", "canary"].iter().any(|strategy| {
        let rule = fields.lookup(&format!("/spec/strategy/{strategy}/antiAffinity"));
        let has = |key| rule.is_some_and(|rule| rule.get(key).is_some_and(|it| !it.is_null()));
        // Given both, Argo takes the preferred one.
        has("requiredDuringSchedulingIgnoredDuringExecution")
            && !has("preferredDuringSchedulingIgnoredDuringExecution")
    })
}

impl Workload {
    pub(super) fn avoid_stable_pods(&mut self) {
        let term = PodTerm {
            label_selector: Some(Selector::from(&self.pod_labels)),
            mismatch_label_keys: vec![REVISION_LABEL.to_owned()],
            topology_key: HOSTNAME.to_owned(),
            ..PodTerm::default()
        };
        self.given.get_or_insert_default().anti_affinity.push(term);
    }
}
