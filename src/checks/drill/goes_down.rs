//! `goes-down`: all pods of a workload or scale group are on the lost nodes, so having several is no help.

use std::collections::BTreeMap;

use super::{Harm, Subjects};
use crate::cluster::NodeSet;
use crate::finding::Severity;
use crate::policy::Runs;

pub const MESSAGE: &str = "goes down with";
const ADVICE: &str = "spread it, with a rule's `spread` or its `zones`, and restart its pods";

/// `lost` has the cohorts with pods on `nodes`.
pub fn check(subjects: &Subjects<'_>, nodes: &NodeSet, lost: &BTreeMap<usize, usize>) -> Vec<Harm> {
    let Subjects { snapshot, group_of, pods, .. } = subjects;
    let (mut of_workloads, mut of_groups) = (BTreeMap::new(), BTreeMap::<usize, usize>::new());
    for cohort in lost.keys().map(|&at| &snapshot.cohorts[at]) {
        if let (Some(at), serving @ 1..) = (cohort.owner, cohort.ready_on(nodes)) {
            of_workloads.insert(at, group_of[at]);
            *of_groups.entry(group_of[at]).or_default() += serving;
        }
    }
    let harm = |(at, group): (usize, usize)| {
        let (workload, (all, ready)) = (&snapshot.release.workloads[at], pods[group]);
        let serves = workload.runs() == Runs::Replicas || workload.id.kind == "Pod";
        let whose = if snapshot.live[at].pods(&snapshot.cohorts).count() < all {
            "its scale group's"
        } else {
            "its"
        };
        let (severity, why) = match ready {
            _ if all == 1 => (Severity::Note, "it has only one pod".to_owned()),
            1 => (
                Severity::Warning,
                format!("the only one of {whose} {all} pods that is ready is there"),
            ),
            _ => (Severity::Warning, format!("all {ready} of {whose} ready pods are there")),
        };
        (serves && of_groups[&group] == ready).then_some(Harm { at, severity, why, advice: ADVICE })
    };
    of_workloads.into_iter().filter_map(harm).collect()
}
