//! What every step may consult: the settings, the stream, the roles and the nodes.

use std::collections::BTreeSet;

use crate::fit::{Cluster, NodeSet};
use crate::k8s::{Labels, PodSpec, PodTerm};
use crate::roles::Roles;
use crate::settings::Settings;
use crate::workload::{Catalog, PodIndex, Workload};

pub struct Context<'a> {
    pub settings: &'a Settings,
    pub catalog: &'a Catalog,
    /// `None` without an inventory.
    pub cluster: Option<Cluster<'a>>,
    pub roles: Roles,
    pub index: PodIndex<'a>,
}

impl<'a> Context<'a> {
    pub fn new(settings: &'a Settings, catalog: &'a Catalog) -> Self {
        let registry = settings.variables().and_then(|given| given.registry_selector.as_ref());
        let given = settings.selectors.values().chain(registry).map(|given| &given.value);
        let cluster = settings.inventory.as_ref().map(|nodes| Cluster::new(nodes).trusting(given));
        let roles = Roles::new(settings, cluster.as_ref());
        Self { settings, catalog, cluster, roles, index: PodIndex::new(&catalog.workloads) }
    }

    pub fn namespace_selector(&self, workload: &Workload) -> &'a Labels {
        static EMPTY: Labels = Labels::new();
        self.catalog.namespace_of(workload).map_or(&EMPTY, |namespace| &namespace.node_selector)
    }

    pub fn eligible(&self, workload: &Workload, pod: &PodSpec) -> Option<NodeSet> {
        Some(self.cluster.as_ref()?.eligible(pod, self.namespace_selector(workload)))
    }

    /// The node labels that a pod's hard rules need, and that the inventory does not show.
    pub fn unknown_labels(&self, pod: &PodSpec) -> Vec<String> {
        let Some(cluster) = &self.cluster else { return Vec::new() };
        let terms = pod.affinity.iter().chain(&pod.anti_affinity).map(|term| &term.topology_key);
        let hard = pod.constraints.iter().filter(|c| c.is_hard()).map(|c| &c.topology_key);
        let keys = pod.node_requirements().map(|r| r.key).chain(terms.chain(hard).cloned());
        let unknown: BTreeSet<_> = keys.filter(|key| cluster.is_unknown(key)).collect();
        unknown.into_iter().collect()
    }

    /// Whether the eligible nodes are known for sure, so that they may be counted.
    pub fn is_certain(&self, workload: &Workload, pod: &PodSpec) -> bool {
        self.cluster.is_some()
            && !workload.selects_by_parameter(pod)
            && self.unknown_labels(pod).is_empty()
    }

    /// The workloads whose pods a term of `owner`'s may select, ascending.
    pub fn selected_by(&self, owner: &Workload, term: &PodTerm) -> Vec<usize> {
        let Some(selector) = term.selector_for(&owner.pod_labels) else { return Vec::new() };
        // The labels of namespaces are mostly unknown, so a selector on them may mean any.
        let namespaces: Vec<_> = match (&term.namespace_selector, term.namespaces.as_slice()) {
            (Some(_), _) => vec![None],
            (None, []) => vec![owner.namespace()],
            (None, named) => named.iter().map(|name| Some(name.as_str())).collect(),
        };
        let select = |namespace| self.index.select(namespace, &selector);
        let mut found: Vec<_> = namespaces.into_iter().flat_map(select).collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}

impl Workload {
    /// Whether a term of its own selects its own pods.
    pub(super) fn is_selected_by(&self, term: &PodTerm) -> bool {
        let named = |own: &str| term.namespaces.iter().any(|name| name == own);
        let in_scope = term.is_for_own_namespace()
            || term.namespace_selector.is_some()
            || self.namespace().is_none_or(named);
        in_scope && term.selector_for(&self.pod_labels).is_some_and(|s| s.matches(&self.pod_labels))
    }

    /// Whether a term of its own selects nothing but the pods of one of its revisions.
    pub(super) fn scopes_to_revision(&self, term: &PodTerm) -> bool {
        let keys = &term.match_label_keys;
        self.revision_label.is_some_and(|label| keys.iter().any(|key| key == label))
    }
}
