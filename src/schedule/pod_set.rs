//! What the judge is asked about: a set of like pods.

use std::borrow::Cow;
use std::sync::Arc;

use super::Pod;
use super::capacity;
use super::eligibility::volume_binding;
use crate::cluster::{Cluster, Cohort, NodeSet, count};
use crate::k8s::{Labels, PodSpec};
use crate::policy::Runs;
use crate::workload::{Pods, Spec, UpdateStrategy, Volume, Workload};

#[derive(Clone)]
pub struct PodSet<'a> {
    pub(super) workload: &'a Workload,
    /// As its controller and the API server make it.
    pub(super) spec: Cow<'a, PodSpec>,
    pub(super) namespace_selector: &'a Labels,
    pub(super) pods: Pods,
    /// The nodes that would take one of its pods if there were no other pod.
    pub(super) nodes: NodeSet,
    /// The volume that took its last eligible node.
    pub(super) lost_volume: Option<&'a Volume>,
    /// Whether new nodes may come for its pods.
    pub(super) may_grow: bool,
    /// Whether its pods keep what they request. A Job's give it back, so they are not added up.
    pub(super) lasts: bool,
    /// Whether the judge is shown every pod of the cluster, so that no other can meet its affinity.
    pub(super) sees_all_pods: bool,
    /// The node of each pod, if these are pods that run already.
    pub(super) bound: Vec<usize>,
}

impl<'a> PodSet<'a> {
    pub fn new(
        cluster: &Cluster<'_>,
        workload: &'a Workload,
        spec: &'a Spec,
        eligible: NodeSet,
    ) -> Self {
        let pods = match workload.runs() {
            Runs::PerNode => Pods::exactly(count(&eligible)),
            _ => workload.pods(spec),
        };
        let mut set = Self {
            workload,
            spec: workload.made(&spec.pod),
            namespace_selector: workload.admission.namespace_selector(),
            pods,
            nodes: eligible,
            lost_volume: None,
            may_grow: false,
            lasts: matches!(workload.runs(), Runs::Replicas | Runs::PerNode)
                || workload.id.kind == "Pod",
            sees_all_pods: false,
            bound: Vec::new(),
        };
        set.mount(cluster, &workload.admission.volumes);
        set
    }

    /// A set whose nodes are not known, and that so bears on no other.
    pub fn elsewhere(cluster: &Cluster<'_>, workload: &'a Workload, spec: &'a Spec) -> Self {
        Self { pods: Pods::exactly(0), ..Self::new(cluster, workload, spec, cluster.none()) }
    }

    /// Those of a cohort's pods that have a node. They take room, and ask for none.
    pub fn running(cluster: &Cluster<'_>, cohort: &'a Cohort) -> Self {
        let (workload, bound) = (&cohort.workload, Vec::from_iter(cohort.nodes()));
        let mut nodes = cluster.none();
        nodes.extend(bound.iter().copied());
        Self {
            workload,
            spec: Cow::Borrowed(&workload.spec.pod),
            namespace_selector: workload.admission.namespace_selector(),
            pods: Pods::exactly(bound.len()),
            nodes,
            lost_volume: None,
            may_grow: false,
            lasts: true,
            sees_all_pods: true,
            bound,
        }
    }

    /// So many more pods like a cohort's, which look for a node.
    pub(super) fn more_of(cluster: &Cluster<'_>, cohort: &'a Cohort, pods: usize) -> Self {
        let workload = &cohort.workload;
        let eligible = Pod { workload, spec: &workload.spec.pod }.eligible(cluster);
        let set = Self::new(cluster, workload, &workload.spec, eligible);
        Self { lasts: true, sees_all_pods: true, ..set }.of(pods)
    }

    /// The same, with this many pods in place of what its spec says.
    pub fn of(self, pods: usize) -> Self {
        Self { pods: Pods::exactly(pods), ..self }
    }

    pub fn may_grow(&self) -> bool {
        self.may_grow
    }

    pub(super) fn is_running(&self) -> bool {
        !self.bound.is_empty()
    }

    /// Lets a shortage of resources pass, if its nodes look like a pool that could make it up.
    pub fn on_growing_pools(mut self, cluster: &Cluster<'_>) -> Self {
        self.may_grow =
            !self.is_per_node() && capacity::may_grow(cluster, self.workload, &self.nodes);
        self
    }

    /// Whether each of its pods is for one node, and can use no other.
    pub(super) fn is_per_node(&self) -> bool {
        self.workload.runs() == Runs::PerNode && !self.is_running()
    }

    /// How many new pods an update may have to start while all old ones run.
    pub(super) fn surge(&self) -> usize {
        let pods = self.pods;
        match self.workload.controller.update {
            UpdateStrategy::BlueGreen => pods.max,
            update if update.stops_first() => 0,
            update if update.written_max_unavailable(pods.min).is_some_and(|it| it > 0) => 0,
            _ => pods.max.min(1),
        }
    }

    /// The same pods on a cluster that does not enforce their namespace's node selector.
    pub(super) fn without_namespace_selector(&self, cluster: &Cluster<'_>) -> Self {
        static NONE: Labels = Labels::new();
        if !self.workload.admission.doubts_namespace_selector() || self.pods.max == 0 {
            return self.clone();
        }
        let nodes = Pod::nodes(cluster, self.workload, &self.spec, &NONE);
        let pods = if self.is_per_node() { Pods::exactly(count(&nodes)) } else { self.pods };
        let mut set =
            Self { nodes, pods, namespace_selector: &NONE, lost_volume: None, ..self.clone() };
        set.mount(cluster, &self.workload.admission.volumes);
        set
    }

    /// Takes out each pod that has volumes of its own, as a set of one, with its ordinal.
    pub(super) fn split_by_volumes(&mut self, cluster: &Cluster<'_>) -> Vec<(usize, Self)> {
        let own = self.workload.admission.own_volumes.range(..self.pods.min);
        let single = |(&ordinal, volumes): (_, &'a Vec<_>)| {
            let mut set = Self { pods: Pods::exactly(1), ..self.clone() };
            set.mount(cluster, volumes);
            (ordinal, set)
        };
        let singles: Vec<_> = own.map(single).collect();
        self.pods = Pods { min: self.pods.min - singles.len(), max: self.pods.max - singles.len() };
        singles
    }

    fn mount(&mut self, cluster: &Cluster<'_>, volumes: &'a [Arc<Volume>]) {
        for volume in volumes {
            let had_nodes = !self.nodes.is_clear();
            self.nodes.intersect_with(&volume_binding::nodes(cluster, volume));
            if had_nodes && self.nodes.is_clear() {
                self.lost_volume = Some(volume);
            }
        }
    }
}
