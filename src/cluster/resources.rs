//! The resources that a snapshot lists, and what each lets podplace judge.

use crate::finding::{Finding, Id};

pub const NODES: &str = "nodes";

const INSTALLED: &str = "what is installed of that kind";
const VOLUMES: &str = "where volumes are";
const DRAINS: &str = "what blocks a drain";
const BACKENDS: &str = "which pods serve an API, a webhook or a load balancer";

const ALL: [(&str, &str); 22] = [
    (NODES, "everything"),
    ("namespaces", "namespaces' selectors and labels"),
    ("pods", "other pods' load, and updates from the installed pods"),
    ("replicationcontrollers", INSTALLED),
    ("replicasets.apps", INSTALLED),
    ("deployments.apps", INSTALLED),
    ("statefulsets.apps", INSTALLED),
    ("daemonsets.apps", INSTALLED),
    ("jobs.batch", INSTALLED),
    ("cronjobs.batch", INSTALLED),
    ("horizontalpodautoscalers.autoscaling", "which installed workloads are autoscaled"),
    ("poddisruptionbudgets.policy", DRAINS),
    ("services", BACKENDS),
    ("apiservices.apiregistration.k8s.io", BACKENDS),
    ("mutatingwebhookconfigurations.admissionregistration.k8s.io", BACKENDS),
    ("validatingwebhookconfigurations.admissionregistration.k8s.io", BACKENDS),
    ("persistentvolumes", VOLUMES),
    ("persistentvolumeclaims", VOLUMES),
    ("storageclasses.storage.k8s.io", VOLUMES),
    ("limitranges", "default requests"),
    ("runtimeclasses.node.k8s.io", "what a RuntimeClass selects and costs"),
    ("priorityclasses.scheduling.k8s.io", "which pods may preempt others"),
];

/// As kubectl names them.
pub fn all() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|(name, _)| *name)
}

/// `snapshot-incomplete`.
pub fn lacking(resource: &str) -> Finding {
    let message =
        format!("the snapshot lacks {resource}, so podplace cannot judge {}", shown_by(resource));
    Finding::new(Id::SnapshotIncomplete, message)
}

/// Whether a drill could call a loss safe for want of this resource.
pub fn decides_losses(resource: &str) -> bool {
    resource.starts_with("persistentvolume") || shown_by(resource) == DRAINS
}

/// What only this resource shows. One that is not in the table is an operator's.
pub fn shown_by(resource: &str) -> &'static str {
    let row = ALL.iter().find(|(name, _)| *name == resource);
    row.map_or("the owners and roles of that kind's pods", |(_, what)| what)
}
