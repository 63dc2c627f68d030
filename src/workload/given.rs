//! What the catalogue says that an operator gives its pods, worked out for one object.
//!
//! It is kept apart from the workload's own spec and labels. So it decides whether the pods fit,
//! but a newly learned fact changes neither which rule matches nor which terms are written.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::facts::{Gift, Zones};
use super::fields::{Fields, is_set};
use super::needs::Written;
use super::{Layout, Workload};
use crate::finding::Result;
use crate::k8s::{
    InclusionPolicy, Labels, NodeTerm, Operator, PodSpec, PodTerm, Port, Requirement, Resources,
    Selector, SpreadConstraint,
};
use crate::policy::reference;
use crate::yaml::{Node, Tree};

#[derive(Clone, Debug, Default)]
pub struct Given {
    pub labels: Labels,
    /// Each must hold, whichever term of the pod's own node affinity does.
    pub nodes: Vec<Requirement>,
    pub host_network: bool,
    /// Only those that are held on the node.
    pub ports: Vec<Port>,
    pub anti_affinity: Vec<PodTerm>,
    pub constraints: Vec<SpreadConstraint>,
    /// The requests of each container that the operator makes.
    pub containers: Vec<Resources>,
}

/// What a gift needs to know of the workload that gets it.
#[derive(Clone, Copy)]
pub(super) struct Receiver<'a> {
    pub layout: &'a Layout,
    /// The object as it is written, which decides whether a gift applies.
    pub written: Node<'a>,
    /// The object with its operator's defaults, which a gift takes its values from.
    pub fields: Fields<'a>,
    pub selector: &'a Selector,
    pub host_network: bool,
    pub replicas: usize,
    pub shards: usize,
}

impl Given {
    pub(super) fn read(to: Receiver<'_>) -> Result<Option<Box<Self>>> {
        let facts = to.layout.facts();
        if facts.labels.is_empty() && facts.gives.is_empty() {
            return Ok(None);
        }
        let label = |(key, value): (&String, _)| {
            Some((key.clone(), to.layout.fill(value, to.fields.value)?))
        };
        let mut given = Self {
            labels: facts.labels.iter().map(|(k, v)| (k, v.as_str())).filter_map(label).collect(),
            ..Self::default()
        };
        if let Some(spec) = &facts.r#override {
            given.host_network = to.fields.get(&format!("{spec}/hostNetwork"))?.unwrap_or(false);
        }
        for gift in &facts.gives {
            let other =
                gift.of_first_with.as_ref().map(|at| to.layout.of_first_with(at, to.written));
            let layout = match &other {
                Some(Some(other)) => other,
                Some(None) => continue,
                None => to.layout,
            };
            if layout.meets(&gift.when, to.written)
                && gift.if_set.as_ref().is_none_or(|at| is_set(to.written, &layout.bind(at)))
            {
                given.take(gift, Receiver { layout, ..to })?;
            }
        }
        if !(given.host_network || to.host_network) {
            given.ports.retain(|port| port.host_port != 0);
        }
        Ok(Some(given.into()))
    }

    fn take(&mut self, gift: &Gift, to: Receiver<'_>) -> Result<()> {
        self.nodes.extend(to.list("nodeAffinity", gift.nodes.as_ref())?);
        self.host_network |= gift.host_network;
        let ports = to.list::<AnyPort>("ports", gift.ports.as_ref())?;
        self.ports.extend(ports.into_iter().filter_map(AnyPort::into_port));
        self.anti_affinity.extend(to.list("podAntiAffinity", gift.pod_anti_affinity.as_ref())?);
        let constraints = gift.topology_spread_constraints.as_ref();
        self.constraints.extend(to.list("topologySpreadConstraints", constraints)?);

        let one = to.value::<Written>("resources", gift.resources.as_ref())?;
        let many = to.list::<Container>("containers", gift.containers.as_ref())?;
        let all = one.into_iter().chain(many.into_iter().map(|container| container.resources));
        self.containers.extend(all.map(Written::requested));
        gift.zones.iter().try_for_each(|zones| self.deal_out(zones, to))
    }

    /// An operator that deals shards out to zones in turn gives each shard a selector of its own.
    /// The judge sees all shards as one workload, so this gives it the same demand as a constraint:
    /// every zone has its share of the pods. A zone without a node then strands that share.
    fn deal_out(&mut self, zones: &Zones, to: Receiver<'_>) -> Result<()> {
        let key: String = to.value("zone label", Some(&zones.key))?.unwrap_or_default();
        let zones = to.list::<Zone>("zones", Some(&zones.values))?;
        let names: Vec<_> = zones.iter().map(Zone::name).collect();
        if names.is_empty() {
            return Ok(());
        }
        self.nodes.push(Requirement::new(&key, Operator::In, &names));
        // With 3 shards of 2 replicas in 2 zones, one zone has 4 pods and the other 2.
        let is_even = to.shards.is_multiple_of(names.len());
        self.constraints.push(SpreadConstraint {
            max_skew: if is_even { 1 } else { to.replicas.max(1) },
            topology_key: key,
            label_selector: Some(to.selector.clone()),
            min_domains: Some(names.len()),
            node_taints_policy: Some(InclusionPolicy::Honor),
            ..SpreadConstraint::default()
        });
        Ok(())
    }

    pub(super) fn changes_pods(&self) -> bool {
        self.host_network
            || !(self.nodes.is_empty()
                && self.ports.is_empty()
                && self.anti_affinity.is_empty()
                && self.constraints.is_empty())
    }

    pub(super) fn add_to(&self, pod: &mut PodSpec) {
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
        let wanted = self.given.iter().flat_map(|given| &given.nodes);
        wanted.filter(|wanted| !wanted.admits(None)).map(|wanted| &wanted.key)
    }
}

impl Receiver<'_> {
    fn list<T: DeserializeOwned>(self, name: &str, template: Option<&Value>) -> Result<Vec<T>> {
        Ok(self.value(name, template)?.unwrap_or_default())
    }

    /// Fills in a gift's `template`. An error calls it `name`, unless it is one field of the object.
    fn value<T: DeserializeOwned>(self, name: &str, template: Option<&Value>) -> Result<Option<T>> {
        let Self { layout, fields, .. } = self;
        if let Some(pointer) = template.and_then(Value::as_str).and_then(reference) {
            return fields.get(&layout.bind(pointer));
        }
        let filled = json!({name: template.and_then(|it| layout.fill_all(it, fields.value))});
        (fields.of(Tree::of(&filled).root()).get(&format!("/{name}")))
            .map_err(|error| error.detail("this is in what its operator gives the pods").into())
    }
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a container")]
struct Container {
    resources: Written,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected the name of a zone")]
enum Zone {
    Name(String),
    Named { name: String },
}

impl Zone {
    fn name(&self) -> &str {
        let (Self::Name(name) | Self::Named { name }) = self;
        name
    }
}

/// A port, in any of the ways that operators have it written.
#[derive(Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase", expecting = "expected a port")]
enum AnyPort {
    Number(u16),
    Text(String),
    Map { port: u16, host_port: Option<u16>, protocol: Option<String> },
}

impl AnyPort {
    fn into_port(self) -> Option<Port> {
        let (container_port, host_port, protocol) = match self {
            Self::Number(port) => (port, None, None),
            Self::Text(port) => (port.parse().ok()?, None, None),
            Self::Map { port, host_port, protocol } => (port, host_port, protocol),
        };
        let (host_port, protocol) = (host_port.unwrap_or(0), protocol.unwrap_or_default());
        Some(Port { container_port, host_port, protocol, ..Port::default() })
    }
}
