//! What Argo Rollouts gives a Rollout's pods.

use crate::k8s::well_known::HOSTNAME;
use crate::k8s::{Labels, PodTerm, Selector};
use crate::kinds::strategy::ROLLOUT_REVISION_LABEL;

/// The required anti-affinity that keeps new pods off every node that has a stable one.
pub fn term_against_stable_pods(pod_labels: &Labels) -> PodTerm {
    PodTerm {
        label_selector: Some(Selector::from(pod_labels)),
        mismatch_label_keys: vec![ROLLOUT_REVISION_LABEL.to_owned()],
        topology_key: HOSTNAME.to_owned(),
        ..PodTerm::default()
    }
}
