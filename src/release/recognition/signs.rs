//! What a workload's structure shows of its work, whatever product it is.

use std::cell::OnceCell;

use crate::catalog::{Class, Life};
use crate::release::access::{AccessIndex, Rights};
use crate::release::draft::Draft;
use crate::release::related::{Service, WEB_PORTS};
use crate::workload::{Evidence, Identity, Recognition, Workload, may_be_same};

pub struct Signs<'a> {
    services: &'a [&'a (Identity, Service)],
    read_access: &'a dyn Fn() -> AccessIndex,
    /// Read on first use, since a chart of the catalogue seldom needs its roles parsed.
    access: OnceCell<AccessIndex>,
}

impl<'a> Signs<'a> {
    pub fn new(
        services: &'a [&'a (Identity, Service)],
        read_access: &'a dyn Fn() -> AccessIndex,
    ) -> Self {
        Self { services, read_access, access: OnceCell::new() }
    }

    /// What it is, whatever else its release holds.
    pub(super) fn certain(&self, draft: &Draft, life: Life) -> Option<Recognition> {
        if life == Life::Task {
            return None;
        }
        let (class, evidence) = if self.takes_web_traffic(draft) && self.routes(draft) {
            (Class::Router, Evidence::Ingresses)
        } else if let Some(&backs) = draft.workload.links.backs.first() {
            (Class::Platform, Evidence::Backs(backs))
        } else if life == Life::PerNode && uses_its_host(&draft.workload) {
            (Class::Agent, Evidence::Host)
        } else if self.rights(draft).operates {
            (Class::Platform, Evidence::Operator)
        } else {
            return None;
        };
        Some(Recognition { class: class.for_life(life), evidence })
    }

    pub(super) fn operates(&self, draft: &Draft) -> bool {
        self.rights(draft).operates || !draft.workload.links.backs.is_empty()
    }

    pub(super) fn routes(&self, draft: &Draft) -> bool {
        self.rights(draft).routes
    }

    pub(super) fn has_class(&self, release: Option<&str>) -> bool {
        self.access().has_class(release)
    }

    /// Not for what keeps state or has users outside: a database lists nodes to find its peers, and
    /// a build server has rights to deploy.
    pub(super) fn reaches_cluster(&self, draft: &Draft) -> bool {
        let workload = &draft.workload;
        let keeps_state = workload.has_volumes || workload.id.kind == "StatefulSet";
        !keeps_state && !self.takes_web_traffic(draft) && self.rights(draft).reaches
    }

    pub(super) fn takes_web_traffic(&self, draft: &Draft) -> bool {
        draft.workload.links.has_outer_web_service || has_web_port(&draft.workload)
    }

    pub(super) fn is_only_behind_ingress(&self, Draft { workload, .. }: &Draft) -> bool {
        let own = self.services.iter().filter(|(id, service)| {
            may_be_same(id.namespace.as_deref(), workload.namespace())
                && service.selector.matches(&workload.pod_labels)
        });
        workload.spec.pod.host_ports().next().is_none()
            && own.clone().all(|(_, service)| !service.is_outer)
            && own.into_iter().any(|(id, _)| self.access().is_behind_ingress(id))
    }

    fn rights(&self, draft: &Draft) -> Rights {
        let account = draft.service_account.as_deref().unwrap_or("default");
        self.access().rights(draft.workload.namespace(), account)
    }

    fn access(&self) -> &AccessIndex {
        self.access.get_or_init(self.read_access)
    }
}

/// One that only serves the web from its nodes is an application, and would take the routers' ports.
fn uses_its_host(workload: &Workload) -> bool {
    let pod = &workload.spec.pod;
    let has_address = pod.host_network || pod.host_ports().next().is_some();
    let is_node_local =
        workload.links.node_bound_service.is_some() && !workload.links.has_outer_web_service;
    (workload.needs.has_host_path || workload.needs.has_host_pid || has_address || is_node_local)
        && !has_web_port(workload)
}

fn has_web_port(workload: &Workload) -> bool {
    workload.spec.pod.host_ports().any(|port| WEB_PORTS.contains(&port.number))
}
