//! Which pods the PodDisruptionBudgets let a drain evict.

use std::collections::BTreeSet;

use super::snapshot::Snapshot;
use crate::k8s::Amount;
use crate::policy::Runs;
use crate::release::{Budget, PodIndex};
use crate::workload::Identity;

pub struct Budgets<'a> {
    all: &'a [(Identity, Budget)],
    /// For each cohort, the positions of the budgets that cover it.
    covering: Vec<Vec<usize>>,
    /// For each budget, the cohorts that it covers.
    covered: Vec<Vec<usize>>,
    /// For each budget, how many of its pods must stay ready. `None` if Kubernetes cannot work that
    /// out, and so allows no eviction.
    needed: Vec<Option<usize>>,
}

/// Why the API server refuses to evict a pod.
#[derive(Clone, Copy)]
pub enum Objection<'a> {
    TwoBudgets(&'a Identity, &'a Identity),
    /// The budget is a share of the replicas, and covers pods whose owner has none.
    NoReplicas(&'a Identity),
    TooFewReady(&'a Identity),
}

impl<'a> Budgets<'a> {
    pub fn new(Snapshot { release, cohorts, .. }: &'a Snapshot) -> Self {
        let index = PodIndex::new(cohorts.iter().map(|cohort| &cohort.workload));
        let mut covering = vec![Vec::new(); cohorts.len()];
        let (mut covered, mut needed) = (Vec::new(), Vec::new());
        for (at, (id, budget)) in release.budgets.iter().enumerate() {
            let own = index.select(id.namespace.as_deref(), &budget.selector);
            let owners: BTreeSet<_> = own.iter().filter_map(|&it| cohorts[it].owner).collect();
            let mut managed = Vec::from_iter(owners.iter().map(|&it| &release.workloads[it]));
            managed.retain(|it| it.id.kind != "Pod");
            // Only a whole `minAvailable` needs no number of replicas from the pods' owners.
            let is_whole = matches!(budget.min_available, Some(Amount::Pods(_)));
            let has_scale =
                !managed.is_empty() && managed.iter().all(|it| it.runs() == Runs::Replicas);
            let replicas = managed.iter().map(|it| it.spec.replicas.unwrap_or(1)).sum();
            needed.push((is_whole || has_scale).then(|| budget.needs(replicas)));
            for &cohort in &own {
                covering[cohort].push(at);
            }
            covered.push(own);
        }
        Self { all: &release.budgets, covering, covered, needed }
    }

    /// The position and the name of the first budget that covers a cohort.
    pub fn of(&self, cohort: usize) -> Option<(usize, &'a Identity)> {
        self.covering[cohort].first().map(|&budget| (budget, &self.all[budget].0))
    }

    /// How many more of a budget's pods are ready than it needs. `ready` has a number for each cohort.
    pub fn spare(&self, budget: usize, ready: &[usize]) -> Option<usize> {
        let ready: usize = self.covered[budget].iter().map(|&cohort| ready[cohort]).sum();
        ready.checked_sub(self.needed[budget]?)
    }

    pub fn objection(
        &self,
        cohort: usize,
        is_ready: bool,
        ready: &[usize],
    ) -> Option<Objection<'a>> {
        let (budget, id) = self.of(cohort)?;
        if let Some(&other) = self.covering[cohort].get(1) {
            return Some(Objection::TwoBudgets(id, &self.all[other].0));
        }
        match self.spare(budget, ready) {
            _ if !is_ready && self.all[budget].1.lets_unready_go => None,
            _ if self.needed[budget].is_none() => Some(Objection::NoReplicas(id)),
            // A pod that is not ready uses up no disruption, but may go only while enough others are.
            Some(spare) if spare > 0 || !is_ready => None,
            _ => Some(Objection::TooFewReady(id)),
        }
    }
}
