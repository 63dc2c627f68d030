//! What its controller and the API server will add to a workload's pods, as far as the other
//! objects show it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Workload;
use super::surroundings::{Claim, Namespace, Priority, RuntimeClass, Surroundings, Volume};
use crate::k8s::taint_keys::{
    NETWORK_UNAVAILABLE, NOT_READY, PRESSURE, UNREACHABLE, UNSCHEDULABLE,
};
use crate::k8s::{Effect, Labels, PodSpec, Resources, Toleration};
use crate::policy::Runs;

/// The two classes that every cluster has.
const SYSTEM_PRIORITIES: [(&str, i32); 2] =
    [("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)];
/// The claims of a StatefulSet's later pods are not looked for.
const MOST_ORDINALS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Admission {
    /// The Namespace of its pods, if that is known.
    pub namespace: Option<Arc<Namespace>>,
    runtime_class: Option<Arc<RuntimeClass>>,
    /// What the scheduler sets aside for each pod.
    pub requests: Resources,
    pub priority: Priority,
    /// The known volumes that all of its pods mount, or that a StorageClass will make for them.
    pub volumes: Vec<Arc<Volume>>,
    /// Those of a StatefulSet's single pods, by ordinal.
    pub own_volumes: BTreeMap<usize, Vec<Arc<Volume>>>,
    /// Whether it has claims, and the volume of each is known.
    pub knows_claims: bool,
    /// The claims that all of its pods mount, and that are known to attach to only one node.
    pub single_node_claims: Vec<String>,
}

impl Admission {
    /// Each object is looked for in `known`, from first to last.
    pub fn new(workload: &Workload, known: &[&Surroundings]) -> Self {
        let (needs, namespace) = (&workload.needs, workload.namespace());
        let runtime_class =
            known.iter().find_map(|it| it.runtime_classes.get(needs.runtime_class.as_deref()?));
        let defaults = known.iter().find_map(|it| it.default_requests(namespace));
        let mut requests = needs.resources.total(defaults.unwrap_or(&Resources::default()));
        runtime_class.inspect(|class| requests.add(&class.overhead));
        let priority = match needs.priority_class.as_deref() {
            Some(name) => (known.iter().find_map(|it| it.priorities.get(name).copied()))
                .or_else(|| SYSTEM_PRIORITIES.iter().find(|it| it.0 == name).map(|it| it.1.into())),
            None => known.iter().find_map(|it| it.default_priority),
        };

        let volume = |claim: &str| {
            let name = known.iter().find_map(|it| it.volume_name(namespace, claim))?;
            known.iter().find_map(|it| it.volume(name)).cloned()
        };
        let mut volumes: Vec<_> = needs.claims.iter().filter_map(|claim| volume(claim)).collect();
        let ordinals =
            if needs.claim_templates.is_empty() { 0 } else { workload.pods(&workload.spec).min };
        let of_pod = |ordinal| {
            let claim = |template| format!("{template}-{}-{ordinal}", workload.id.name);
            let own: Vec<_> =
                needs.claim_templates.iter().filter_map(|it| volume(&claim(it))).collect();
            (!own.is_empty()).then_some((ordinal, own))
        };
        let own_volumes: BTreeMap<_, _> =
            (0..ordinals.min(MOST_ORDINALS)).filter_map(of_pod).collect();
        let found = volumes.len() + own_volumes.values().map(Vec::len).sum::<usize>();
        let class_of =
            |claim: &String| known.iter().find_map(|it| it.class_of_unbound(namespace, claim));
        let of_templates = needs.template_classes.iter().filter(|_| own_volumes.is_empty());
        let classes =
            needs.claims.iter().filter_map(class_of).chain(of_templates.map(String::as_str));
        let to_be_made =
            classes.filter_map(|class| known.iter().find_map(|it| it.new_volume(class)));
        volumes.extend(to_be_made.filter(|_| found == 0).cloned());
        let is_for_one_node = |claim: &&String| {
            known
                .iter()
                .find_map(|it| it.claim(namespace, claim))
                .is_some_and(Claim::is_for_one_node)
        };
        Self {
            single_node_claims: needs.claims.iter().filter(is_for_one_node).cloned().collect(),
            namespace: known.iter().find_map(|it| it.namespaces.get(namespace?)).cloned(),
            runtime_class: runtime_class.cloned(),
            requests,
            priority: priority.unwrap_or_default(),
            volumes,
            own_volumes,
            knows_claims: found > 0
                && found == needs.claims.len() + ordinals * needs.claim_templates.len(),
        }
    }

    /// Of a pod that is admitted already, so that its own spec says what it requests and selects.
    pub fn of_pod(
        workload: &Workload,
        known: &Surroundings,
        overhead: &Resources,
        priority: i32,
    ) -> Self {
        let mut requests = workload.needs.resources.total(&Resources::default());
        requests.add(overhead);
        let labelled = |it: Arc<Namespace>| {
            Namespace { labels: it.labels.clone(), ..Namespace::default() }.into()
        };
        let anew = Self::new(workload, &[known]);
        let namespace =
            anew.namespace.map(|it| if it.node_selector.is_empty() { it } else { labelled(it) });
        Self { namespace, runtime_class: None, requests, priority: priority.into(), ..anew }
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
        if let Some(given) = self.given.as_ref().filter(|given| given.changes_pods()) {
            given.add_to(pod.to_mut());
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
