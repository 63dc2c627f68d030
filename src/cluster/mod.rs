//! A cluster as the inputs show it: its nodes, and the pods that run there with their owners.

mod dump;
mod fold;
mod nodes;
mod owner;

pub use dump::{COMMAND, Dump, read};
pub use fold::{Live, fold};
pub use nodes::{Cluster, NodeSet, and, count, minus, not};
