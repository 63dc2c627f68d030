//! `blocks-drain`: a disruption budget would refuse to let the last pods go.
//!
//! A drain evicts a pod, waits for its successor to be ready, and evicts the next. So it gets
//! through if the budget spares one pod, and no fewer than will never come back.

use std::collections::{BTreeMap, BTreeSet};

use super::Harm;
use crate::cluster::{NodeSet, Snapshot};
use crate::finding::{Severity, plural};
use crate::k8s::Amount;
use crate::policy::Runs;
use crate::release::PodIndex;
use crate::schedule::{Losses, Stranded};

pub const MESSAGE: &str = "would block a drain of";
const ADVICE: &str = "give it more replicas or more room, or relax its budget";

pub struct Budgets<'a> {
    snapshot: &'a Snapshot,
    /// For each cohort, the positions of the budgets that cover it.
    covering: Vec<Vec<usize>>,
    /// For each budget, how many more of its pods are ready than it needs. `None` if Kubernetes
    /// cannot work that out, and so allows no eviction.
    spare: Vec<Option<usize>>,
}

impl<'a> Budgets<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        let Snapshot { release, cohorts, .. } = snapshot;
        let index = PodIndex::new(cohorts.iter().map(|cohort| &cohort.workload));
        let (mut covering, mut spare) = (vec![Vec::new(); cohorts.len()], Vec::new());
        for (at, (id, budget)) in release.budgets.iter().enumerate() {
            let covered = index.select(id.namespace.as_deref(), &budget.selector);
            let ready =
                covered.iter().flat_map(|&it| &cohorts[it].pods).filter(|pod| pod.is_ready());
            let owners: BTreeSet<_> = covered.iter().filter_map(|&it| cohorts[it].owner).collect();
            let owners = owners.iter().map(|&it| &release.workloads[it]);
            let managed = owners.filter(|it| it.id.kind != "Pod");
            // Only a whole `minAvailable` needs no number of replicas from the pods' owners.
            let is_whole = matches!(budget.min_available, Some(Amount::Pods(_)));
            let has_scale = managed.clone().next().is_some()
                && managed.clone().all(|it| it.runs() == Runs::Replicas);
            let needed = budget.needs(managed.map(|it| it.spec.replicas.unwrap_or(1)).sum());
            spare.push((is_whole || has_scale).then(|| ready.count().saturating_sub(needed)));
            covered.into_iter().for_each(|cohort| covering[cohort].push(at));
        }
        Self { snapshot, covering, spare }
    }

    /// `lost` has the number of pods that each cohort has on `nodes`.
    pub fn check(
        &self,
        judge: &Losses<'_>,
        nodes: &NodeSet,
        lost: &BTreeMap<usize, usize>,
        stranded: &BTreeMap<usize, Stranded>,
    ) -> Vec<Harm> {
        let Snapshot { release, cohorts, .. } = self.snapshot;
        let has_ready_pod = |&at: &usize| cohorts[at].ready_on(nodes) > 0;
        let evicted = lost
            .keys()
            .copied()
            .filter(|&at| !self.covering[at].is_empty() && !cohorts[at].is_of_its_node());
        let evicted: Vec<_> = evicted.filter(has_ready_pod).collect();
        let mut gone_for_good = BTreeMap::<usize, usize>::new();
        for &at in &evicted {
            let gone = match cohorts[at].is_replaced_elsewhere() {
                true => stranded.get(&at).map_or(0, |it| it.at_least),
                false => lost[&at],
            };
            *gone_for_good.entry(self.covering[at][0]).or_default() += gone;
        }

        let harm = |&cohort: &usize| {
            let name = |budget: usize| &release.budgets[budget].0;
            let (only, others) = self.covering[cohort].split_first()?;
            let (budget, gone) = (name(*only), gone_for_good[only]);
            let (why, advice) = match (others, self.spare[*only]) {
                ([other, ..], _) => (
                    format!(
                        "both {budget} and {} cover it, and no such pod can be evicted",
                        name(*other)
                    ),
                    "narrow their selectors, so that each pod has one budget",
                ),
                (_, None) => (
                    format!(
                        "{budget} lets no pod be evicted, since it covers pods that have no replicas"
                    ),
                    "give the budget a whole number as its minAvailable, or remove it",
                ),
                (_, Some(0)) => (format!("{budget} lets no pod be evicted"), ADVICE),
                (_, Some(spare)) if gone > spare => (
                    format!(
                        "{budget} lets {} be evicted, and {gone} would not come back",
                        plural(spare, "pod")
                    ),
                    ADVICE,
                ),
                (_, Some(spare))
                    if lost[&cohort] > spare && judge.must_move_together(cohort, nodes) =>
                {
                    (
                        format!(
                            "its pod affinity keeps its pods together, and {budget} lets only {spare} go at a time"
                        ),
                        "make that affinity a preferred one, or relax its budget",
                    )
                }
                _ => return None,
            };
            let at = cohorts[cohort].owner?;
            Some((at, Harm { at, severity: Severity::Warning, why, advice }))
        };
        evicted.iter().filter_map(harm).collect::<BTreeMap<_, _>>().into_values().collect()
    }
}
