//! `no-room-after-loss`: a pod of the lost nodes may find no other.

use std::collections::BTreeMap;

use super::{Harm, Subjects};
use crate::cluster::{Cohort, count, minus};
use crate::finding::Severity;
use crate::k8s::well_known::HOSTNAME;
use crate::schedule::{Cause, Pod, Stranded};

pub const MESSAGE: &str = "may have a pod with nowhere to go without";

pub fn check(subjects: &Subjects<'_>, stranded: &BTreeMap<usize, Stranded>) -> Vec<Harm> {
    let mut harms = BTreeMap::new();
    for (&cohort, Stranded { shortage, .. }) in stranded {
        let cohort = &subjects.snapshot.cohorts[cohort];
        let Some(at) = cohort.owner else { continue };
        let (severity, why) = match is_on_each_node_by_design(subjects, cohort, at) {
            true => (Severity::Note, "it has one pod for each of its nodes".to_owned()),
            false => (Severity::Warning, shortage.why.clone()),
        };
        let (why, advice) = match (shortage.cause, held_by(subjects, cohort)) {
            (Cause::NoNode | Cause::Volume, Some(volume)) => (
                format!("no other node that it may use can reach its volume {volume}"),
                "use storage that more nodes can reach, or keep a replica elsewhere",
            ),
            _ => (why, "add a node, lower the requests on its nodes, or relax its rules"),
        };
        harms.entry(at).or_insert(Harm { at, severity, why, advice });
    }
    harms.into_values().collect()
}

/// A volume that keeps its pods off nodes which they could else use.
fn held_by<'c>(subjects: &Subjects<'_>, cohort: &'c Cohort) -> Option<&'c str> {
    let pod = Pod { workload: &cohort.workload, spec: &cohort.workload.spec.pod };
    let mut others = minus(pod.eligible(subjects.cluster), &subjects.cluster.unavailable);
    cohort.nodes().for_each(|node| others.remove(node));
    Some(&pod.lost_volume(subjects.cluster, &others).filter(|_| !others.is_clear())?.name)
}

/// Such a workload, a counted router for one, is meant to have a pod fewer with a node fewer.
fn is_on_each_node_by_design(subjects: &Subjects<'_>, cohort: &Cohort, owner: usize) -> bool {
    let (workload, spec) = (&cohort.workload, &cohort.workload.spec.pod);
    let repels_itself = spec
        .anti_affinity
        .iter()
        .any(|it| it.topology_key == HOSTNAME && workload.is_selected_by(it));
    let nodes = || count(&Pod { workload, spec }.eligible(subjects.cluster));
    let (pods, _) = subjects.pods[subjects.group_of[owner]];
    (repels_itself || spec.host_ports().next().is_some()) && pods > 1 && pods >= nodes()
}
