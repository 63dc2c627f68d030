//! `goes-down`: all pods of a workload or scale group are on the lost nodes, so having several is no help.

use std::collections::BTreeMap;

use super::subjects::{Group, Harm, Subjects};
use crate::cluster::NodeSet;
use crate::finding::{Id, Severity};
use crate::policy::Runs;
use crate::schedule::LostPods;
use crate::workload::Workload;

const ADVICE: &str = "spread it, with a rule's `spread` or its `zones`, and restart its pods";

pub fn check(
    subjects: &Subjects<'_>,
    nodes: &NodeSet,
    lost: &BTreeMap<usize, LostPods>,
) -> Vec<Harm> {
    let (mut workloads, mut of_groups) = (BTreeMap::new(), BTreeMap::<usize, usize>::new());
    for (&cohort, pods) in lost.iter().filter(|(_, pods)| pods.ready > 0) {
        let Some(at) = subjects.snapshot.cohorts[cohort].owner else { continue };
        workloads.insert(at, subjects.group(at));
        *of_groups.entry(subjects.group(at).id).or_default() += pods.ready;
    }
    let mut harms = Vec::new();
    for (at, group) in workloads {
        if of_groups[&group.id] == group.ready && serves(&subjects.snapshot.release.workloads[at]) {
            let (severity, why) = describe(group);
            harms.push(Harm { id: Id::GoesDown, at, severity, why, advice: ADVICE });
        }
    }
    // Any other DaemonSet serves only its own node, and so is not missed.
    for &at in &subjects.routers_on_each_node {
        let own = &subjects.snapshot.live[at].nodes;
        if !own.is_empty() && own.iter().all(|&node| nodes.contains(node)) {
            let (severity, why) = describe(subjects.group(at));
            harms.push(Harm {
                id: Id::GoesDown,
                at,
                severity,
                why,
                advice: "give it nodes elsewhere too",
            });
        }
    }
    harms
}

/// A Job that is interrupted only starts again.
pub fn serves(workload: &Workload) -> bool {
    workload.runs() == Runs::Replicas || workload.id.kind == "Pod"
}

fn describe(&Group { workloads, pods, ready, .. }: &Group) -> (Severity, String) {
    let whose = if workloads > 1 { "its scale group's" } else { "its" };
    match ready {
        _ if pods == 1 => (Severity::Note, "it has only one pod".to_owned()),
        1 => (
            Severity::Warning,
            format!("the only one of {whose} {pods} pods that is ready is there"),
        ),
        _ => (Severity::Warning, format!("all {ready} of {whose} ready pods are there")),
    }
}
