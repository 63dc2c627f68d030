//! Who owns a pod, and what that owner must look like when the dump does not hold it.

use std::fmt;

use serde_json::Value;

use super::format::{is_built_in, names_its_node};
use crate::finding::Result;
use crate::manifest::Object;
use crate::release::{Draft, Item, ObjectReader};
use crate::yaml::Node;

/// Without the group: old clusters serve one Deployment as both `extensions` and `apps`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    pub namespace: String,
    pub kind: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Owner {
    pub group: String,
    pub name: Name,
}

/// A kind that only stands between a workload and its pods, with that workload's group and kind.
const STEPS: [(&str, &str, &str); 4] = [
    ("ReplicaSet", "apps", "Deployment"),
    ("ReplicaSet", "argoproj.io", "Rollout"),
    ("ReplicationController", "apps.openshift.io", "DeploymentConfig"),
    ("Job", "batch", "CronJob"),
];

/// A CronJob names its Jobs after their start, in minutes or seconds since 1970.
const TIMESTAMP_DIGITS: usize = 8;

impl Owner {
    pub fn itself(object: &Object<'_>) -> Self {
        Self::new(object, object.api_version, object.kind, text(object.node, &["metadata", "name"]))
    }

    pub fn controller_of(object: &Object<'_>) -> Option<Self> {
        let is_controller = |it: &Node| it.get("controller").is_some_and(|is| is.value() == true);
        Some(Self::referred(object, references(object).find(is_controller)?))
    }

    /// Some operators do not mark themselves as the controller of what they make.
    pub fn first_of(object: &Object<'_>) -> Option<Self> {
        let first = references(object).next()?;
        // Kubernetes' own kinds are named as owners just to have something deleted with them.
        Some(Self::referred(object, first)).filter(|owner| !owner.is_built_in())
    }

    pub fn is_built_in(&self) -> bool {
        is_built_in(&self.group)
    }

    fn referred(object: &Object<'_>, reference: Node<'_>) -> Self {
        let [api_version, kind] = ["apiVersion", "kind"].map(|key| text(reference, &[key]));
        Self::new(object, api_version, kind, text(reference, &["name"]))
    }

    fn new(object: &Object<'_>, api_version: &str, kind: &str, name: &str) -> Self {
        let namespace = text(object.node, &["metadata", "namespace"]).to_owned();
        let group = api_version.rsplit_once('/').map_or("", |(group, _)| group).to_owned();
        let (kind, name) = (kind.to_owned(), name.to_owned());
        Self { group, name: Name { namespace, kind, name } }
    }

    pub fn is_step_to(&self, parent: &Self) -> bool {
        STEPS.iter().any(|&(step, _, kind)| step == self.name.kind && kind == parent.name.kind)
    }

    /// The workload behind this owner of `pod`, going by how controllers name what they create.
    pub fn presumed_workload(&self, pod: Node<'_>) -> Self {
        let own = self.name.name.as_str();
        let label = |key| pod.str_at(&["metadata", "labels", key]);
        let name_as = |kind| {
            let (stem, suffix) = own.rsplit_once('-')?;
            let fits = match kind {
                "Deployment" => label("pod-template-hash") == Some(suffix),
                "Rollout" => label("rollouts-pod-template-hash") == Some(suffix),
                "DeploymentConfig" => label("deploymentconfig") == Some(stem),
                _ => suffix.len() >= TIMESTAMP_DIGITS && suffix.parse::<u64>().is_ok(),
            };
            fits.then(|| stem.to_owned())
        };
        let mut steps = STEPS.iter().filter(|(step, ..)| *step == self.name.kind);
        let parent = steps.find_map(|&(_, group, kind)| {
            let name = Name { kind: kind.to_owned(), name: name_as(kind)?, ..self.name.clone() };
            Some(Self { group: group.to_owned(), name })
        });
        parent.unwrap_or_else(|| self.clone())
    }

    /// The workload that this owner would be, had `pod` been made from its template.
    pub fn sketch(&self, pod: &Object<'_>, reader: ObjectReader<'_>) -> Result<Option<Draft>> {
        let Name { kind, name, .. } = &self.name;
        let (mut metadata, spec) = (pod.field("metadata"), pod.field("spec"));
        metadata["name"] = name.as_str().into();
        // `json!` would copy each part once more for each level that it is put under.
        let under = |key: &str, value| Value::from_iter([(key, value)]);
        let object = |spec| Value::from_iter([("metadata", metadata.clone()), ("spec", spec)]);
        let template = |spec| under("template", object(spec));
        let (api_version, shape, spec) = match kind.as_str() {
            "Pod" => ("v1", "Pod", spec),
            "Job" => ("batch/v1", "Job", template(spec)),
            "CronJob" => {
                ("batch/v1", "CronJob", under("jobTemplate", under("spec", template(spec))))
            }
            "DaemonSet" => ("apps/v1", "DaemonSet", template(spec)),
            // Its updates are not known, so they must never count against a placement.
            _ => ("apps/v1", "StatefulSet", template(spec)),
        };
        let value = object(spec);
        let items = reader.read_as(pod, (api_version, shape), &value)?;
        let Some(Item::Draft(mut draft)) = items.into_iter().next() else { return Ok(None) };

        let workload = &mut draft.workload;
        workload.id.kind.clone_from(kind);
        // Unless the user wrote it, this is where the scheduler put the pod.
        if kind != "Pod" || !names_its_node(pod.node) {
            workload.spec.pod.node_name = None;
        }
        // Its controller replaces these with the name of the pod's node.
        if kind == "DaemonSet" {
            workload.spec.pod.node_terms.clear();
        }
        Ok(Some(*draft))
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name.kind, self.name.name)
    }
}

fn references<'t>(object: &Object<'t>) -> impl Iterator<Item = Node<'t>> {
    object.node.items_at(&["metadata", "ownerReferences"])
}

fn text<'t>(node: Node<'t>, keys: &[&str]) -> &'t str {
    node.str_at(keys).unwrap_or_default()
}
