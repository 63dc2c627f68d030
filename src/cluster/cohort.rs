//! Pods of a running cluster that the scheduler cannot tell apart.

use crate::policy::Runs;
use crate::workload::Workload;

/// The pods of one owner that have the same revision, requests and claims.
#[derive(Debug)]
pub struct Cohort {
    /// As its first pod shows it, under the name of the workload that it belongs to.
    pub workload: Workload,
    pub pods: Vec<CohortPod>,
    /// The position of that workload in the snapshot. Static pods belong to none.
    pub owner: Option<usize>,
}

#[derive(Debug)]
pub struct CohortPod {
    pub name: Box<str>,
    pub phase: Phase,
}

#[derive(Debug)]
pub enum Phase {
    Bound {
        node: usize,
        is_ready: bool,
    },
    Pending {
        /// The scheduler's reason, once it has turned the pod down.
        refusal: Option<Box<str>>,
    },
    /// On a node that the dump lacks.
    Lost,
}

impl CohortPod {
    /// One that is yet to be made, on this node or on any.
    pub fn new(node: Option<usize>) -> Self {
        let phase = match node {
            Some(node) => Phase::Bound { node, is_ready: true },
            None => Phase::Pending { refusal: None },
        };
        Self { name: "".into(), phase }
    }

    pub fn is_pending(&self) -> bool {
        matches!(self.phase, Phase::Pending { .. })
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.phase, Phase::Bound { is_ready: true, .. })
    }

    pub fn node(&self) -> Option<usize> {
        if let Phase::Bound { node, .. } = self.phase { Some(node) } else { None }
    }

    pub fn refusal(&self) -> Option<&str> {
        if let Phase::Pending { refusal } = &self.phase { refusal.as_deref() } else { None }
    }
}

impl Cohort {
    /// The node of each pod that has one.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        self.pods.iter().filter_map(CohortPod::node)
    }

    pub fn ready(&self) -> usize {
        self.pods.iter().filter(|pod| pod.is_ready()).count()
    }

    /// Whether its pods are there for their nodes, so that a drain leaves them.
    pub fn is_of_its_node(&self) -> bool {
        self.owner.is_none() || self.workload.runs() == Runs::PerNode
    }

    /// Whether a controller makes a new pod for one that is evicted.
    pub fn is_replaced_elsewhere(&self) -> bool {
        !self.is_of_its_node() && !self.is_bare()
    }

    /// Whether it is a pod that no controller would make again.
    pub fn is_bare(&self) -> bool {
        self.owner.is_some() && self.workload.id.kind == "Pod"
    }
}
