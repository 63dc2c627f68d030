//! kube-scheduler's filters that look at other pods, one a file, each with its reason for a node.
//!
//! A [`Filter`] is asked again after each move. Those that look only at the pod and the node are
//! in `eligibility`.

mod builder;
pub mod node_ports;
pub mod node_resources;
pub mod pod_affinity;
pub mod pod_anti_affinity;
pub mod topology_spread;

pub use builder::{Builder, Reading, Revisions};

use super::sizes::{Request, Sizes};
use super::state::State;
use super::tally::{Tallies, TallyId};
use super::{Cause, Sets};
use crate::cluster::NodeSet;

pub enum Filter {
    NodePorts(node_ports::Port),
    NodeResources(node_resources::Requests),
    PodAntiAffinity(pod_anti_affinity::Term),
    PodAffinity(pod_affinity::Terms),
    TopologySpread(topology_spread::Constraint),
}

/// For each set, its filters in the scheduler's order.
pub fn build(builder: &mut Builder<'_>, sizes: Option<&Sizes>) -> Vec<Vec<Filter>> {
    let mut all: Vec<Vec<_>> = builder.sets.iter().map(|_| Vec::new()).collect();
    node_ports::build(builder, |at, port| all[at].push(Filter::NodePorts(port)));
    if let Some(sizes) = sizes {
        node_resources::build(builder, sizes, |at, it| all[at].push(Filter::NodeResources(it)));
    }
    topology_spread::build(builder, |at, it| all[at].push(Filter::TopologySpread(it)));
    pod_affinity::build(builder, |at, terms| all[at].push(Filter::PodAffinity(terms)));
    pod_anti_affinity::build(builder, |at, term| all[at].push(Filter::PodAntiAffinity(term)));
    // A pod that has its node is never filtered again, though its anti-affinity repels others.
    all.iter_mut()
        .zip(builder.sets)
        .filter(|(_, set)| set.is_running())
        .for_each(|(own, _)| own.clear());
    all
}

impl Filter {
    pub fn admits(&self, state: &State<'_>, node: usize) -> bool {
        match self {
            Self::NodePorts(port) => port.admits(state, node),
            Self::NodeResources(requests) => requests.admits(state, node),
            Self::PodAntiAffinity(term) => term.admits(state, node),
            Self::PodAffinity(terms) => terms.admits(state, node),
            Self::TopologySpread(constraint) => constraint.admits(state, node),
        }
    }

    /// Nodes that it turns down, in parts that each have one reason, as far as that can be told
    /// without asking for each node.
    pub fn closed(&self, state: &State<'_>) -> Vec<NodeSet> {
        if let Self::NodeResources(requests) = self {
            return requests.own.iter().map(|&request| state.too_full_for(request)).collect();
        }
        let [tally] = self.tallies() else { return Vec::new() };
        let domains = &state.tallies[*tally].topology.shared_domains;
        let closed = domains.iter().filter(|&(&first_node, _)| !self.admits(state, first_node));
        closed.map(|(_, nodes)| nodes.clone()).collect()
    }

    /// Whether it admits each of these nodes that is not `closed`.
    pub fn tells_all_closed(&self, tallies: &Tallies, nodes: &NodeSet) -> bool {
        match self.tallies() {
            [] => true,
            &[tally] => {
                !tallies[tally].topology.is_per_node() && tallies[tally].topology.covers(nodes)
            }
            _ => false,
        }
    }

    /// Why it does not admit this node. Its pieces complete "3 nodes ...", and are joined only
    /// once the nodes are counted.
    pub fn reason<'f>(&'f self, state: &State<'f>, node: usize) -> [&'f str; 3] {
        match self {
            Self::NodePorts(port) => port.reason(),
            Self::NodeResources(requests) => requests.reason(state, node),
            Self::PodAntiAffinity(_) => [pod_anti_affinity::REASON, "", ""],
            Self::PodAffinity(_) => [pod_affinity::REASON, "", ""],
            Self::TopologySpread(_) => [topology_spread::REASON, "", ""],
        }
    }

    pub fn cause(&self, tallies: &Tallies) -> Cause {
        match self {
            Self::NodePorts(port) if tallies[port.holders].members.len() > 1 => {
                Cause::Port(port.number)
            }
            Self::NodePorts(_) | Self::PodAntiAffinity(_) => Cause::Apart,
            Self::NodeResources(_) => Cause::Resources,
            Self::PodAffinity(_) => Cause::Affinity,
            Self::TopologySpread(_) => Cause::Spread,
        }
    }

    /// The sets whose pods it looks at.
    pub fn rivals<'f>(&'f self, tallies: &'f Tallies) -> impl Iterator<Item = &'f Sets> {
        let by_size =
            if let Self::NodeResources(requests) = self { Some(&requests.rivals) } else { None };
        self.tallies().iter().map(|&tally| &tallies[tally].members).chain(by_size)
    }

    pub fn constraint(&self) -> Option<&topology_spread::Constraint> {
        if let Self::TopologySpread(constraint) = self { Some(constraint) } else { None }
    }

    pub fn requests(&self) -> Option<&[Request]> {
        if let Self::NodeResources(requests) = self { Some(&requests.own) } else { None }
    }

    /// The counts that it reads.
    pub fn tallies(&self) -> &[TallyId] {
        match self {
            Self::NodePorts(port) => std::slice::from_ref(&port.holders),
            Self::PodAntiAffinity(term) => term.tallies(),
            Self::NodeResources(_) => &[],
            Self::PodAffinity(terms) => &terms.targets,
            Self::TopologySpread(constraint) => std::slice::from_ref(&constraint.matching),
        }
    }

    /// The tally that must be 0, if that is all that it asks.
    pub fn must_be_empty(&self) -> Option<TallyId> {
        self.excluded().filter(|_| self.tallies().len() == 1)
    }

    /// A tally that is enough for it where it is 0.
    pub fn excluded(&self) -> Option<TallyId> {
        match self {
            Self::NodePorts(port) => Some(port.holders),
            Self::PodAntiAffinity(term) => Some(term.repelling()),
            Self::NodeResources(_) | Self::PodAffinity(_) | Self::TopologySpread(_) => None,
        }
    }

    pub fn revisions(&self) -> Revisions {
        match self {
            Self::NodePorts(_) | Self::NodeResources(_) => Revisions::All,
            Self::PodAntiAffinity(term) => term.revisions,
            Self::PodAffinity(terms) => terms.revisions,
            Self::TopologySpread(constraint) => constraint.revisions,
        }
    }
}
