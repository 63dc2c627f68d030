//! The losses to try: as the user names them, or each node and each zone.

use std::fmt;
use std::str::FromStr;

use crate::checks::audit::listed;
use crate::cluster::{Cluster, NodeSet};
use crate::finding::{Finding, Id, Result, nearest};
use crate::k8s::well_known::ZONE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    Node(String),
    Zone(String),
}

pub struct Lost {
    pub name: String,
    pub nodes: NodeSet,
    /// The node, if that is all that it names.
    pub node: Option<usize>,
}

/// A cluster with one zone is not meant to outlive it, so that loss is tried only if it is named.
pub fn each(cluster: &Cluster<'_>) -> Vec<Lost> {
    let lost = |loss: Loss, nodes: &[usize], node| {
        let mut lost = Lost { name: loss.to_string(), nodes: cluster.none(), node };
        lost.nodes.extend(nodes.iter().copied());
        lost
    };
    let nodes = cluster
        .nodes
        .iter()
        .enumerate()
        .map(|(at, it)| lost(Loss::Node(it.name.clone()), &[at], Some(at)));
    let zones = cluster.values(ZONE).filter(|(_, nodes)| nodes.len() < cluster.nodes.len());
    nodes.chain(zones.map(|(name, nodes)| lost(Loss::Zone(name.to_owned()), nodes, None))).collect()
}

pub fn together(cluster: &Cluster<'_>, losses: &[Loss]) -> Result<Lost> {
    let mut nodes = cluster.none();
    for loss in losses {
        let (kind, name, known): (_, _, Vec<(&str, Vec<usize>)>) = match loss {
            Loss::Node(name) => (
                "node",
                name,
                cluster.nodes.iter().enumerate().map(|(at, it)| (&*it.name, vec![at])).collect(),
            ),
            Loss::Zone(name) => (
                "zone",
                name,
                cluster.values(ZONE).map(|(zone, nodes)| (zone, nodes.to_vec())).collect(),
            ),
        };
        let Some((_, found)) = known.iter().find(|(own, _)| own == name) else {
            let names = || known.iter().map(|(name, _)| *name);
            let advice = match nearest(name, names()) {
                _ if known.is_empty() => {
                    format!("no node has the label {ZONE}: give --lose node/NAME")
                }
                Some(meant) => format!("did you mean {kind}/{meant}? It has {}", listed(names())),
                None => format!("give one of {}", listed(names())),
            };
            return Err(Finding::new(Id::Usage, format!("--lose: the dump has no {kind} {name}"))
                .help(advice)
                .into());
        };
        nodes.extend(found.iter().copied());
    }
    let name = losses.iter().map(Loss::to_string).collect::<Vec<_>>().join(",");
    let node = nodes.minimum().filter(|_| matches!(losses, [Loss::Node(_)]));
    Ok(Lost { name, nodes, node })
}

impl FromStr for Loss {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        match text.split_once('/') {
            Some(("node", name)) if !name.is_empty() => Ok(Self::Node(name.to_owned())),
            Some(("zone", name)) if !name.is_empty() => Ok(Self::Zone(name.to_owned())),
            _ => Err("give node/NAME or zone/NAME"),
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Node(name) => write!(f, "node/{name}"),
            Self::Zone(name) => write!(f, "zone/{name}"),
        }
    }
}
