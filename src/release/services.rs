//! Links workloads to what reaches them through a Service: load balancers, and the API server.

use super::directory::Directory;
use super::draft::Draft;
use super::index::PodIndex;
use super::related::{Caller, Service};
use crate::policy::Backs;
use crate::workload::Identity;

pub fn link(
    services: &[(Identity, Service)],
    callers: &[(Identity, Caller)],
    drafts: &mut [Draft],
) {
    // Most streams have neither, and are spared the index.
    if callers.is_empty() && !services.iter().any(|(_, service)| service.is_local_balancer) {
        return;
    }
    let index = PodIndex::new(drafts.iter().map(|draft| &draft.workload));
    let (backends, balanced) = (backends(services, callers, &index), balanced(services, &index));
    for (at, backs) in backends {
        drafts[at].workload.links.backs.push(backs);
    }
    for (at, service) in balanced {
        drafts[at].workload.links.local_balancer.get_or_insert_with(|| service.to_string());
    }
}

/// The position of each workload that the API server calls, and what it calls it for.
fn backends(
    services: &[(Identity, Service)],
    callers: &[(Identity, Caller)],
    index: &PodIndex<'_>,
) -> Vec<(usize, Backs)> {
    let mut by_name = Directory::new();
    for (id, service) in services {
        by_name.insert(&id.kind, &id.name, id.namespace.as_deref(), (id, service));
    }
    let mut backends = Vec::new();
    for (_, caller) in callers {
        for called in &caller.services {
            for (id, service) in by_name.find("Service", &called.name, called.namespace.as_deref())
            {
                let namespace = id.namespace.as_deref().or(called.namespace.as_deref());
                let selected = index.select(namespace, &service.selector);
                backends.extend(selected.into_iter().map(|at| (at, caller.backs)));
            }
        }
    }
    backends
}

/// The position of each workload behind a load balancer with local traffic, and that Service.
fn balanced<'s>(
    services: &'s [(Identity, Service)],
    index: &PodIndex<'_>,
) -> Vec<(usize, &'s Identity)> {
    let mut balanced = Vec::new();
    for (id, service) in services {
        if service.is_local_balancer {
            let selected = index.matching(id.namespace.as_deref(), &service.selector);
            balanced.extend(selected.map(|at| (at, id)));
        }
    }
    balanced
}
