//! The resources that a snapshot lists, and what each lets podplace judge.

use crate::finding::{Finding, Id, Severity};

pub struct Resource {
    /// As kubectl names it: the plural, and the API group if it has one.
    pub name: &'static str,
    pub is_namespaced: bool,
    shows: &'static str,
}

pub const NODES: Resource = cluster_wide("nodes", "everything");
pub const NAMESPACES: Resource = cluster_wide("namespaces", "namespaces' selectors and labels");
pub const PODS: Resource =
    namespaced("pods", "other pods' load, and updates from the installed pods");
/// The one object that is read by its name.
pub const POLICY: &str = "configmaps/podplace";

const INSTALLED: &str = "what is installed of that kind";
const VOLUMES: &str = "where volumes are";
const DRAINS: &str = "what blocks a drain";
const BACKENDS: &str = "which pods serve an API, a webhook or a load balancer";
const SIGNS: &str = "which installed workloads are routers or operators";
/// Only a cluster with the Gateway API has these.
pub const GATEWAY_CLASSES: Resource =
    cluster_wide("gatewayclasses.gateway.networking.k8s.io", SIGNS);

pub const ALL: &[Resource] = &[
    NODES,
    NAMESPACES,
    PODS,
    namespaced("replicationcontrollers", INSTALLED),
    namespaced("replicasets.apps", INSTALLED),
    namespaced("deployments.apps", INSTALLED),
    namespaced("statefulsets.apps", INSTALLED),
    namespaced("daemonsets.apps", INSTALLED),
    namespaced("jobs.batch", INSTALLED),
    namespaced("cronjobs.batch", INSTALLED),
    namespaced("horizontalpodautoscalers.autoscaling", "which installed workloads are autoscaled"),
    namespaced("poddisruptionbudgets.policy", DRAINS),
    namespaced("services", BACKENDS),
    cluster_wide("apiservices.apiregistration.k8s.io", BACKENDS),
    cluster_wide("mutatingwebhookconfigurations.admissionregistration.k8s.io", BACKENDS),
    cluster_wide("validatingwebhookconfigurations.admissionregistration.k8s.io", BACKENDS),
    cluster_wide("persistentvolumes", VOLUMES),
    namespaced("persistentvolumeclaims", VOLUMES),
    cluster_wide("storageclasses.storage.k8s.io", VOLUMES),
    namespaced("limitranges", "default requests"),
    namespaced("resourcequotas", "how many pods a namespace may have"),
    cluster_wide("runtimeclasses.node.k8s.io", "what a RuntimeClass selects and costs"),
    cluster_wide("priorityclasses.scheduling.k8s.io", "which pods may preempt others"),
    cluster_wide("clusterroles.rbac.authorization.k8s.io", SIGNS),
    cluster_wide("clusterrolebindings.rbac.authorization.k8s.io", SIGNS),
    namespaced("ingresses.networking.k8s.io", SIGNS),
    cluster_wide("ingressclasses.networking.k8s.io", SIGNS),
    GATEWAY_CLASSES,
];

const fn namespaced(name: &'static str, shows: &'static str) -> Resource {
    Resource { name, is_namespaced: true, shows }
}

const fn cluster_wide(name: &'static str, shows: &'static str) -> Resource {
    Resource { name, is_namespaced: false, shows }
}

impl Resource {
    /// Its list at the API server, in one namespace or in all. Each is read in version `v1`.
    pub fn path(&self, namespace: Option<&str>) -> String {
        let (plural, api) = match self.name.split_once('.') {
            Some((plural, group)) => (plural, format!("/apis/{group}/v1")),
            None => (self.name, "/api/v1".to_owned()),
        };
        match namespace {
            Some(namespace) => format!("{api}/namespaces/{namespace}/{plural}"),
            None => format!("{api}/{plural}"),
        }
    }
}

/// `snapshot-incomplete`.
pub fn lacking(resource: &str) -> Finding {
    let message =
        format!("the snapshot lacks {resource}, so podplace cannot judge {}", shown_by(resource));
    let finding = Finding::new(Id::SnapshotIncomplete, message);
    // A release brings its own roles and classes, so no placement rests on the cluster's.
    if shown_by(resource) == SIGNS { finding.severity(Severity::Note) } else { finding }
}

/// Whether a drill could call a loss safe for want of this resource.
pub fn decides_losses(resource: &str) -> bool {
    resource.starts_with("persistentvolume") || shown_by(resource) == DRAINS
}

/// Whether a workload could have a tie that only this resource shows.
pub fn shows_ties(resource: &str) -> bool {
    ["pods", "services", "resourcequotas", "daemonsets.apps", "deployments.apps"]
        .contains(&resource)
}

/// What only this resource shows. One that is not in the table is an operator's.
pub fn shown_by(resource: &str) -> &'static str {
    match ALL.iter().find(|it| it.name == resource) {
        Some(known) => known.shows,
        None if resource == POLICY => "the roles that the cluster's policy gives",
        None => "the owners and roles of that kind's pods",
    }
}
