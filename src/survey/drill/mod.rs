//! Asks what the loss of some nodes, or their drain one after another, would do to the pods that run.

mod blocks_drain;
mod goes_down;
mod losses;
mod no_room_after_loss;
mod nodes;
mod rolling;
mod subjects;

pub use losses::each_loss;
pub use nodes::Nodes;
pub use rolling::{Rolling, rolling};

use crate::finding::Finding;

pub struct Drill {
    pub scenarios: Vec<Scenario>,
    pub findings: Vec<Finding>,
}

/// Each list names workloads.
#[derive(serde::Serialize)]
pub struct Scenario {
    pub lose: String,
    /// Of the node, if it is the loss of one.
    #[serde(skip)]
    pub roles: Option<Vec<String>>,
    pub down: Vec<String>,
    pub stranded: Vec<String>,
    pub blocked: Vec<String>,
    #[serde(flatten)]
    pub rolling: Option<RollingEnd>,
}

/// How a drain of one node after another ends.
#[derive(serde::Serialize)]
pub struct RollingEnd {
    /// The node whose drain would not finish.
    pub at: Option<String>,
    pub piled: Vec<String>,
    /// Whether it stops in every order that was tried.
    #[serde(skip)]
    pub is_certain: bool,
    #[serde(skip)]
    pub nodes: usize,
}
