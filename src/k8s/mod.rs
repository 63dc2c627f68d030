//! Kubernetes' own semantics for labels, selectors, taints, affinity and versions.

mod affinity;
mod label;
mod pod;
mod quantity;
mod resources;
mod selector;
mod taint;
mod version;

pub use affinity::{
    InclusionPolicy, NodeTerm, PodTerm, PreferredTerm, SpreadConstraint, WeightedTerm,
    WhenUnsatisfiable,
};
pub use label::{Labels, check_key, check_namespace, check_value, well_known};
pub use pod::{Amount, HostPort, PodSpec, Port};
pub use quantity::Quantity;
pub use resources::{Phase, PodResources, Resource, Resources};
pub use selector::{Operator, Requirement, Selector};
pub use taint::{Comparison, Effect, Taint, Toleration, taint_keys};
pub use version::Version;

/// Kubernetes reads `null` as the zero value, and charts render many.
pub fn nullable<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: serde::Deserialize<'de> + Default,
{
    <Option<T> as serde::Deserialize>::deserialize(deserializer).map(Option::unwrap_or_default)
}
