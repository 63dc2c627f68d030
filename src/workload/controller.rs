//! How a workload's controller counts its pods, and replaces them.

use super::update::UpdateStrategy;

#[derive(Clone, Debug, PartialEq)]
pub struct Controller {
    /// How many pods it makes, where that is known but cannot be set.
    pub fixed_pods: Option<usize>,
    pub shards: usize,
    /// A StatefulSet's `ordinals.start`.
    pub first_ordinal: usize,
    pub update: UpdateStrategy,
    /// The label that tells one revision's pods from another's.
    pub revision_label: Option<&'static str>,
}

/// How many pods a workload may have at once, an update aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pods {
    pub min: usize,
    pub max: usize,
}

impl Pods {
    /// More than any cluster has nodes, and safe to add up.
    pub const MANY: usize = 1 << 20;

    pub fn exactly(pods: usize) -> Self {
        Self { min: pods, max: pods }
    }
}
