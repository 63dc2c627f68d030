//! The members, placed on a pool of some size, with their pods yet to be scheduled.

use super::members::{Member, Members};
use crate::cluster::{Cluster, Cohort, CohortPod, NodeSet, count};
use crate::finding::{Finding, Id, Result, plural};
use crate::inventory::Inventory;
use crate::k8s::{Resource, Resources};
use crate::plan::{self, Context, Placement};
use crate::policy::Runs;
use crate::schedule::Pod;
use crate::settings::Settings;
use crate::workload::{Pods, Spec, Workload};

pub struct Placed<'p> {
    cx: &'p Context<'p>,
    pub cluster: &'p Cluster<'p>,
    pub placements: &'p [Placement<'p>],
    /// The owner of each is a placement, but for the static pods.
    pub cohorts: Vec<Cohort>,
}

impl Placed<'_> {
    /// `pods` picks how many an autoscaled workload has.
    pub fn with<T>(
        settings: &Settings,
        members: &Members,
        inventory: &Inventory,
        pods: fn(Pods) -> usize,
        work: impl FnOnce(&Placed<'_>) -> T,
    ) -> Result<T> {
        let cx = Context::on(Some(inventory), None, settings, &members.release);
        let (assignments, cluster) = (plan::assign(&cx)?, &Cluster::new(inventory));
        let placements = &plan::proposal(&cx, &assignments).placements;
        let mut cohorts = Vec::new();
        for (at, (p, member)) in placements.iter().zip(&members.all).enumerate() {
            for (workload, pods) in like_pods(cluster, member, p, pods(p.pods())) {
                cohorts.push(Cohort { workload, pods, owner: Some(at) });
            }
        }
        for workload in &members.static_pods {
            cohorts.push(Cohort {
                workload: workload.clone(),
                pods: on_each(&cluster.all()),
                owner: None,
            });
        }
        Ok(work(&Placed { cx: &cx, cluster, placements, cohorts }))
    }

    /// What the pods request that have their node already.
    pub fn requested_by_bound_pods(&self) -> Resources {
        requested(self.cohorts.iter().filter(|it| it.nodes().next().is_some()))
    }

    pub fn requested(&self) -> Resources {
        requested(&self.cohorts)
    }

    /// Of the resources that a pod requests, the one that it or all pods take the most of.
    pub fn scarcest(&self, requests: &Resources) -> Resource {
        let (all, node) = (self.requested(), &self.cluster.nodes[0].allocatable);
        let share = |resource: &Resource| {
            let on_average = all.get(resource).unwrap_or(0) / self.cluster.nodes.len() as u64;
            let taken = on_average.max(requests.get(resource).unwrap_or(0));
            match node.get(resource) {
                None if !resource.is_device() => 0,
                has => u128::from(taken) * 1000 / u128::from(has.unwrap_or(0).max(1)) + 1,
            }
        };
        let own = requests.iter().map(|(resource, _)| resource).chain([&Resource::Pods]);
        own.max_by_key(|resource| share(resource)).cloned().unwrap_or(Resource::Pods)
    }

    /// A finding for each budget that needs all of its pods, and whether more nodes would bring it more.
    pub fn tight_budgets(&self) -> Vec<(Finding, bool)> {
        let mut found = Vec::new();
        for (id, budget) in &self.cx.release.budgets {
            let covered = self.cx.index.select(id.namespace.as_deref(), &budget.selector);
            let mut covered = Vec::from_iter(covered.into_iter().map(|at| &self.placements[at]));
            covered.retain(|p| p.workload.runs() == Runs::Replicas);
            let pods: usize = covered.iter().map(|p| p.pods().min).sum();
            if pods > 0 && budget.needs(pods) >= pods {
                let message = format!(
                    "blocks every drain, since {id} needs all of its {}",
                    plural(pods, "pod")
                );
                let can_pass =
                    covered.iter().any(|p| p.is_counted) && budget.needs(Pods::MANY) < Pods::MANY;
                found.push((
                    Finding::new(Id::BlocksDrain, message).about(&covered[0].workload.id),
                    can_pass,
                ));
            }
        }
        found
    }
}

/// A workload that has a pod on each node is installed first, so that no other takes its room.
fn like_pods(
    cluster: &Cluster<'_>,
    member: &Member,
    p: &Placement<'_>,
    pods: usize,
) -> Vec<(Workload, Vec<CohortPod>)> {
    let spec = Spec { pod: member.template(p), ..p.spec.clone() };
    let mut workload = Workload { spec, ..p.workload.clone() };
    let eligible = Pod { workload: &workload, spec: &workload.spec.pod }.eligible(cluster);
    match workload.runs() {
        Runs::Jobs | Runs::Once => return vec![(workload, Vec::new())],
        Runs::PerNode => return vec![(workload, on_each(&eligible))],
        Runs::Replicas if p.is_counted && pods == count(&eligible) => {
            return vec![(workload, on_each(&eligible))];
        }
        Runs::Replicas => workload.admission.volumes.clone_from(&member.volumes),
    }
    let mut all = Vec::new();
    for (_, own) in member.own_volumes.range(..pods) {
        let mut single = workload.clone();
        single.admission.volumes.extend_from_slice(own);
        all.push((single, vec![CohortPod::new(None)]));
    }
    let others = Vec::from_iter((all.len()..pods).map(|_| CohortPod::new(None)));
    all.push((workload, others));
    all
}

fn on_each(nodes: &NodeSet) -> Vec<CohortPod> {
    nodes.ones().map(|node| CohortPod::new(Some(node))).collect()
}

/// With the pods themselves as a resource.
fn requested<'c>(cohorts: impl IntoIterator<Item = &'c Cohort>) -> Resources {
    let mut all = Resources::default();
    for cohort in cohorts {
        all.add_times(&cohort.workload.admission.requests, cohort.pods.len());
        all.add_times(&Resources::of_pods(1), cohort.pods.len());
    }
    all
}
