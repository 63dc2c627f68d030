//! Links workloads to what reaches them through a Service: load balancers, and the API server.

use super::directory::Directory;
use super::draft::Draft;
use super::index::PodIndex;
use super::related::{Caller, Service, ServiceRef};
use crate::policy::Backs;
use crate::workload::Identity;

pub fn link(
    services: &[&(Identity, Service)],
    callers: &[&(Identity, Caller)],
    drafts: &mut [Draft],
) {
    // Most streams have neither, and are spared the index.
    if callers.is_empty() && !services.iter().any(|(_, service)| service.reaches_nodes()) {
        return;
    }
    let index = PodIndex::new(drafts.iter().map(|draft| &draft.workload));
    let (backends, reached) = (backends(services, callers, &index), reached(services, &index));
    for (at, backs, called) in backends {
        let links = &mut drafts[at].workload.links;
        links.backs.push(backs);
        links.fails_closed |= called.fails_closed;
    }
    for (at, (id, service)) in reached {
        let links = &mut drafts[at].workload.links;
        links.has_outer_web_service |= service.is_outer_web;
        if service.is_node_bound {
            links.node_bound_service.get_or_insert_with(|| id.to_string().into());
        }
        if service.is_local_balancer {
            links.local_balancer.get_or_insert_with(|| id.to_string());
        }
    }
}

impl Service {
    fn reaches_nodes(&self) -> bool {
        self.is_node_bound || self.is_outer_web
    }
}

/// The position of each workload that the API server calls, what for, and by which reference.
fn backends<'c>(
    services: &[&(Identity, Service)],
    callers: &[&'c (Identity, Caller)],
    index: &PodIndex<'_>,
) -> Vec<(usize, Backs, &'c ServiceRef)> {
    let mut by_name = Directory::new();
    for (id, service) in services {
        by_name.insert(&id.kind, &id.name, id.namespace.as_deref(), (id, service));
    }
    let mut backends = Vec::new();
    for &(_, caller) in callers {
        for called in &caller.services {
            for (id, service) in by_name.find("Service", &called.name, called.namespace.as_deref())
            {
                let namespace = id.namespace.as_deref().or(called.namespace.as_deref());
                let selected = index.select(namespace, &service.selector);
                backends.extend(selected.into_iter().map(|at| (at, caller.backs, called)));
            }
        }
    }
    backends
}

/// The position of each workload that a Service's clients reach through nodes, and that Service.
fn reached<'s>(
    services: &[&'s (Identity, Service)],
    index: &PodIndex<'_>,
) -> Vec<(usize, &'s (Identity, Service))> {
    let mut found = Vec::new();
    for &entry @ (id, service) in services {
        if service.reaches_nodes() {
            let selected = index.matching(id.namespace.as_deref(), &service.selector);
            found.extend(selected.map(|at| (at, entry)));
        }
    }
    found
}
