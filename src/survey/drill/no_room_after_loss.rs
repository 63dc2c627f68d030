//! `no-room-after-loss`: a pod of the lost nodes may find no other.

use std::collections::BTreeMap;

use super::subjects::{Harm, Subjects};
use crate::cluster::{Cohort, NodeSet, count, minus};
use crate::finding::{Id, Severity};
use crate::k8s::well_known::HOSTNAME;
use crate::schedule::{Cause, Pod, Shortage, Stranded};

pub fn check(
    subjects: &Subjects<'_>,
    lost: &NodeSet,
    stranded: &BTreeMap<usize, Stranded>,
) -> Vec<Harm> {
    let mut harms = BTreeMap::new();
    for (&cohort, Stranded { shortage, .. }) in stranded {
        let cohort = &subjects.snapshot.cohorts[cohort];
        let Some(at) = cohort.owner.filter(|at| !harms.contains_key(at)) else { continue };
        let (why, advice) = explain(subjects, cohort, shortage, lost);
        let (severity, why) = match is_on_each_node_by_design(subjects, cohort, at) {
            true => (Severity::Note, "it has one pod for each of its nodes".to_owned()),
            false => (Severity::Warning, why),
        };
        harms.insert(at, Harm { id: Id::NoRoomAfterLoss, at, severity, why, advice });
    }
    harms.into_values().collect()
}

/// Why a cohort's pod finds no node without the `lost` ones, and what would help.
pub fn explain(
    subjects: &Subjects<'_>,
    cohort: &Cohort,
    shortage: &Shortage,
    lost: &NodeSet,
) -> (String, &'static str) {
    let lacks_nodes = matches!(shortage.cause, Cause::NoNode | Cause::Volume);
    match lacks_nodes.then(|| held_by(subjects, cohort, lost)).flatten() {
        Some(volume) => (
            format!("no other node that it may use can reach its volume {volume}"),
            "use storage that more nodes can reach, or keep a replica elsewhere",
        ),
        None => (
            shortage.why.clone(),
            "add a node, lower the requests on its nodes, or relax its rules",
        ),
    }
}

/// A volume that keeps its pods off nodes which they could otherwise use.
fn held_by<'c>(subjects: &Subjects<'_>, cohort: &'c Cohort, lost: &NodeSet) -> Option<&'c str> {
    let pod = Pod { workload: &cohort.workload, spec: &cohort.workload.spec.pod };
    let others = minus(minus(pod.eligible(subjects.cluster), &subjects.cluster.unavailable), lost);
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
    let pods = subjects.group(owner).pods;
    (repels_itself || spec.host_ports().next().is_some()) && pods > 1 && pods >= nodes()
}
