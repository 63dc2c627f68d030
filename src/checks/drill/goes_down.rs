//! `goes-down`: all pods of a workload or scale group are on the lost nodes, so having several is no help.

use std::collections::BTreeMap;

use super::{Harm, Subjects};
use crate::finding::Severity;
use crate::policy::Runs;

pub const MESSAGE: &str = "goes down with";
pub const ADVICE: &str = "spread it, with a rule's `spread` or its `zones`, and restart its pods";

/// `lost` has the number of pods that each cohort loses.
pub fn check(subjects: &Subjects<'_>, lost: &BTreeMap<usize, usize>) -> Vec<Harm> {
    let Subjects { snapshot, group_of, pods, .. } = subjects;
    let (mut of_workloads, mut of_groups) = (BTreeMap::new(), BTreeMap::<usize, usize>::new());
    for (at, &number) in
        lost.iter().filter_map(|(&cohort, number)| Some((snapshot.cohorts[cohort].owner?, number)))
    {
        of_workloads.insert(at, group_of[at]);
        *of_groups.entry(group_of[at]).or_default() += number;
    }
    let harm = |(at, group): (usize, usize)| {
        let (workload, (all, bound)) = (&snapshot.release.workloads[at], pods[group]);
        let serves = workload.runs() == Runs::Replicas || workload.id.kind == "Pod";
        let whose = if snapshot.live[at].nodes.len() < bound { "its scale group's" } else { "its" };
        let (severity, why) = match bound {
            _ if all == 1 => (Severity::Note, "it has only one pod".to_owned()),
            1 => (
                Severity::Warning,
                format!("the only one of {whose} {all} pods that runs is there"),
            ),
            _ => (Severity::Warning, format!("all {bound} of {whose} running pods are there")),
        };
        (serves && of_groups[&group] == bound).then_some(Harm { at, severity, why })
    };
    of_workloads.into_iter().filter_map(harm).collect()
}
