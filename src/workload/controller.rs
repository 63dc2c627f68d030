//! How a workload's controller counts its pods, and replaces them.

use super::UpdateStrategy;

#[derive(Clone, Debug, PartialEq)]
pub struct Controller {
    /// How many pods it makes, where that is known but cannot be set.
    pub(super) fixed_pods: Option<usize>,
    pub(super) shards: usize,
    pub update: UpdateStrategy,
    /// The label that tells one revision's pods from another's.
    pub revision_label: Option<&'static str>,
}
