//! Works out what the API server will add to a workload's pods.

use std::sync::Arc;

use super::claims::Claims;
use super::surroundings::Surroundings;
use crate::k8s::Resources;
use crate::workload::{Admission, Namespace, Priority, Quota, Workload};

/// The two classes that every cluster has.
const SYSTEM_PRIORITIES: [(&str, i32); 2] =
    [("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)];

/// `known` has a release's own objects, and then the cluster's if there is one. The release's come
/// first, since they are about to replace the others.
pub fn of_template(workload: &Workload, known: &[&Surroundings]) -> Admission {
    let (needs, namespace) = (&workload.needs, workload.namespace());
    let runtime_class =
        known.iter().find_map(|it| it.runtime_classes.get(needs.runtime_class.as_deref()?));
    let defaults = known.iter().find_map(|it| it.default_requests(namespace));
    let none = Resources::default();
    let defaults = defaults.unwrap_or(&none);
    let mut requests = needs.resources.total(defaults);
    if let Some(class) = runtime_class {
        requests.add(&class.overhead);
    }
    Admission {
        namespace: known.iter().find_map(|it| it.namespaces.get(namespace?)).cloned(),
        runtime_class: runtime_class.cloned(),
        requests,
        unsized_containers: needs.resources.unsized_containers(defaults),
        priority: priority(known, needs.priority_class.as_deref()).unwrap_or_default(),
        quotas: quotas(known, namespace),
        ..claims(workload, known).admit(workload)
    }
}

pub fn claims<'a>(workload: &'a Workload, known: &[&'a Surroundings]) -> Claims<'a> {
    Claims {
        known: known.iter().map(|it| &it.storage).collect(),
        namespace: workload.namespace(),
        sees_cluster: known.len() > 1,
    }
}

/// Of a pod that is admitted already, so that its own spec says what it requests and selects.
pub fn of_pod(
    workload: &Workload,
    known: &Surroundings,
    overhead: &Resources,
    priority: i32,
) -> Admission {
    let mut requests = workload.needs.resources.total(&Resources::default());
    requests.add(overhead);
    let anew = of_template(workload, &[known]);
    let namespace = anew.namespace.map(without_node_selector);
    Admission { namespace, runtime_class: None, requests, priority: priority.into(), ..anew }
}

fn without_node_selector(namespace: Arc<Namespace>) -> Arc<Namespace> {
    if namespace.node_selector.is_empty() {
        return namespace;
    }
    Arc::new(Namespace { labels: namespace.labels.clone(), ..Namespace::default() })
}

fn priority(known: &[&Surroundings], class: Option<&str>) -> Option<Priority> {
    let Some(class) = class else {
        return known.iter().find_map(|it| it.default_priority);
    };
    if let Some(priority) = known.iter().find_map(|it| it.priorities.get(class)) {
        return Some(*priority);
    }
    let (_, value) = SYSTEM_PRIORITIES.into_iter().find(|(name, _)| *name == class)?;
    Some(value.into())
}

fn quotas(known: &[&Surroundings], namespace: Option<&str>) -> Vec<Arc<Quota>> {
    let mut all: Vec<Arc<Quota>> = Vec::new();
    for quota in known.iter().flat_map(|it| it.quotas(namespace)) {
        if all.iter().all(|earlier| earlier.name != quota.name) {
            all.push(Arc::clone(quota));
        }
    }
    all
}
