//! What every step may consult: the settings, the stream, the roles and the nodes.

use std::collections::BTreeSet;

use super::earlier::Earlier;
use crate::cluster::{Cluster, Installed, NodeSet, Snapshot};
use crate::inventory::Inventory;
use crate::k8s::PodSpec;
use crate::release::{PodIndex, Release};
use crate::roles::Roles;
use crate::schedule::Pod;
use crate::settings::Settings;
use crate::workload::Workload;

pub struct Context<'a> {
    pub settings: &'a Settings,
    pub release: &'a Release,
    pub inventory: Option<&'a Inventory>,
    /// The inventory's nodes, indexed.
    pub cluster: Option<Cluster<'a>>,
    /// What the inputs show beyond the nodes, with or without the pods.
    pub any_snapshot: Option<&'a Snapshot>,
    pub roles: Roles,
    pub index: PodIndex<'a>,
    /// For each workload, what the inputs show to be installed of it.
    pub(super) installed: Vec<Option<Installed<'a>>>,
    /// For each of those that are installed, what podplace wrote into it.
    pub(super) earlier: Vec<Option<Box<Earlier>>>,
}

impl<'a> Context<'a> {
    pub fn new(settings: &'a Settings, release: &'a Release) -> Self {
        Self::on(settings.inventory.as_ref(), settings.snapshot.as_ref(), settings, release)
    }

    /// For a cluster other than that of the settings: as it will be, or as it could be.
    pub fn on(
        inventory: Option<&'a Inventory>,
        snapshot: Option<&'a Snapshot>,
        settings: &'a Settings,
        release: &'a Release,
    ) -> Self {
        let registry = settings.variables().and_then(|given| given.registry_selector.as_ref());
        let given = settings.selectors.values().chain(registry).map(|given| &given.value);
        let cluster = inventory.map(|nodes| Cluster::new(nodes).trusting(given));
        let roles = Roles::new(settings, cluster.as_ref());
        let (mut installed, mut earlier) = (Vec::new(), Vec::new());
        for workload in &release.workloads {
            let own = snapshot.and_then(|snapshot| snapshot.installed(workload));
            earlier.push(
                own.as_ref().map(|it| Earlier::of(&roles, cluster.as_ref(), workload, it).into()),
            );
            installed.push(own);
        }
        let (any_snapshot, index) = (snapshot, release.index());
        Self {
            settings,
            release,
            inventory,
            cluster,
            any_snapshot,
            roles,
            index,
            installed,
            earlier,
        }
    }

    /// `None` unless the inputs show the cluster's pods.
    pub fn snapshot(&self) -> Option<&'a Snapshot> {
        self.any_snapshot.filter(|snapshot| snapshot.shows_pods)
    }

    /// The nodes that a pod's labels, taints and name let it use. `None` without an inventory.
    pub fn eligible(&self, workload: &Workload, spec: &PodSpec) -> Option<NodeSet> {
        Some(Pod { workload, spec }.eligible(self.cluster.as_ref()?))
    }

    /// The node labels that a pod's hard rules need, and that the inventory does not show.
    pub fn unknown_labels(&self, workload: &Workload, pod: &PodSpec) -> Vec<String> {
        let Some(cluster) = &self.cluster else { return Vec::new() };
        let terms = pod.affinity.iter().chain(&pod.anti_affinity).map(|term| &term.topology_key);
        let hard = pod.constraints.iter().filter(|c| c.is_hard()).map(|c| &c.topology_key);
        let keys = pod
            .node_requirements()
            // A node without the label meets NotIn and DoesNotExist.
            .filter(|r| !r.admits(None))
            .map(|r| r.key)
            .chain(terms.chain(hard).chain(workload.given_node_labels()).cloned());
        let unknown: BTreeSet<_> = keys.filter(|key| cluster.is_unknown(key)).collect();
        unknown.into_iter().collect()
    }

    /// Whether the eligible nodes are known for sure, so that they may be counted.
    pub fn is_certain(&self, workload: &Workload, pod: &PodSpec) -> bool {
        self.cluster.is_some()
            && !workload.selects_by_parameter(pod)
            && self.unknown_labels(workload, pod).is_empty()
    }
}
