//! Reads what podplace has written from an object that holds nothing else.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::pod::{NODE_TERMS, PREFERRED, REQUIRED};
use crate::k8s::PodSpec;
use crate::policy::Field;
use crate::workload::{KindLayout, Written};

impl Written {
    /// Only fields of placement are taken, and one that cannot be read counts as absent. A null in
    /// the `nodeSelector` stands for a key that was removed.
    pub fn read(layout: &KindLayout, edits: &Value) -> Self {
        let at = |field, below| edits.pointer(&(layout.pointer(field) + below));
        let mut written = Self::default();
        for (key, value) in
            at(Field::NodeSelector, "").and_then(Value::as_object).into_iter().flatten()
        {
            match value.as_str() {
                Some(value) => written.pod.node_selector.push((key.clone(), value.to_owned())),
                None => written.removed_labels.push(key.clone()),
            }
        }
        written.pod = PodSpec {
            node_terms: list(at(Field::NodeAffinity, NODE_TERMS)),
            tolerations: list(at(Field::Tolerations, "")),
            anti_affinity: list(at(Field::PodAntiAffinity, REQUIRED)),
            preferred_anti_affinity: list(at(Field::PodAntiAffinity, PREFERRED)),
            constraints: list(at(Field::TopologySpreadConstraints, "")),
            ports: list(at(Field::Containers, "/0/ports")),
            ..written.pod
        };
        written
    }
}

fn list<T: DeserializeOwned>(value: Option<&Value>) -> Vec<T> {
    let items = value.and_then(Value::as_array).into_iter().flatten();
    items.filter_map(|item| T::deserialize(item).ok()).collect()
}
