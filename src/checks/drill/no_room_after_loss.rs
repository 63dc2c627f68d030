//! `no-room-after-loss`: a pod of the lost nodes may find no other.

use std::collections::BTreeMap;

use super::{Harm, Subjects};
use crate::cluster::{Cohort, count};
use crate::finding::Severity;
use crate::k8s::well_known::HOSTNAME;
use crate::schedule::{Pod, Stranded};

pub const MESSAGE: &str = "may have a pod with nowhere to go without";
pub const ADVICE: &str = "add a node, lower the requests on its nodes, or relax its rules";

pub fn check(subjects: &Subjects<'_>, stranded: &BTreeMap<usize, Stranded>) -> Vec<Harm> {
    let mut harms = BTreeMap::new();
    for (&cohort, Stranded { shortage, .. }) in stranded {
        let cohort = &subjects.snapshot.cohorts[cohort];
        let Some(at) = cohort.owner else { continue };
        harms.entry(at).or_insert_with(|| match is_on_each_node_by_design(subjects, cohort, at) {
            true => Harm {
                at,
                severity: Severity::Note,
                why: "it has one pod for each of its nodes".into(),
            },
            false => Harm { at, severity: Severity::Warning, why: shortage.why.clone() },
        });
    }
    harms.into_values().collect()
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
