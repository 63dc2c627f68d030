//! The nodes that a drill is about, as the user names them.

use std::fmt;
use std::str::FromStr;

use crate::cluster::{Cluster, NodeSet};
use crate::finding::{Finding, Id, Result, listed, nearest};
use crate::k8s::Requirement;
use crate::k8s::well_known::ZONE;
use crate::roles::Roles;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nodes {
    Node(String),
    Zone(String),
    Role(String),
    Label { key: String, value: String },
    All,
}

/// All nodes that one of `named` stands for. `option` is the flag that gave them.
pub fn select(
    cluster: &Cluster<'_>,
    roles: &Roles,
    named: &[Nodes],
    option: &str,
) -> Result<NodeSet> {
    let mut all = cluster.none();
    for one in named {
        let found = match one {
            Nodes::Node(name) => cluster.named(std::slice::from_ref(name)),
            Nodes::Zone(name) => cluster.meeting(&Requirement::equals(ZONE, name)),
            Nodes::Role(name) => {
                roles.get(name).and_then(|it| it.nodes.clone()).unwrap_or_default()
            }
            Nodes::Label { key, value } => cluster.meeting(&Requirement::equals(key, value)),
            Nodes::All => cluster.all(),
        };
        if found.is_clear() {
            let error =
                Finding::new(Id::Usage, format!("{option}: the cluster has no {}", one.in_words()));
            return Err(error.help(advice(cluster, roles, one)).into());
        }
        all.union_with(&found);
    }
    Ok(all)
}

fn advice(cluster: &Cluster<'_>, roles: &Roles, unknown: &Nodes) -> String {
    let values_of = |key| Vec::from_iter(cluster.values(key).map(|(value, _)| value));
    let (prefix, typed, mut known) = match unknown {
        Nodes::Zone(_) if values_of(ZONE).is_empty() => {
            return format!("no node has the label {ZONE}");
        }
        Nodes::Zone(name) => ("zone/".to_owned(), name.as_str(), values_of(ZONE)),
        Nodes::Role(name) => {
            let with_nodes = roles.by_nodes().into_iter().flat_map(|(_, roles)| roles);
            ("role/".to_owned(), name.as_str(), with_nodes.map(|role| role.name.as_str()).collect())
        }
        Nodes::Label { key, .. } if values_of(key).is_empty() => {
            ("label/".to_owned(), key.as_str(), cluster.keys().collect())
        }
        Nodes::Label { key, value } => (format!("label/{key}="), value.as_str(), values_of(key)),
        Nodes::Node(name) => {
            ("node/".to_owned(), name.as_str(), cluster.names(&cluster.all()).collect())
        }
        Nodes::All => return "give a cluster with nodes".to_owned(),
    };
    known.sort_unstable();
    match nearest(typed, known.iter().copied()) {
        Some(meant) => format!("did you mean {prefix}{meant}? It has {}", listed(known)),
        None => format!("it has {}", listed(known)),
    }
}

impl Nodes {
    fn in_words(&self) -> String {
        match self {
            Self::Node(name) => format!("node {name}"),
            Self::Zone(name) => format!("zone {name}"),
            Self::Role(name) => format!("node with the role {name}"),
            Self::Label { key, value } => format!("node with the label {key}={value}"),
            Self::All => "node".to_owned(),
        }
    }
}

/// As a scenario names them.
pub fn joined(named: &[Nodes]) -> String {
    Vec::from_iter(named.iter().map(Nodes::to_string)).join(",")
}

impl FromStr for Nodes {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let named = text.split_once('/').filter(|(_, name)| !name.is_empty());
        Ok(match named {
            None if text == "all" => Self::All,
            Some(("node", name)) => Self::Node(name.to_owned()),
            Some(("zone", name)) => Self::Zone(name.to_owned()),
            Some(("role", name)) => Self::Role(name.to_owned()),
            Some(("label", label)) => {
                let (key, value) =
                    label.split_once('=').ok_or("give label/KEY=VALUE; the value may be empty")?;
                Self::Label { key: key.to_owned(), value: value.to_owned() }
            }
            _ => return Err("give node/NAME, zone/NAME, role/NAME, label/KEY=VALUE or all"),
        })
    }
}

impl fmt::Display for Nodes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Node(name) => write!(f, "node/{name}"),
            Self::Zone(name) => write!(f, "zone/{name}"),
            Self::Role(name) => write!(f, "role/{name}"),
            Self::Label { key, value } => write!(f, "label/{key}={value}"),
            Self::All => f.write_str("all"),
        }
    }
}
