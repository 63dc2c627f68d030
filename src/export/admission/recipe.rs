//! What a role adds to a pod that has no placement of its own.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::cluster::{Cluster, NodeSet, and, minus};
use crate::k8s::well_known::{ARCH, OS, WINDOWS_BUILD};
use crate::k8s::{NodeTerm, PodSpec, Requirement, Toleration};
use crate::plan::Context;
use crate::policy::{CONTROLLER, WORKER};
use crate::roles::Role;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recipe {
    select: BTreeMap<String, String>,
    defaults: Vec<DefaultEntry>,
    terms: Vec<NodeTerm>,
    tolerations: Vec<Toleration>,
    /// Whether a pod that selects Linux has a node too.
    has_linux: bool,
}

/// An entry of `defaultNodeSelector`.
#[derive(Serialize)]
struct DefaultEntry {
    key: String,
    value: String,
    /// A pod that says anything of one of these labels does not get the entry.
    unless: Vec<String>,
}

impl Recipe {
    /// `None` if the inventory shows no node on which such a pod could run, or its pin would take too
    /// many terms.
    pub fn of(cx: &Context<'_>, role: &Role) -> Option<Self> {
        let mut pod = PodSpec { node_selector: role.pin.labels.clone(), ..PodSpec::default() };
        role.pin.add_affinity(&mut pod, |_| true).then_some(())?;
        pod.tolerations = role.tolerations.missing_from(&pod);
        let defaults = cx.settings.policy.default_node_selector().map(DefaultEntry::new);
        let is_open = |entry: &DefaultEntry| {
            pod.node_requirements().all(|own| !entry.unless.contains(&own.key))
        };
        let defaults = Vec::from_iter(defaults.filter(is_open));

        let refuses_linux =
            |own: Requirement| OS.contains(&own.key.as_str()) && !own.admits(Some("linux"));
        let mut has_linux = !pod.node_requirements().any(refuses_linux);
        if let Some(cluster) = cx.cluster.as_ref().filter(|_| !role.is_elastic()) {
            let entries = defaults.iter().map(|it| Requirement::equals(&it.key, &it.value));
            let nodes = and(usable(cx, cluster, role, &pod), &cluster.matching(&entries.collect()));
            if nodes.is_clear() {
                return None;
            }
            let others = Requirement::equals(OS[0], "linux").negation();
            let others =
                and(cluster.meeting(&others[0]), &cluster.meeting(&Requirement::exists(OS[0])));
            has_linux &= !nodes.is_subset(&others);
        }
        Some(Self {
            select: pod.node_selector.into_iter().collect(),
            defaults,
            terms: pod.node_terms,
            tolerations: pod.tolerations,
            has_linux,
        })
    }

    pub fn is_empty(&self) -> bool {
        let Self { select, defaults, terms, tolerations, .. } = self;
        select.is_empty() && defaults.is_empty() && terms.is_empty() && tolerations.is_empty()
    }
}

impl DefaultEntry {
    fn new((key, value): (&str, &str)) -> Self {
        let unless = match key {
            _ if OS.contains(&key) => [&OS[..], &[WINDOWS_BUILD]].concat(),
            _ if ARCH.contains(&key) => ARCH.to_vec(),
            _ => vec![key],
        };
        let unless = unless.into_iter().map(str::to_owned).collect();
        Self { key: key.to_owned(), value: value.to_owned(), unless }
    }
}

/// The role's nodes whose taints `pod` tolerates.
fn usable(cx: &Context<'_>, cluster: &Cluster<'_>, role: &Role, pod: &PodSpec) -> NodeSet {
    let own = cluster.open(role.nodes.as_ref().unwrap_or(&cluster.all()));
    let repelling = cluster.taints().filter(|(taint, _)| {
        taint.repels() && !pod.tolerations.iter().any(|toleration| toleration.tolerates(taint))
    });
    let nodes = repelling.fold(own, |nodes, (_, tainted)| minus(nodes, tainted));
    // As in placement, applications are not pushed from the infra nodes onto the control plane.
    let control_plane = cx.roles.get(CONTROLLER).and_then(|role| role.nodes.as_ref());
    let is_pushed = role.name == WORKER && !role.avoids.is_empty();
    if is_pushed && control_plane.is_some_and(|them| nodes.is_subset(them)) {
        return cluster.none();
    }
    nodes
}
