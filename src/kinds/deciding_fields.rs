//! The fields of an object that a decision about its workload rests on, as JSON pointers.

use super::fields::entry;
use crate::k8s::{Labels, SpreadConstraint};
use crate::policy::{Field, UpdateStyle};
use crate::workload::{INCIDENTAL_LABELS, ROLE_ANNOTATION, Spec, Workload};

impl Workload {
    /// What gives it its role: its annotations, and the labels that outlast a version.
    pub fn fields_of_role(&self) -> Vec<String> {
        let layout = &self.layout;
        let annotation = |metadata| entry(&entry(metadata, "annotations"), ROLE_ANNOTATION);
        let mut fields = vec![annotation("/metadata")];
        fields.extend(layout.kind().selector.as_ref().map(|pointer| layout.bind(pointer)));
        fields.extend(lasting("/metadata/labels", &self.labels));
        if let Some(labels) = layout.kind().pod_labels.as_ref().map(|it| layout.bind(it)) {
            fields.extend(lasting(&labels, &self.pod_labels));
            fields.extend(labels.strip_suffix("/labels").map(annotation));
        }
        fields
    }

    /// What decides the edits that turn it into `after`, its tolerations aside.
    pub fn fields_of_placement(&self, after: &Spec) -> Vec<String> {
        let (layout, kind, pod) = (&self.layout, self.layout.kind(), &after.pod);
        let rules = [
            Field::NodeSelector,
            Field::NodeAffinity,
            Field::PodAffinity,
            Field::PodAntiAffinity,
            Field::TopologySpreadConstraints,
        ];
        let held = rules.into_iter().filter(|&field| layout.has(field));
        let mut fields: Vec<_> = held.map(|field| layout.pointer(field)).collect();
        let pod_spec = layout.bind(&kind.pod_spec);
        fields.extend(["nodeName", "hostNetwork"].map(|key| format!("{pod_spec}/{key}")));
        if pod.ports != self.spec.pod.ports {
            fields.push(layout.pointer(Field::Containers) + "/0/ports");
        }

        // Only under a hard rule does it matter how many pods there are, and how they are replaced.
        if !pod.anti_affinity.is_empty()
            || pod.constraints.iter().any(SpreadConstraint::is_hard)
            || pod.host_ports().next().is_some()
        {
            let counts = [&kind.replicas, &kind.shards].into_iter().flatten();
            fields.extend(counts.map(|pointer| layout.bind(pointer)));
            fields.extend(match kind.update {
                UpdateStyle::Replace | UpdateStyle::Surge => None,
                UpdateStyle::CloneSet => Some("/spec/updateStrategy".to_owned()),
                _ => Some("/spec/strategy".to_owned()),
            });
        }
        fields
    }

    pub fn field_of_toleration(&self, index: usize) -> String {
        format!("{}/{index}", self.layout.pointer(Field::Tolerations))
    }

    /// Whether it is one of the objects of an OpenShift Template.
    pub fn is_in_template(&self) -> bool {
        !self.layout.base.is_empty()
    }

    /// The list that it is an item of, as an Elasticsearch's node sets are.
    pub fn list_of_parts(&self) -> Option<&str> {
        self.layout.kind().anchor().split_once("/*").map(|(list, _)| list)
    }
}

/// A pointer to each of the labels at `map` that a new version leaves as it is.
fn lasting(map: &str, labels: &Labels) -> impl Iterator<Item = String> {
    let keys = labels.keys().filter(|key| !INCIDENTAL_LABELS.contains(&key.as_str()));
    keys.map(move |key| entry(map, key))
}
