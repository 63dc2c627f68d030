//! What the API server will add to a workload's pods, as far as the other objects show it.

use std::sync::Arc;

use super::related::Namespace;
use crate::k8s::Labels;

#[derive(Debug, Default)]
pub struct Admission {
    /// The Namespace of its pods, if that is known.
    pub namespace: Option<Arc<Namespace>>,
}

impl Admission {
    /// What its namespace adds to each pod's `nodeSelector`.
    pub fn namespace_selector(&self) -> &Labels {
        static EMPTY: Labels = Labels::new();
        self.namespace.as_ref().map_or(&EMPTY, |namespace| &namespace.node_selector)
    }
}
