//! The tolerations that let a pod in past the taints of a role's nodes.

use crate::cluster::{Cluster, NodeSet};
use crate::k8s::well_known::{self, CONTROL_PLANE, MASTER};
use crate::k8s::{Effect, PodSpec, Requirement, Taint, Toleration};
use crate::policy::{CONTROLLER, INFRA, ROUTER, WORKER};
use crate::settings::Settings;

#[derive(Clone, Debug, Default)]
pub struct Tolerations(Vec<Wanted>);

#[derive(Clone, Debug)]
struct Wanted {
    toleration: Toleration,
    /// The taints that it is there for. Empty for one that the policy lists.
    taints: Vec<Taint>,
}

impl Tolerations {
    /// The role's well-known ones, those that the policy lists, and one for each taint that all of
    /// its nodes have.
    pub(super) fn of_role(settings: &Settings, name: &str, nodes: Option<&OpenNodes<'_>>) -> Self {
        let mut all = Vec::new();
        for key in well_known_keys(name, nodes) {
            let toleration = Toleration::exists(key, Effect::NoSchedule);
            let present = nodes.into_iter().flat_map(OpenNodes::taints_on_some);
            let mut taints = Vec::from_iter(present.filter(|it| toleration.tolerates(it)).cloned());
            taints.push(Taint::no_schedule(key));
            all.push(Wanted { toleration, taints });
        }
        all.extend(listed(settings, name));
        // The router's default nodes are infra's, so what lets a pod in there applies too.
        if name == ROUTER && !settings.selectors.contains_key(ROUTER) {
            all.extend(listed(settings, INFRA));
        }
        if let Some(nodes) = nodes.filter(|_| name != WORKER) {
            // A taint that keeps no pod off needs no toleration, and may be gone tomorrow.
            for taint in nodes.taints_on_all().filter(|taint| taint.repels()) {
                all.push(Wanted {
                    toleration: Toleration::only(taint),
                    taints: vec![taint.clone()],
                });
            }
        }
        Self(all)
    }

    /// Those of every role but the controller. No taint counts that only the nodes show, so that a
    /// new pool restarts no agent.
    pub(super) fn of_agent(settings: &Settings) -> Self {
        let followed = settings.policy.role_names().filter(|name| *name != CONTROLLER);
        Self(followed.flat_map(|name| Self::of_role(settings, name, None).0).collect())
    }

    /// Whether the user's policy asks for this one.
    pub fn lists(&self, toleration: &Toleration) -> bool {
        self.0.iter().any(|it| it.taints.is_empty() && it.toleration == *toleration)
    }

    /// Those that `pod` lacks.
    pub fn missing_from(&self, pod: &PodSpec) -> Vec<Toleration> {
        let mut all = pod.tolerations.clone();
        for wanted in &self.0 {
            if !wanted.is_met_by(&all) {
                all.push(wanted.toleration.clone());
            }
        }
        all.split_off(pod.tolerations.len())
    }
}

impl Wanted {
    fn is_met_by(&self, tolerations: &[Toleration]) -> bool {
        if tolerations.iter().any(|own| own.covers(&self.toleration)) {
            return true;
        }
        !self.taints.is_empty()
            && self.taints.iter().all(|taint| tolerations.iter().any(|own| own.tolerates(taint)))
    }
}

/// Those of a role's nodes that are not closed to pods for good. There is at least one.
pub(super) struct OpenNodes<'a> {
    cluster: &'a Cluster<'a>,
    nodes: NodeSet,
}

impl<'a> OpenNodes<'a> {
    pub fn among(cluster: &'a Cluster<'a>, nodes: &NodeSet) -> Option<Self> {
        let nodes = cluster.open(nodes);
        (!nodes.is_clear()).then_some(Self { cluster, nodes })
    }

    fn taints_on_some(&self) -> impl Iterator<Item = &Taint> {
        self.cluster.taints().filter(|(_, with)| !self.nodes.is_disjoint(with)).map(|it| it.0)
    }

    fn taints_on_all(&self) -> impl Iterator<Item = &Taint> {
        self.cluster.taints().filter(|(_, with)| self.nodes.is_subset(with)).map(|it| it.0)
    }

    /// Whether one of them has this key, as a label or as a taint.
    fn carry(&self, key: &str) -> bool {
        !self.nodes.is_disjoint(&self.cluster.meeting(&Requirement::exists(key)))
            || self.taints_on_some().any(|taint| taint.key == key)
    }
}

fn well_known_keys(role: &str, nodes: Option<&OpenNodes<'_>>) -> Vec<&'static str> {
    match role {
        CONTROLLER => {
            let both = [CONTROL_PLANE, MASTER].into_iter();
            both.filter(|key| nodes.is_none_or(|nodes| nodes.carry(key))).collect()
        }
        INFRA | ROUTER => vec![well_known::INFRA],
        _ => Vec::new(),
    }
}

fn listed(settings: &Settings, role: &str) -> impl Iterator<Item = Wanted> {
    let tolerations = settings.policy.roles.get(role).into_iter().flat_map(|it| it.tolerations());
    tolerations.map(|toleration| Wanted { toleration, taints: Vec::new() })
}
