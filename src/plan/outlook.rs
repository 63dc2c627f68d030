//! What the judge expects of each workload, as it is proposed or as it came.

use super::{Context, Placement};
use crate::schedule::{Judge, PodSet, Scenario, Shortage, Verdict};
use crate::workload::{Spec, Workload};

#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// Whether all of its pods get a node.
    pub install: Verdict,
    /// Whether a surge pod would get one beside them.
    pub update: Verdict,
}

impl Outlook {
    /// The lack of a spare node, if an update with this spec would wait for one.
    pub fn stall(&self, workload: &Workload, spec: &Spec) -> Option<&Shortage> {
        let pods = workload.pods(spec);
        self.update.shortage().filter(|shortage| {
            spec.max_unavailable.is_none()
                && workload.update.starts_first(shortage.running.clamp(pods.min, pods.max))
        })
    }
}

pub fn of_proposal(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Outlook> {
    let sets = all.iter().map(|p| Some(PodSet::new(p.workload, &p.spec, p.eligible.clone()?)));
    judge(cx, sets.collect())
}

pub fn of_input(cx: &Context<'_>) -> Vec<Outlook> {
    let workloads = cx.release.workloads.iter();
    let sets = workloads.map(|w| Some(PodSet::new(w, &w.spec, cx.eligible(w, &w.spec.pod)?)));
    judge(cx, sets.collect())
}

fn judge(cx: &Context<'_>, sets: Option<Vec<PodSet<'_>>>) -> Vec<Outlook> {
    let Some((cluster, sets)) = cx.cluster.as_ref().zip(sets) else {
        return vec![Outlook::default(); cx.release.workloads.len()];
    };
    let judge = Judge::new(cluster, &sets);
    let verdicts =
        judge.verdicts(Scenario::Install).into_iter().zip(judge.verdicts(Scenario::Update));
    verdicts.map(|(install, update)| Outlook { install, update }).collect()
}
