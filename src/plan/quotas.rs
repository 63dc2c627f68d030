//! How much of each ResourceQuota is used, once this release is applied.

use std::collections::{HashMap, HashSet};
use std::ptr;

use super::context::Context;
use super::placement::Placement;
use crate::k8s::Resources;
use crate::policy::Runs;
use crate::workload::{Quota, Workload};

/// By namespace, for those in which the release has a workload.
#[derive(Default)]
pub struct Quotas<'a>(HashMap<Option<&'a str>, Vec<Account<'a>>>);

struct Account<'a> {
    quota: &'a Quota,
    pods: u64,
    requests: Resources,
    limits: Resources,
}

/// How many more pods of a workload may be made, and the quota that says so.
pub struct Room<'a> {
    pub pods: usize,
    pub quota: &'a str,
}

impl<'a> Quotas<'a> {
    /// Each workload of the release is charged with its [`Placement::pods_without_counting`].
    pub fn new(cx: &Context<'a>, all: &[Placement<'a>]) -> Self {
        let mut quotas = Self::default();
        for workload in all.iter().map(|p| p.workload).filter(|it| !it.admission.quotas.is_empty())
        {
            let accounts = || workload.admission.quotas.iter().map(|it| Account::new(it)).collect();
            quotas.0.entry(workload.namespace()).or_insert_with(accounts);
        }
        if quotas.0.is_empty() {
            return quotas;
        }

        let mut replaced = HashSet::new();
        for p in all.iter().filter(|p| matches!(p.workload.runs(), Runs::Replicas | Runs::PerNode))
        {
            quotas.charge(p.workload, p.pods_without_counting());
            replaced
                .extend(p.installed.iter().flat_map(|it| &it.cohorts).map(|&it| ptr::from_ref(it)));
        }
        for cohort in cx.snapshot().into_iter().flat_map(|snapshot| &snapshot.cohorts) {
            if !replaced.contains(&ptr::from_ref(cohort)) {
                quotas.charge(&cohort.workload, cohort.pods.len());
            }
        }
        quotas
    }

    pub fn charge(&mut self, workload: &'a Workload, pods: usize) {
        let accounts = self.0.get_mut(&workload.namespace()).into_iter().flatten();
        for account in accounts.filter(|account| account.quota.counts(workload)) {
            account.pods += pods as u64;
            account.requests.add_times(&workload.admission.requests, pods);
            account.limits.add_times(&workload.needs.limits, pods);
        }
    }

    /// `None` if no quota limits its pods.
    pub fn room(&self, workload: &'a Workload) -> Option<Room<'a>> {
        let accounts = self.0.get(&workload.namespace())?.iter();
        let counting = accounts.filter(|account| account.quota.counts(workload));
        let (pods, quota) =
            counting.filter_map(|it| Some((it.room(workload)?, &it.quota.name))).min()?;
        Some(Room { pods: pods.try_into().unwrap_or(usize::MAX), quota })
    }
}

impl<'a> Account<'a> {
    fn new(quota: &'a Quota) -> Self {
        Self { quota, pods: 0, requests: Resources::default(), limits: Resources::default() }
    }

    fn room(&self, workload: &Workload) -> Option<u64> {
        let by_pods = self.quota.pods.map(|hard| hard.saturating_sub(self.pods));
        let by_requests = room(&self.quota.requests, &self.requests, &workload.admission.requests);
        let by_limits = room(&self.quota.limits, &self.limits, &workload.needs.limits);
        [by_pods, by_requests, by_limits].into_iter().flatten().min()
    }
}

fn room(hard: &Resources, used: &Resources, of_pod: &Resources) -> Option<u64> {
    let pods = of_pod.iter().filter_map(|(resource, amount)| {
        hard.get(resource)?.saturating_sub(used.get(resource).unwrap_or(0)).checked_div(amount)
    });
    pods.min()
}
