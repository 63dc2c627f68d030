//! Each role's nodes, and what pins a pod to them and lets it in.

mod build;
mod describe;
mod pin;
mod role;
mod selectors;
#[cfg(test)]
mod tests;
mod tolerations;

pub use pin::{Alternatives, MAX_TERMS, Pin};
pub use role::Role;

use crate::cluster::{Cluster, NodeSet};
use crate::policy::{AGENT, CONTROLLER, INFRA, NONE, ROUTER, WORKER};
use crate::settings::Settings;
use build::Builder;

pub struct Roles {
    all: Vec<Role>,
    /// Infra, on the inventory's registry selector.
    pub registry: Option<Role>,
}

impl Roles {
    pub fn new(settings: &Settings, cluster: Option<&Cluster<'_>>) -> Self {
        let builder = Builder { settings, cluster };
        // A worker's terms come in the order of the roles, so another order would restart pods.
        let fixed = [CONTROLLER, INFRA, ROUTER, NONE];
        let given = settings.selectors.keys().map(String::as_str);
        let own = given.filter(|name| *name != WORKER && !fixed.contains(name));
        let mut all = Vec::new();
        for name in fixed.into_iter().chain(own) {
            all.push(builder.role(name, settings.selectors.get(name)));
        }
        // The worker is listed after the router.
        all.insert(fixed.len() - 1, builder.worker(&all));
        if !settings.selectors.contains_key(AGENT) {
            all.push(builder.agent());
        }
        let registry = settings.variables().and_then(|given| given.registry_selector.as_ref());
        Self { all, registry: registry.map(|selector| builder.role(INFRA, Some(selector))) }
    }

    pub fn get(&self, name: &str) -> Option<&Role> {
        self.all.iter().find(|role| role.name == name)
    }

    /// The names of the roles that a node is for.
    pub fn of_node(&self, node: usize) -> impl Iterator<Item = &str> {
        self.iter().filter(move |role| role.has_node(node)).map(|role| role.name.as_str())
    }

    /// Each set of nodes that some role has, with all the roles that have just those.
    pub fn by_nodes(&self) -> Vec<(&NodeSet, Vec<&Role>)> {
        let mut all: Vec<(&NodeSet, Vec<&Role>)> = Vec::new();
        for role in self.iter() {
            let Some(nodes) = role.nodes.as_ref().filter(|it| !it.is_clear()) else { continue };
            match all.iter_mut().find(|(others, _)| *others == nodes) {
                Some((_, roles)) => roles.push(role),
                None => all.push((nodes, vec![role])),
            }
        }
        all
    }

    /// All but `none`.
    pub fn iter(&self) -> impl Iterator<Item = &Role> {
        self.all.iter().filter(|role| role.name != NONE)
    }
}
