//! `blocks-drain`: `kubectl drain` would refuse a pod, or a disruption budget would never let it go.
//!
//! A drain evicts a pod, waits for its successor to be ready, and evicts the next. So it gets
//! through if the budget spares one pod, and no fewer than will never come back.

use std::collections::BTreeMap;

use super::subjects::{Harm, Subjects};
use crate::cluster::{Cohort, NodeSet, Objection};
use crate::finding::{Id, Severity, plural};
use crate::schedule::{Losses, LostPods, Stranded};

const ADVICE: &str = "give it more replicas or more room, or relax its budget";

pub fn check(
    subjects: &Subjects<'_>,
    judge: &Losses<'_>,
    nodes: &NodeSet,
    lost: &BTreeMap<usize, LostPods>,
    stranded: &BTreeMap<usize, Stranded>,
) -> Vec<Harm> {
    let Subjects { snapshot, budgets, ready, .. } = subjects;
    let mut gone_for_good = BTreeMap::<usize, usize>::new();
    for (&cohort, pods) in lost {
        let pending = stranded.get(&cohort).map_or(0, |it| it.at_least);
        let gone = if snapshot.cohorts[cohort].is_bare() { pods.all } else { pending };
        if let Some((budget, _)) = budgets.of(cohort) {
            *gone_for_good.entry(budget).or_default() += gone.min(pods.ready);
        }
    }

    let mut harms = BTreeMap::new();
    for (&cohort, pods) in lost {
        let own = &snapshot.cohorts[cohort];
        let Some(at) = own.owner else { continue };
        let spare = budgets.of(cohort).and_then(|(budget, id)| {
            Some((id, budgets.spare(budget, ready)?, gone_for_good[&budget]))
        });
        let found = match (budgets.objection(cohort, pods.ready > 0, ready), spare) {
            (Some(objection), _) => Some(by_budget(at, objection)),
            (None, Some((budget, spare, gone))) if gone > spare => {
                let why = format!(
                    "{budget} lets {} be evicted, and {gone} would not come back",
                    plural(spare, "pod")
                );
                Some(harm(at, why, ADVICE))
            }
            (None, Some((budget, spare, _)))
                if pods.ready > spare && judge.must_move_together(cohort, nodes) =>
            {
                let why = format!(
                    "its pod affinity keeps its pods together, and {budget} lets only {spare} go at a time"
                );
                Some(harm(at, why, "make that affinity a preferred one, or relax its budget"))
            }
            _ => by_kubectl(own),
        };
        if let Some(harm) = found {
            harms.entry((at, harm.severity)).or_insert(harm);
        }
    }
    harms.into_values().collect()
}

pub fn by_budget(at: usize, objection: Objection<'_>) -> Harm {
    match objection {
        Objection::TwoBudgets(one, other) => harm(
            at,
            format!("both {one} and {other} cover it, and no such pod can be evicted"),
            "narrow their selectors, so that each pod has one budget",
        ),
        Objection::NoReplicas(budget) => harm(
            at,
            format!("{budget} lets no pod be evicted, since it covers pods that have no replicas"),
            "give the budget a whole number as its minAvailable, or remove it",
        ),
        Objection::TooFewReady(budget) => {
            harm(at, format!("{budget} lets no pod be evicted"), ADVICE)
        }
    }
}

/// What `kubectl drain` refuses before it evicts any pod. Scratch space is meant to be lost, and
/// its flag is in nearly every runbook, so that is only a note.
pub fn by_kubectl(cohort: &Cohort) -> Option<Harm> {
    let at = cohort.owner.filter(|_| !cohort.is_of_its_node())?;
    if cohort.is_bare() {
        let why =
            "it has no controller, so kubectl drain needs --force, and nothing would make it again";
        return Some(harm(at, why.to_owned(), "delete it, or let a Deployment run it"));
    }
    let why = "it has an emptyDir, so kubectl drain needs --delete-emptydir-data";
    cohort
        .workload
        .needs
        .has_empty_dir
        .then(|| Harm { severity: Severity::Note, ..harm(at, why.to_owned(), "") })
}

fn harm(at: usize, why: String, advice: &'static str) -> Harm {
    Harm { id: Id::BlocksDrain, at, severity: Severity::Warning, why, advice }
}
