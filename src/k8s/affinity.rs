//! Node affinity, pod affinity and spread constraints, in the shape that the API gives them.

use serde::{Deserialize, Serialize};

use super::{Labels, Operator, Requirement, Selector};

/// One of the ORed `nodeSelectorTerms`. An empty one matches no node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a node selector term")]
pub struct NodeTerm {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub match_expressions: Vec<Requirement>,
    /// On `metadata.name`, the only field that the API server allows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub match_fields: Vec<Requirement>,
}

impl NodeTerm {
    pub fn is_empty(&self) -> bool {
        self.match_expressions.is_empty() && self.match_fields.is_empty()
    }
}

/// A term of preferred node affinity.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, expecting = "a preferred scheduling term")]
pub struct PreferredTerm {
    pub weight: u32,
    pub preference: NodeTerm,
}

/// A term of pod affinity or anti-affinity.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a pod affinity term")]
pub struct PodTerm {
    /// An absent selector matches no pod, an empty one every pod.
    pub label_selector: Option<Selector>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub match_label_keys: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mismatch_label_keys: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub namespaces: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespace_selector: Option<Selector>,
    pub topology_key: String,
}

impl PodTerm {
    /// The selector as the API server completes it for a pod with these labels.
    pub fn selector_for(&self, labels: &Labels) -> Option<Selector> {
        let mut selector = self.label_selector.clone()?;
        for (keys, operator) in
            [(&self.match_label_keys, Operator::In), (&self.mismatch_label_keys, Operator::NotIn)]
        {
            let own = |key: &String| Some(Requirement::new(key, operator, &[labels.get(key)?]));
            selector.extend(keys.iter().filter_map(own));
        }
        Some(selector)
    }

    pub fn is_for_own_namespace(&self) -> bool {
        self.namespaces.is_empty() && self.namespace_selector.is_none()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a weighted pod affinity term")]
pub struct WeightedTerm {
    pub weight: u32,
    pub pod_affinity_term: PodTerm,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhenUnsatisfiable {
    #[default]
    DoNotSchedule,
    ScheduleAnyway,
}

/// Whether a constraint counts the nodes that a pod's affinity or taints rule out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InclusionPolicy {
    Honor,
    Ignore,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a topology spread constraint")]
pub struct SpreadConstraint {
    pub max_skew: usize,
    pub topology_key: String,
    pub when_unsatisfiable: WhenUnsatisfiable,
    pub label_selector: Option<Selector>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub match_label_keys: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_domains: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node_affinity_policy: Option<InclusionPolicy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node_taints_policy: Option<InclusionPolicy>,
}

impl SpreadConstraint {
    pub fn is_hard(&self) -> bool {
        self.when_unsatisfiable == WhenUnsatisfiable::DoNotSchedule
    }

    /// The pods that it counts, as a term.
    pub fn term(&self) -> PodTerm {
        PodTerm {
            label_selector: self.label_selector.clone(),
            match_label_keys: self.match_label_keys.clone(),
            topology_key: self.topology_key.clone(),
            ..PodTerm::default()
        }
    }
}
