//! What the catalogue says that an operator gives its pods.
//!
//! It is kept apart from the workload's own spec and labels. So it decides whether the pods fit,
//! but a newly learned fact changes neither which rule matches nor which terms are written.

use super::Workload;
use crate::k8s::{Labels, NodeTerm, PodSpec, PodTerm, Port, Requirement, SpreadConstraint};

#[derive(Clone, Debug, Default)]
pub struct OperatorAdditions {
    pub labels: Labels,
    /// Each must hold, whichever term of the pod's own node affinity does.
    pub nodes: Vec<Requirement>,
    pub host_network: bool,
    /// Only those that are held on the node.
    pub ports: Vec<Port>,
    pub anti_affinity: Vec<PodTerm>,
    pub constraints: Vec<SpreadConstraint>,
}

impl OperatorAdditions {
    pub fn changes_pods(&self) -> bool {
        self.host_network
            || !(self.nodes.is_empty()
                && self.ports.is_empty()
                && self.anti_affinity.is_empty()
                && self.constraints.is_empty())
    }

    pub fn add_to(&self, pod: &mut PodSpec) {
        if pod.node_terms.is_empty() && !self.nodes.is_empty() {
            pod.node_terms.push(NodeTerm::default());
        }
        for term in &mut pod.node_terms {
            term.match_expressions.extend_from_slice(&self.nodes);
        }
        pod.host_network |= self.host_network;
        for port in &self.ports {
            if !pod.ports.contains(port) {
                pod.ports.push(port.clone());
            }
        }
        pod.anti_affinity.extend_from_slice(&self.anti_affinity);
        for constraint in &self.constraints {
            if pod.constraints.iter().all(|own| own.topology_key != constraint.topology_key) {
                pod.constraints.push(constraint.clone());
            }
        }
    }
}

impl Workload {
    /// The labels that its operator demands a node to have.
    pub fn given_node_labels(&self) -> impl Iterator<Item = &String> {
        let wanted = self.additions.iter().flat_map(|given| &given.nodes);
        wanted.filter(|wanted| !wanted.admits(None)).map(|wanted| &wanted.key)
    }
}
