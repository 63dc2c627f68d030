//! What its controller and the API server will add to a workload's pods, as far as the other
//! objects show it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Quota, Volume, Workload};
use crate::k8s::taint_keys::{
    NETWORK_UNAVAILABLE, NOT_READY, PRESSURE, UNREACHABLE, UNSCHEDULABLE,
};
use crate::k8s::{Effect, Labels, PodSpec, Resources, Toleration};
use crate::policy::Runs;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Admission {
    /// The Namespace of its pods, if that is known.
    pub namespace: Option<Arc<Namespace>>,
    pub runtime_class: Option<Arc<RuntimeClass>>,
    /// What the scheduler sets aside for each pod.
    pub requests: Resources,
    /// How many of the containers that keep running request neither CPU nor memory.
    pub unsized_containers: usize,
    pub priority: Priority,
    /// The known volumes that all of its pods mount, or that a StorageClass will make for them.
    pub volumes: Vec<Arc<Volume>>,
    /// Those of a StatefulSet's single pods, by ordinal.
    pub own_volumes: BTreeMap<usize, Vec<Arc<Volume>>>,
    /// Whether it has claims, and it is known where the volume of each is or will be.
    pub knows_claims: bool,
    /// The claims that all of its pods mount, and that are known to attach to only one node.
    pub single_node_claims: Vec<String>,
    /// One of those that only one pod at a time may mount.
    pub single_pod_claim: Option<Box<str>>,
    /// Those of its namespace.
    pub quotas: Vec<Arc<Quota>>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Namespace {
    pub labels: Labels,
    /// What admission adds to each pod's `nodeSelector`.
    pub node_selector: Labels,
    /// Whether it opts out of OpenShift's default node selector, if only with an empty one.
    pub has_project_selector: bool,
    /// Whether its selector counts only where the API server has the PodNodeSelector plugin on.
    pub needs_plugin: bool,
    /// The only tolerations that PodTolerationRestriction lets its pods have. Empty allows all.
    pub toleration_whitelist: Vec<Toleration>,
}

impl Namespace {
    /// The Pod Security level that it enforces, if that forbids host ports.
    pub fn forbids_host_ports(&self) -> Option<&str> {
        let level = self.labels.get("pod-security.kubernetes.io/enforce")?;
        Some(level.as_str()).filter(|level| *level != "privileged")
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct RuntimeClass {
    pub node_selector: Labels,
    pub tolerations: Vec<Toleration>,
    pub overhead: Resources,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Priority {
    pub value: i32,
    pub never_preempts: bool,
}

impl From<i32> for Priority {
    fn from(value: i32) -> Self {
        Self { value, never_preempts: false }
    }
}

impl Priority {
    pub fn may_preempt(self, other: Self) -> bool {
        !self.never_preempts && self.value > other.value
    }
}

impl Admission {
    pub fn all_volumes(&self) -> impl Iterator<Item = &Volume> {
        self.volumes.iter().chain(self.own_volumes.values().flatten()).map(|volume| &**volume)
    }

    /// What its namespace adds to each pod's `nodeSelector`.
    pub fn namespace_selector(&self) -> &Labels {
        static EMPTY: Labels = Labels::new();
        self.namespace.as_ref().map_or(&EMPTY, |namespace| &namespace.node_selector)
    }

    /// What its RuntimeClass adds to each pod's `nodeSelector`.
    pub fn runtime_selector(&self) -> Option<&Labels> {
        self.runtime_class.as_ref().map(|class| &class.node_selector)
    }

    /// Whether its namespace's selector counts only where an admission plugin is on, which no input shows.
    pub fn doubts_namespace_selector(&self) -> bool {
        self.namespace.as_ref().is_some_and(|namespace| namespace.needs_plugin)
    }
}

impl Workload {
    /// A pod of this template, with what its controller, its operator and its RuntimeClass add.
    pub fn made<'p>(&self, template: &'p PodSpec) -> Cow<'p, PodSpec> {
        let mut pod = self.submitted(template);
        if let Some(class) = &self.admission.runtime_class {
            let selector =
                class.node_selector.iter().map(|(key, value)| (key.clone(), value.clone()));
            pod.to_mut().node_selector.extend(selector);
            pod.to_mut().tolerations.extend_from_slice(&class.tolerations);
        }
        pod
    }

    /// The same as its controller sends it to the API server, which then adds the RuntimeClass.
    pub fn submitted<'p>(&self, template: &'p PodSpec) -> Cow<'p, PodSpec> {
        let mut pod = Cow::Borrowed(template);
        if let Some(additions) = &self.additions
            && additions.changes_pods()
        {
            additions.add_to(pod.to_mut());
        }
        if self.runs() == Runs::PerNode {
            let on_host = pod.host_network.then_some(NETWORK_UNAVAILABLE);
            let kept =
                [NOT_READY, UNREACHABLE].map(|key| Toleration::exists(key, Effect::NoExecute));
            let started = PRESSURE.into_iter().chain([UNSCHEDULABLE]).chain(on_host);
            let started = started.map(|key| Toleration::exists(key, Effect::NoSchedule));
            pod.to_mut().tolerations.extend(started.chain(kept));
        }
        pod
    }

    /// The name of its RuntimeClass, if the inputs do not show which nodes that selects.
    pub fn unknown_runtime_class(&self) -> Option<&str> {
        self.needs.runtime_class.as_deref().filter(|_| self.admission.runtime_class.is_none())
    }

    /// Whether it asks for something that only some nodes have.
    pub fn needs_device(&self) -> bool {
        let mut requests = self.admission.requests.iter();
        self.needs.has_resource_claims || requests.any(|(it, amount)| it.is_device() && amount > 0)
    }
}
