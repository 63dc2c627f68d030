//! Which pods a term of pod affinity, anti-affinity or spread selects.

use super::Workload;
use crate::k8s::PodTerm;

impl Workload {
    /// Whether a term of its own selects its own pods.
    pub fn is_selected_by(&self, term: &PodTerm) -> bool {
        let named = |own: &str| term.namespaces.iter().any(|name| name == own);
        let in_scope = term.is_for_own_namespace()
            || term.namespace_selector.is_some()
            || self.namespace().is_none_or(named);
        in_scope && term.selector_for(&self.pod_labels).is_some_and(|s| s.matches(&self.pod_labels))
    }

    /// Whether a term of its own selects nothing but the pods of one of its revisions.
    pub fn scopes_to_revision(&self, term: &PodTerm) -> bool {
        let keys = &term.match_label_keys;
        self.revision_label.is_some_and(|label| keys.iter().any(|key| key == label))
    }
}
