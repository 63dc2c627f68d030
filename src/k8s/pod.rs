//! The part of a pod's spec that decides where it can run.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Comparison, NodeTerm, PodTerm, Requirement, SpreadConstraint, Toleration, WeightedTerm,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PodSpec {
    pub node_name: Option<String>,
    pub node_selector: Vec<(String, String)>,
    /// Required node affinity: any one term will do, and no terms is no restriction.
    pub node_terms: Vec<NodeTerm>,
    pub tolerations: Vec<Toleration>,
    /// Required pod affinity.
    pub affinity: Vec<PodTerm>,
    /// Required pod anti-affinity.
    pub anti_affinity: Vec<PodTerm>,
    pub preferred_anti_affinity: Vec<WeightedTerm>,
    pub constraints: Vec<SpreadConstraint>,
    pub host_network: bool,
    /// Of containers and sidecars; those of plain init containers hold nothing.
    pub ports: Vec<Port>,
}

impl PodSpec {
    /// The `nodeSelector`, as requirements.
    pub fn selected(&self) -> impl Iterator<Item = Requirement> {
        self.node_selector.iter().map(|(key, value)| Requirement::equals(key, value))
    }

    /// Every requirement on a node's labels, whichever term it is in.
    pub fn node_requirements(&self) -> impl Iterator<Item = Requirement> {
        let terms = self.node_terms.iter().flat_map(|term| &term.match_expressions);
        self.selected().chain(terms.cloned())
    }

    /// The same pod, if no taint could keep it off a node.
    pub fn tolerating_all(&self) -> Self {
        let any = Toleration { operator: Comparison::Exists, ..Toleration::default() };
        Self { tolerations: vec![any], ..self.clone() }
    }

    pub fn host_ports(&self) -> impl Iterator<Item = HostPort<'_>> {
        self.ports.iter().filter_map(|port| {
            let number = if self.host_network { port.container_port } else { port.host_port };
            let protocol = if port.protocol.is_empty() { "TCP" } else { &port.protocol };
            let ip = Some(port.host_ip.as_str()).filter(|ip| !matches!(*ip, "" | "0.0.0.0"));
            (number != 0).then_some(HostPort { number, protocol, ip })
        })
    }

    /// Demands that one of `alternatives` hold, in each term that does not yet see to it.
    /// Only those of its own requirements that it `trusts` can see to it.
    pub fn require_any(
        &mut self,
        alternatives: &[Vec<Requirement>],
        trusts: fn(&Requirement) -> bool,
    ) {
        let selected: Vec<_> = self.selected().collect();
        let holds = |term: &NodeTerm, wanted: &Requirement| {
            selected
                .iter()
                .chain(&term.match_expressions)
                .any(|own| own.implies(wanted) && trusts(own))
        };
        let settled = |term: &NodeTerm| {
            alternatives.iter().any(|all| all.iter().all(|wanted| holds(term, wanted)))
        };
        let narrowed = |term: &NodeTerm| -> Vec<NodeTerm> {
            let with = |all: &Vec<Requirement>| {
                let mut narrowed = term.clone();
                narrowed.match_expressions.extend(all.iter().filter(|r| !holds(term, r)).cloned());
                narrowed
            };
            alternatives.iter().map(with).collect()
        };

        if self.node_terms.is_empty() {
            if !settled(&NodeTerm::default()) {
                self.node_terms = narrowed(&NodeTerm::default());
            }
            return;
        }
        let mut further = Vec::new();
        // An empty term matches no node, so adding to it would widen the placement.
        for term in self.node_terms.iter_mut().filter(|term| !term.is_empty() && !settled(term)) {
            let mut variants = narrowed(term).into_iter();
            *term = variants.next().unwrap_or_default();
            further.extend(variants);
        }
        self.node_terms.extend(further);
    }
}

/// An entry of a container's `ports`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a container port")]
pub struct Port {
    pub name: String,
    pub container_port: u16,
    pub host_port: u16,
    #[serde(rename = "hostIP")]
    pub host_ip: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub protocol: String,
}

/// What a pod holds on its node. Namespaces make no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HostPort<'a> {
    pub number: u16,
    pub protocol: &'a str,
    /// `None` is every address.
    pub ip: Option<&'a str>,
}

impl HostPort<'_> {
    pub fn conflicts_with(self, other: Self) -> bool {
        (self.number, self.protocol) == (other.number, other.protocol)
            && self.ip.zip(other.ip).is_none_or(|(own, other)| own == other)
    }
}

impl fmt::Display for HostPort<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.protocol)
    }
}

/// A number of pods, or a share of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Amount {
    Pods(usize),
    Percent(usize),
}

impl Amount {
    pub fn rounded_down(self, total: usize) -> usize {
        match self {
            Self::Pods(pods) => pods,
            Self::Percent(percent) => total.saturating_mul(percent) / 100,
        }
    }

    pub fn rounded_up(self, total: usize) -> usize {
        match self {
            Self::Pods(pods) => pods,
            Self::Percent(percent) => total.saturating_mul(percent).div_ceil(100),
        }
    }
}

impl TryFrom<Value> for Amount {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let pods = value.as_u64().and_then(|pods| pods.try_into().ok()).map(Self::Pods);
        let percent = || value.as_str()?.strip_suffix('%')?.parse().ok().map(Self::Percent);
        pods.or_else(percent).ok_or("expected a number of pods, or a percentage")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::k8s::Selector;

    fn requirements(text: &str) -> Vec<Requirement> {
        text.parse::<Selector>().map(Vec::from_iter).unwrap_or_default()
    }

    fn required(terms: &[&str], alternatives: &[&str]) -> Vec<String> {
        let term = |text: &&str| NodeTerm {
            match_expressions: requirements(text),
            match_fields: Vec::new(),
        };
        let mut pod =
            PodSpec { node_terms: terms.iter().map(term).collect(), ..Default::default() };
        let alternatives: Vec<_> = alternatives.iter().map(|text| requirements(text)).collect();
        pod.require_any(&alternatives, |_| true);
        let once = pod.clone();
        pod.require_any(&alternatives, |_| true);
        assert_eq!(pod, once);
        pod.node_terms
            .into_iter()
            .map(|term| Selector::from_iter(term.match_expressions).to_string())
            .collect()
    }

    #[test]
    fn a_requirement_goes_into_every_term_that_lacks_it() {
        assert_eq!(required(&[], &["a!=x"]), ["a!=x"]);
        assert_eq!(required(&["b", "a=y", "!a"], &["a!=x"]), ["b,a!=x", "a=y", "!a"]);
    }

    #[test]
    fn alternatives_multiply_the_terms() {
        assert_eq!(required(&["c", "d"], &["a", "b"]), ["c,a", "d,a", "c,b", "d,b"]);
    }

    #[test]
    fn an_empty_term_stays_empty() {
        assert_eq!(required(&["", "b"], &["a"]), ["", "b,a"]);
    }
}
