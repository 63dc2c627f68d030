//! Makes each role from the settings and the nodes.

use super::pin::Pin;
use super::role::Role;
use super::selectors;
use super::tolerations::{OpenNodes, Tolerations};
use crate::cluster::{Cluster, NodeSet};
use crate::finding::Sourced;
use crate::k8s::Selector;
use crate::policy::{AGENT, CONTROLLER, INFRA, ROUTER, RoleSpec, WORKER};
use crate::settings::Settings;

pub struct Builder<'a> {
    pub settings: &'a Settings,
    pub cluster: Option<&'a Cluster<'a>>,
}

impl Builder<'_> {
    /// `own` is the selector that the user gave for this very role.
    pub fn role(&self, name: &str, own: Option<&Sourced<Selector>>) -> Role {
        let mut elastic = self.elastic(name);
        if name == ROUTER && own.is_none() {
            elastic = elastic.or(self.elastic(INFRA));
        }
        if elastic != Some(true) {
            return Role { elastic, ..self.on_todays_nodes(name, own) };
        }
        // Its nodes come and go, and nothing that is written may change with them.
        let role = self.without_nodes().on_todays_nodes(name, own);
        Role { elastic, nodes: self.nodes(&role.selectors), ..role }
    }

    /// It stays off the nodes of each dedicated role among `others`.
    pub fn worker(&self, others: &[Role]) -> Role {
        let mut worker = self.role(WORKER, self.settings.selectors.get(WORKER));
        for role in others.iter().filter(|role| role.dedicated) {
            if role.is_elastic() || !role.has_no_nodes() {
                self.avoid(&mut worker, role);
            }
        }
        worker.pin.exact_labels = self.exact_labels(&worker.selectors, worker.fixed_nodes());
        worker
    }

    pub fn agent(&self) -> Role {
        let tolerations = Tolerations::of_agent(self.settings);
        Role { tolerations, ..self.without_nodes().on_todays_nodes(AGENT, None) }
    }

    fn on_todays_nodes(&self, name: &str, own: Option<&Sourced<Selector>>) -> Role {
        let inherited = self.settings.selectors.get(INFRA).filter(|_| name == ROUTER);
        let given = own.or(inherited);
        let selectors = match given {
            Some(given) => vec![given.value.clone()],
            None => self.default_selectors(name),
        };
        let nodes = self.nodes(&selectors);

        let exact_labels = self.exact_labels(&selectors, nodes.as_ref());
        // A default selector only asks that a label exist. A `nodeSelector` needs the nodes' value.
        let mut pin = match &exact_labels {
            Some(exact) if given.is_none() && selectors.len() == 1 => Pin::to_labels(exact.clone()),
            _ => Pin::to_selectors(&selectors),
        };
        pin.exact_labels = exact_labels;

        let open =
            self.cluster.zip(nodes.as_ref()).and_then(|(all, own)| OpenNodes::among(all, own));
        let spec = self.settings.policy.roles.get(name);
        Role {
            name: name.to_owned(),
            selectors,
            source: given.map(|given| given.source.clone()),
            has_own_selector: own.is_some(),
            dedicated: spec.and_then(RoleSpec::dedicated).unwrap_or(name == INFRA),
            elastic: None,
            nodes,
            avoids: Vec::new(),
            pin,
            tolerations: Tolerations::of_role(self.settings, name, open.as_ref()),
        }
    }

    fn avoid(&self, worker: &mut Role, role: &Role) {
        worker.avoids.push(role.name.clone());
        if let (Some(own), Some(dedicated)) = (&mut worker.nodes, &role.nodes) {
            own.difference_with(dedicated);
        }
        // Today's nodes do not show what tells the future nodes of an elastic role apart.
        let cluster = self.cluster.filter(|_| !role.is_elastic());
        for selector in &role.selectors {
            let equivalent = cluster.and_then(|it| selectors::equivalent_requirement(it, selector));
            worker.pin.avoid(selector, equivalent);
        }
    }

    fn default_selectors(&self, name: &str) -> Vec<Selector> {
        let installer = self.settings.inventory.as_ref().and_then(|inventory| inventory.installer);
        let all = match installer.and_then(|installer| installer.controller_selector()) {
            Some(selector) if name == CONTROLLER => vec![selector],
            _ => selectors::default_for(name),
        };
        let may_be_either = name == CONTROLLER
            && installer.is_some()
            && self.settings.variables().is_some_and(|it| it.may_have_master_label);
        match self.cluster.filter(|_| !may_be_either) {
            Some(cluster) => selectors::in_use(cluster, all),
            None => all,
        }
    }

    fn without_nodes(&self) -> Self {
        Self { cluster: None, ..*self }
    }

    fn elastic(&self, name: &str) -> Option<bool> {
        self.settings.policy.roles.get(name)?.elastic()
    }

    fn nodes(&self, selectors: &[Selector]) -> Option<NodeSet> {
        Some(selectors::nodes(self.cluster?, selectors))
    }

    fn exact_labels(
        &self,
        of: &[Selector],
        nodes: Option<&NodeSet>,
    ) -> Option<Vec<(String, String)>> {
        selectors::exact_labels(self.cluster?, of, nodes?)
    }
}
