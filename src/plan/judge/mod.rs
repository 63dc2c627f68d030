//! Puts a proposal before the scheduler's model, and gives each placement its verdicts.
//!
//! Every proposal is judged on empty nodes: with their labels, taints and sizes, but without
//! cordons, conditions and other pods. If the inputs show those, it is also judged on the cluster
//! as it is now.

mod cluster_now;
mod conclude;
mod empty_nodes;
mod unstall;

pub use cluster_now::ClusterNow;
pub use conclude::conclude;
pub use empty_nodes::on_empty_nodes;
