//! Who owns the fields that podplace writes, as an object's `managedFields` say.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::yaml::Node;

/// Holds the conclusion in a snapshot, which drops `managedFields`.
pub const ANNOTATION: &str = "podplace/managers";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ManagedField {
    NodeSelector,
    NodeAffinity,
    PodAntiAffinity,
    Tolerations,
    TopologySpreadConstraints,
    Replicas,
    Strategy,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Managers {
    /// Whether the containers come by server-side apply, which fails on another manager's field.
    #[serde(rename = "applied", skip_serializing_if = "std::ops::Not::not")]
    pub is_applied: bool,
    /// The fields that have another manager than the containers do, with its name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub others: BTreeMap<ManagedField, String>,
}

impl Managers {
    pub fn read(object: Node<'_>) -> Self {
        if let Some(text) = object.str_at(&["metadata", "annotations", ANNOTATION]) {
            return serde_json::from_str(text).unwrap_or_default();
        }
        let entries = Vec::from_iter(object.items_at(&["metadata", "managedFields"]));
        let is_apply = |entry: &Node| entry.str_at(&["operation"]) == Some("Apply");
        let mut own =
            Vec::from_iter(entries.iter().copied().filter(|it| has_made_a_container(*it)));
        if own.is_empty() {
            own.extend(entries.iter().copied().filter(is_apply));
        }

        let mut others = BTreeMap::new();
        for &entry in &entries {
            let name = entry.str_at(&["manager"]).unwrap_or_default();
            if own.iter().all(|it| it.str_at(&["manager"]) != Some(name)) {
                others.extend(fields_of(entry).map(|field| (field, name.to_owned())));
            }
        }
        Self { is_applied: own.iter().any(is_apply), others }
    }
}

impl ManagedField {
    pub fn name(self) -> &'static str {
        match self {
            Self::NodeSelector => "nodeSelector",
            Self::NodeAffinity => "node affinity",
            Self::PodAntiAffinity => "anti-affinity",
            Self::Tolerations => "tolerations",
            Self::TopologySpreadConstraints => "spread constraints",
            Self::Replicas => "replicas",
            Self::Strategy => "strategy",
        }
    }
}

/// `kubectl set image` owns a part of a container too, but never its name.
fn has_made_a_container(entry: Node<'_>) -> bool {
    let containers = pod_spec(entry).and_then(|spec| spec.get("f:containers")?.entries());
    containers.into_iter().flatten().any(|container| container.value.get("f:name").is_some())
}

fn fields_of(entry: Node<'_>) -> impl Iterator<Item = ManagedField> {
    let (spec, pod) = (entry.at(&["fieldsV1", "f:spec"]), pod_spec(entry));
    let all: [(_, _, &[&str]); 7] = [
        (ManagedField::NodeSelector, pod, &["f:nodeSelector"]),
        (ManagedField::NodeAffinity, pod, &["f:affinity", "f:nodeAffinity"]),
        (ManagedField::PodAntiAffinity, pod, &["f:affinity", "f:podAntiAffinity"]),
        (ManagedField::Tolerations, pod, &["f:tolerations"]),
        (ManagedField::TopologySpreadConstraints, pod, &["f:topologySpreadConstraints"]),
        (ManagedField::Replicas, spec, &["f:replicas"]),
        (ManagedField::Strategy, spec, &["f:strategy"]),
    ];
    all.into_iter().filter_map(|(field, parent, keys)| parent?.at(keys).map(|_| field))
}

fn pod_spec(entry: Node<'_>) -> Option<Node<'_>> {
    let spec = entry.at(&["fieldsV1", "f:spec"])?;
    spec.at(&["f:jobTemplate", "f:spec"]).unwrap_or(spec).at(&["f:template", "f:spec"])
}
