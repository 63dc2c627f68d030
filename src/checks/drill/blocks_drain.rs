//! `blocks-drain`: a disruption budget would refuse to let the last pods go.
//!
//! A drain evicts a pod, waits for its successor to be ready, and evicts the next. So it gets
//! through if the budget spares one pod, and no fewer than will never come back.

use std::collections::{BTreeMap, BTreeSet};

use super::Harm;
use crate::cluster::{NodeSet, Snapshot};
use crate::finding::{Severity, plural};
use crate::schedule::Stranded;
use crate::workload::PodIndex;

pub const MESSAGE: &str = "would block a drain of";
pub const ADVICE: &str = "give it more replicas or more room, or relax its budget";

pub struct Budgets<'a> {
    snapshot: &'a Snapshot,
    /// For each cohort, the positions of the budgets that cover it.
    covering: Vec<Vec<usize>>,
    /// For each budget, how many more of its pods are ready than it needs.
    spare: Vec<usize>,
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
            let expected =
                owners.into_iter().map(|it| release.workloads[it].spec.replicas.unwrap_or(1));
            spare.push(ready.count().saturating_sub(budget.needs(expected.sum())));
            covered.into_iter().for_each(|cohort| covering[cohort].push(at));
        }
        Self { snapshot, covering, spare }
    }

    /// `lost` has the number of pods that each cohort has on `nodes`.
    pub fn check(
        &self,
        nodes: &NodeSet,
        lost: &BTreeMap<usize, usize>,
        stranded: &BTreeMap<usize, Stranded>,
    ) -> Vec<Harm> {
        let Snapshot { release, cohorts, .. } = self.snapshot;
        let has_ready_pod = |&at: &usize| {
            let mut ready = cohorts[at].pods.iter().filter(|pod| pod.is_ready());
            ready.any(|pod| pod.node().is_some_and(|node| nodes.contains(node)))
        };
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
            let why = match *self.covering[cohort].as_slice() {
                [one, other, ..] => format!(
                    "both {} and {} cover it, and no such pod can be evicted",
                    name(one),
                    name(other)
                ),
                [only] if self.spare[only] == 0 => format!("{} lets no pod be evicted", name(only)),
                [only] if gone_for_good[&only] > self.spare[only] => format!(
                    "{} lets {} be evicted, and {} would not come back",
                    name(only),
                    plural(self.spare[only], "pod"),
                    gone_for_good[&only]
                ),
                _ => return None,
            };
            let at = cohorts[cohort].owner?;
            Some((at, Harm { at, severity: Severity::Warning, why }))
        };
        evicted.iter().filter_map(harm).collect::<BTreeMap<_, _>>().into_values().collect()
    }
}
