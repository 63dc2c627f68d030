//! Works out, for one object, what the catalogue says that its operator gives the pods.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::finding::Result;
use crate::k8s::{
    InclusionPolicy, Operator, Port, Requirement, Resources, Selector, SpreadConstraint,
};
use crate::kinds::{Fields, Gift, ResourceRequirements, Row, Zones, is_set};
use crate::policy::reference;
use crate::workload::{KindLayout, OperatorAdditions};
use crate::yaml::{Node, Tree};

/// What a gift needs to know of the workload that gets it.
#[derive(Clone, Copy)]
pub struct Recipient<'a> {
    pub row: &'a Row,
    pub layout: &'a KindLayout,
    /// The object as it is written, which decides whether a gift applies.
    pub written: Node<'a>,
    /// The object with its operator's defaults, which a gift takes its values from.
    pub fields: Fields<'a>,
    pub selector: &'a Selector,
    pub host_network: bool,
    pub replicas: usize,
    pub shards: usize,
}

/// All that an operator gives the pods of one workload.
#[derive(Default)]
pub struct Gifts {
    pub additions: OperatorAdditions,
    /// The requests of each container that the operator makes.
    pub containers: Vec<Resources>,
}

impl Gifts {
    /// `None` if the catalogue knows of none for this kind.
    pub fn read(to: Recipient<'_>) -> Result<Option<Self>> {
        let facts = &to.row.facts;
        if facts.labels.is_empty() && facts.gives.is_empty() {
            return Ok(None);
        }
        let mut gifts = Self::default();
        for (key, template) in &facts.labels {
            if let Some(value) = to.layout.fill(template, to.fields.value) {
                gifts.additions.labels.insert(key.clone(), value);
            }
        }
        if let Some(spec) = &facts.r#override {
            gifts.additions.host_network =
                to.fields.get(&format!("{spec}/hostNetwork"))?.unwrap_or(false);
        }
        for gift in &facts.gives {
            let Some(pointer) = &gift.of_first_with else {
                gifts.add(gift, to)?;
                continue;
            };
            if let Some(layout) = to.row.first_layout_with(pointer, &to.layout.base, to.written) {
                gifts.add(gift, Recipient { layout: &layout, ..to })?;
            }
        }
        if !(gifts.additions.host_network || to.host_network) {
            gifts.additions.ports.retain(|port| port.host_port != 0);
        }
        Ok(Some(gifts))
    }

    /// Adds nothing if the gift is not for this object.
    fn add(&mut self, gift: &Gift, to: Recipient<'_>) -> Result<()> {
        let applies = to.layout.meets(&gift.when, to.written)
            && gift.if_set.as_ref().is_none_or(|at| is_set(to.written, &to.layout.bind(at)));
        if !applies {
            return Ok(());
        }
        let additions = &mut self.additions;
        additions.nodes.extend(to.list("nodeAffinity", gift.nodes.as_ref())?);
        additions.host_network |= gift.host_network;
        let ports = to.list::<AnyPort>("ports", gift.ports.as_ref())?;
        additions.ports.extend(ports.into_iter().filter_map(AnyPort::into_port));
        additions
            .anti_affinity
            .extend(to.list("podAntiAffinity", gift.pod_anti_affinity.as_ref())?);
        let constraints = gift.topology_spread_constraints.as_ref();
        additions.constraints.extend(to.list("topologySpreadConstraints", constraints)?);

        let resources = to.value::<ResourceRequirements>("resources", gift.resources.as_ref())?;
        self.containers.extend(resources.map(ResourceRequirements::requested));
        for container in to.list::<Container>("containers", gift.containers.as_ref())? {
            self.containers.push(container.resources.requested());
        }
        match &gift.zones {
            Some(zones) => self.deal_out(zones, to),
            None => Ok(()),
        }
    }

    /// An operator that deals shards out to zones in turn gives each shard a selector of its own.
    /// The judge sees all shards as one workload, so this gives it the same demand as a constraint:
    /// every zone has its share of the pods. A zone without a node then strands that share.
    fn deal_out(&mut self, zones: &Zones, to: Recipient<'_>) -> Result<()> {
        let key: String = to.value("zone label", Some(&zones.key))?.unwrap_or_default();
        let zones = to.list::<Zone>("zones", Some(&zones.values))?;
        let names: Vec<_> = zones.iter().map(Zone::name).collect();
        if names.is_empty() {
            return Ok(());
        }
        self.additions.nodes.push(Requirement::new(&key, Operator::In, &names));
        // With 3 shards of 2 replicas in 2 zones, one zone has 4 pods and the other 2.
        let is_even = to.shards.is_multiple_of(names.len());
        self.additions.constraints.push(SpreadConstraint {
            max_skew: if is_even { 1 } else { to.replicas.max(1) },
            topology_key: key,
            label_selector: Some(to.selector.clone()),
            min_domains: Some(names.len()),
            node_taints_policy: Some(InclusionPolicy::Honor),
            ..SpreadConstraint::default()
        });
        Ok(())
    }
}

impl Recipient<'_> {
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
    resources: ResourceRequirements,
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
