//! A cluster as the inputs show it: its nodes, and the pods that run there with their owners.

mod apply;
mod budgets;
mod cohort;
mod dump;
mod fold;
mod format;
mod installed;
pub mod load;
mod managers;
mod node_set;
mod nodes;
mod owner;
pub mod resources;
mod snapshot;
mod taint_sets;
#[cfg(test)]
mod tests;
pub mod trim;

pub use apply::{Applied, WantedPods};
pub use budgets::{Budgets, Objection};
pub use cohort::{Cohort, CohortPod, Phase};
pub use dump::Dump;
pub use installed::Installed;
pub use managers::ManagedField;
pub use node_set::{NodeSet, and, count, minus, not, ones_from};
pub use nodes::Cluster;
pub use snapshot::{Snapshot, WorkloadStatus};
