//! The move that a tie is asked about.

use std::collections::HashMap;

use crate::cluster::{Installed, NodeSet, minus};
use crate::k8s::PodSpec;
use crate::plan::agents::Agent;
use crate::plan::context::Context;
use crate::plan::earlier::Earlier;
use crate::plan::quotas::Quotas;
use crate::policy::Runs;
use crate::roles::Role;
use crate::workload::{Workload, Written};

pub struct Move<'m> {
    pub cx: &'m Context<'m>,
    pub neighbours: &'m Neighbours<'m>,
    pub workload: &'m Workload,
    pub installed: Option<(&'m Installed<'m>, &'m Earlier)>,
    pub role: &'m Role,
    /// Its pods' spec as it came, with the edits that are installed.
    pub before: &'m PodSpec,
    /// Its pods' spec as it is proposed.
    pub pod: &'m PodSpec,
    /// Its eligible nodes with `before`. `None` without an inventory.
    pub from: Option<&'m NodeSet>,
    /// Its eligible nodes with `pod`. `None` too for an elastic role.
    pub to: Option<&'m NodeSet>,
}

/// What the other workloads, of the release and of the cluster, mean for a move.
#[derive(Default)]
pub struct Neighbours<'a> {
    pub agents: Vec<Agent<'a>>,
    pub quotas: Quotas<'a>,
    /// How many workloads mount each ReadWriteOnce claim, by its namespace and name.
    pub claim_users: HashMap<(Option<&'a str>, &'a str), usize>,
}

impl Move<'_> {
    /// Whether it takes nodes away, or may for all that the inputs show.
    pub fn narrows(&self) -> bool {
        match self.from.zip(self.to) {
            Some((from, to)) => !from.is_subset(to),
            None => self.added().selects_nodes(),
        }
    }

    /// The edits that are new.
    pub fn added(&self) -> Written {
        Written::between(self.before, self.pod)
    }

    /// Whether it could not use some of these nodes before, and can now.
    pub fn gains_any(&self, nodes: &NodeSet) -> bool {
        self.from.zip(self.to).is_some_and(|(from, to)| !minus(to.clone(), from).is_disjoint(nodes))
    }

    /// Whether an installed pod is on a node that it may no longer use.
    pub fn evicts(&self) -> bool {
        let mut nodes = self.installed.iter().flat_map(|(installed, _)| installed.nodes());
        self.narrows() && nodes.any(|node| self.to.is_none_or(|to| !to.contains(node)))
    }

    /// How many pods it will have during its update, unless podplace counts them.
    pub fn pods(&self) -> usize {
        let (workload, spec) = (self.workload, &self.workload.spec);
        match self.installed {
            Some((installed, _)) if workload.runs() == Runs::PerNode => installed.nodes().count(),
            Some((_, Earlier { replicas: Some(replicas), .. })) => *replicas,
            Some((installed, _)) => installed.pods_after(workload, spec),
            None => workload.pods(spec).min,
        }
    }
}
