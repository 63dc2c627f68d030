//! What the writer and the reader of a snapshot agree on: which objects it keeps, and the
//! annotations that stand for the fields that it drops.

use super::managers;
use crate::manifest::{Interest, Object};
use crate::policy::config_map;
use crate::workload::Program;
use crate::yaml::Node;

/// The type of the item that says what could not be listed.
pub const MARKER: (&str, &str) = ("podplace/v1", "Snapshot");
/// Kinds that are common or large in a dump, and own no pod.
const NEVER_KEPT: [&str; 8] = [
    "ControllerRevision",
    "CustomResourceDefinition",
    "EndpointSlice",
    "Endpoints",
    "Event",
    "Lease",
    "Secret",
    "Template",
];

/// What podplace has concluded from fields that a snapshot drops.
pub const PROGRAM: &str = "podplace/program";
pub const ACME_CLIENT: &str = "podplace/acme-client";
pub const NAMES_NODE: &str = "podplace/names-node";

pub fn interest(kind: &str) -> Interest {
    match kind {
        "ConfigMap" => Interest::IfItMentions(&[config_map::NAME]),
        _ if NEVER_KEPT.contains(&kind) => Interest::Never,
        _ => Interest::Always,
    }
}

/// Whether it is the one ConfigMap that a snapshot keeps.
pub fn holds_policy(object: &Object<'_>) -> bool {
    let metadata = |key| object.node.str_at(&["metadata", key]);
    (object.api_version, object.kind) == ("v1", "ConfigMap")
        && metadata("namespace") == Some(config_map::NAMESPACE)
        && metadata("name") == Some(config_map::NAME)
}

pub fn has_ended(pod: Node<'_>) -> bool {
    matches!(pod.str_at(&["status", "phase"]), Some("Succeeded" | "Failed"))
}

/// Whether an API group is one of Kubernetes' own.
pub fn is_built_in(group: &str) -> bool {
    !group.contains('.') || group.ends_with(".k8s.io")
}

/// Whether a snapshot may keep more of an object than its metadata.
pub fn keeps_spec(group: &str, object: Node<'_>) -> bool {
    is_built_in(group) || containers(object).is_some()
}

pub fn containers(workload: Node<'_>) -> Option<Node<'_>> {
    let holder = workload.at(&["spec", "jobTemplate"]).unwrap_or(workload);
    holder.at(&["spec", "template", "spec", "containers"])
}

/// Puts back into `program` what a snapshot says of the arguments that it has dropped.
pub fn restore_program(program: &mut Program, object: Node<'_>) {
    let number = annotation(object, PROGRAM).and_then(|number| number.parse().ok());
    program.digest = program.digest.wrapping_add(number.unwrap_or(0));
    program.is_acme_client |= annotation(object, ACME_CLIENT) == Some("true");
}

/// Whether it is a workload of a snapshot of 0.2, which has no records, managers or quotas.
pub fn is_of_older_snapshot(object: Node<'_>) -> bool {
    containers(object).is_some()
        && annotation(object, PROGRAM).is_some()
        && annotation(object, managers::ANNOTATION).is_none()
}

/// Whether a pod's `nodeName` is the user's, as far as `kubectl apply` has recorded that.
pub fn names_its_node(pod: Node<'_>) -> bool {
    let applied = annotation(pod, "kubectl.kubernetes.io/last-applied-configuration");
    annotation(pod, NAMES_NODE) == Some("true")
        || applied.is_some_and(|it| it.contains("\"nodeName\""))
}

fn annotation<'t>(object: Node<'t>, key: &str) -> Option<&'t str> {
    object.str_at(&["metadata", "annotations", key])
}
