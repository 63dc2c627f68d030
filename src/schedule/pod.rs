//! Which nodes one pod could use if it were alone, and why not the others.

use super::eligibility::{
    Screening, node_affinity, node_name, node_os, node_unschedulable, taint_toleration,
    volume_binding,
};
use crate::cluster::{Cluster, NodeSet, and, count};
use crate::k8s::{Labels, PodSpec};
use crate::workload::{Origin, Volume, Workload};

/// A cluster may have a taint for each of a thousand tenants.
const TAINTS_NAMED: usize = 10;

/// A pod of a workload, with this template in place of its own.
#[derive(Clone, Copy)]
pub struct Pod<'a> {
    pub workload: &'a Workload,
    pub spec: &'a PodSpec,
}

impl<'a> Pod<'a> {
    /// The nodes whose name, labels and taints admit it.
    pub fn eligible(self, cluster: &Cluster<'_>) -> NodeSet {
        let made = self.workload.made(self.spec);
        Self::nodes(cluster, self.workload, &made, self.workload.admission.namespace_selector())
    }

    /// The same, if its namespace's node selector were not enforced.
    pub fn eligible_without_namespace_selector(self, cluster: &Cluster<'_>) -> NodeSet {
        Self::nodes(cluster, self.workload, &self.workload.made(self.spec), &Labels::new())
    }

    /// The same, if it had no RuntimeClass.
    pub fn eligible_without_runtime_class(self, cluster: &Cluster<'_>) -> NodeSet {
        let (pod, admission) = (self.workload.submitted(self.spec), &self.workload.admission);
        Self::nodes(cluster, self.workload, &pod, admission.namespace_selector())
    }

    /// The scheduler's account of a pod that fits nowhere `within` these nodes.
    pub fn why_not(self, cluster: &Cluster<'_>, within: &NodeSet) -> String {
        let made = self.workload.made(self.spec);
        let named = taint_toleration::screenings(cluster, &made).take(TAINTS_NAMED);
        let by_taints = named.chain([taint_toleration::screen(cluster, &made)]);
        let mut screenings = screenings(
            cluster,
            self.workload,
            &made,
            self.workload.admission.namespace_selector(),
            by_taints,
        );
        // The first is the selector's, and it is a selector that says what is within.
        screenings[0].passing.intersect_with(within);
        let mut left = cluster.all();
        let mut reasons = Vec::new();
        for Screening { passing, reason } in screenings {
            match left.difference_count(&passing) {
                0 => {}
                failed => reasons.push(format!("{failed} {reason}")),
            }
            left.intersect_with(&passing);
        }
        format!(
            "{}/{} nodes are available: {}",
            count(&left),
            cluster.nodes.len(),
            reasons.join(", ")
        )
    }

    /// Whether no node could take it, whatever its labels.
    pub fn contradicts_itself(self) -> bool {
        node_affinity::is_impossible(
            &self.workload.made(self.spec),
            self.workload.admission.namespace_selector(),
        )
    }

    /// Whether some node would take it if its namespace's node selector were not enforced.
    pub fn runs_without_namespace_selector(self, cluster: Option<&Cluster<'_>>) -> bool {
        let (made, none) = (self.workload.made(self.spec), Labels::new());
        match cluster {
            Some(cluster) => !Self::nodes(cluster, self.workload, &made, &none).is_clear(),
            None => !node_affinity::is_impossible(&made, &none),
        }
    }

    /// A known volume of one of its pods that none of `nodes` can reach.
    pub fn lost_volume(self, cluster: &Cluster<'_>, nodes: &NodeSet) -> Option<&'a Volume> {
        let reaches = |volume: &Volume| !volume_binding::nodes(cluster, volume).is_disjoint(nodes);
        let workload = self.workload;
        // A free volume serves one claim, and each pod of a StatefulSet has claims of its own.
        let claims =
            if workload.needs.claims.is_empty() { workload.pods(&workload.spec).min } else { 1 };
        let is_unbound = workload.admission.own_volumes.is_empty();
        workload.admission.all_volumes().find(|volume| match &volume.origin {
            Origin::OneOf(free) if is_unbound => {
                free.iter().filter(|it| reaches(it)).count() < claims
            }
            _ => !reaches(volume),
        })
    }

    pub(super) fn nodes(
        cluster: &Cluster<'_>,
        workload: &Workload,
        made: &PodSpec,
        of_namespace: &Labels,
    ) -> NodeSet {
        let by_taints = [taint_toleration::screen(cluster, made)];
        let screenings = screenings(cluster, workload, made, of_namespace, by_taints);
        screenings.iter().fold(cluster.all(), |nodes, it| and(nodes, &it.passing))
    }
}

/// In the order in which a message names them. The selector's must stay the first.
fn screenings<'c>(
    cluster: &Cluster<'c>,
    workload: &Workload,
    pod: &PodSpec,
    of_namespace: &Labels,
    by_taints: impl IntoIterator<Item = Screening<'c>>,
) -> Vec<Screening<'c>> {
    let mut screenings = Vec::with_capacity(8);
    screenings.extend(node_affinity::screenings(cluster, pod, of_namespace));
    screenings.extend(node_name::screen(cluster, pod));
    screenings.extend(node_unschedulable::screen(cluster, workload.runs()));
    screenings.extend(by_taints);
    screenings.extend(node_os::screen(cluster, workload.needs.os.as_deref()));
    screenings
}
