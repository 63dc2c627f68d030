//! How the objects of a stream, or of a cluster, bear on each other.
//!
//! Each object is first read by itself, and a workload's gives a [`Draft`]. [`Release::new`] then
//! makes the drafts into workloads, which nothing changes afterwards.

mod acme;
mod admission;
mod directory;
mod draft;
mod index;
mod kafka_pools;
mod operator_accounts;
mod read;
mod recognition;
mod related;
mod scalers;
mod services;
mod surroundings;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use draft::{Draft, Maker};
pub use index::PodIndex;
pub use read::{Item, ObjectReader};
pub use surroundings::Surroundings;

use crate::finding::{Finding, Id};
use crate::k8s::Version;
use crate::manifest::Stream;
use crate::policy::{NONE, Policy};
use crate::workload::{Admission, Identity, Volume, Workload};
use kafka_pools::Pool;
use related::{Autoscaler, Budget, Caller, ReferringRollout, Related, Service};

#[derive(Debug, Default)]
pub struct Release {
    /// In the stream's order.
    pub workloads: Vec<Workload>,
    pub surroundings: Surroundings,
    pub budgets: Vec<(Identity, Budget)>,
    pub findings: Vec<Finding>,
    /// One for each annotation that [`Environment::known_roles`] has turned down.
    pub unknown_roles: Vec<Finding>,
}

/// What has a say in a release's workloads, beside its own objects.
#[derive(Clone, Copy, Default)]
pub struct Environment<'a> {
    /// The objects' stream, for those that are parsed only if a workload needs them.
    pub stream: Option<&'a Stream<'a>>,
    /// How many nodes the cluster has.
    pub nodes: Option<usize>,
    pub version: Option<Version>,
    /// The cluster that the release is about to be applied to.
    pub cluster: Option<&'a dyn RunningCluster>,
    /// Whether a rule asks which workloads are the platform's.
    pub uses_catalog: bool,
    /// If given, an annotation that names a role which this policy lacks counts as `none`.
    pub known_roles: Option<&'a Policy>,
}

/// What a snapshot can tell a release. `cluster/` makes snapshots of releases, so it cannot be
/// named here.
pub trait RunningCluster {
    fn surroundings(&self) -> &Surroundings;

    /// The volumes of each installed pod of `workload`, by ordinal, if all of them are known.
    fn volumes_of_pods(&self, workload: &Workload) -> Option<BTreeMap<usize, Vec<Arc<Volume>>>>;
}

impl Release {
    pub fn new(items: Vec<Item>, environment: Environment<'_>) -> Self {
        let mut objects = Objects::sort(items);
        objects.link();
        let Objects { mut drafts, surroundings, budgets, findings, .. } = objects;
        if let Some(stream) = environment.stream {
            acme::mark_clients(&mut drafts, stream);
        }

        let mut unknown_roles = Vec::new();
        for draft in &mut drafts {
            draft.fit_to(environment.nodes, environment.version);
            draft.workload.admission = admit(&draft.workload, &surroundings, environment.cluster);
            // Other objects and its claims refer to its own name, so this comes after them.
            draft.name_after_maker();
            if let Some(policy) = environment.known_roles {
                unknown_roles.extend(forget_unknown_role(draft, policy));
            }
        }
        if environment.uses_catalog {
            recognition::recognize(&mut drafts, environment.stream);
        }
        let workloads = drafts.into_iter().map(|draft| draft.workload).collect();
        Self { workloads, surroundings, budgets, findings, unknown_roles }
    }

    pub fn index(&self) -> PodIndex<'_> {
        PodIndex::new(&self.workloads)
    }
}

/// A release's own objects come before the cluster's, since they are about to replace those.
fn admit(
    workload: &Workload,
    own: &Surroundings,
    cluster: Option<&dyn RunningCluster>,
) -> Admission {
    let Some(cluster) = cluster else { return admission::of_template(workload, &[own]) };
    let admission = admission::of_template(workload, &[own, cluster.surroundings()]);
    let names_no_claim =
        workload.needs.claims.is_empty() && workload.needs.claim_templates.is_empty();
    // An operator names its claims in its own way, so only the installed pods can show them.
    if workload.has_volumes
        && names_no_claim
        && let Some(own_volumes) = cluster.volumes_of_pods(workload)
    {
        return Admission { own_volumes, knows_claims: true, ..admission };
    }
    admission
}

/// Anyone may annotate a live object, and one typo must not end the audit of all others.
fn forget_unknown_role(draft: &mut Draft, policy: &Policy) -> Option<Finding> {
    let name = draft.workload.role_annotation.as_mut()?;
    if policy.role_names().any(|role| role == &**name) {
        return None;
    }
    let name = std::mem::replace(name, NONE.into());
    Some(draft.workload.id.unknown_role(Id::RoleUnknown, &name, policy))
}

/// What has been read, sorted by what it is. Each list is in the stream's order.
#[derive(Default)]
struct Objects {
    drafts: Vec<Draft>,
    services: Vec<(Identity, Service)>,
    callers: Vec<(Identity, Caller)>,
    autoscalers: Vec<(Identity, Autoscaler)>,
    rollouts: Vec<(Identity, ReferringRollout)>,
    pools: Vec<(Identity, Pool)>,
    budgets: Vec<(Identity, Budget)>,
    surroundings: Surroundings,
    findings: Vec<Finding>,
}

impl Objects {
    fn sort(items: Vec<Item>) -> Self {
        let mut objects = Self::default();
        // Drafts take most of a run's memory, and a list that grows would hold them twice.
        let drafts = items.iter().filter(|item| matches!(item, Item::Draft(_))).count();
        objects.drafts.reserve_exact(drafts);
        for item in items {
            match item {
                Item::Draft(draft) => objects.drafts.push(*draft),
                Item::Finding(finding) => objects.findings.push(*finding),
                Item::Related(related) => objects.add_related(related.0, related.1),
            }
        }
        objects
    }

    fn add_related(&mut self, id: Identity, related: Related) {
        match related {
            Related::Service(service) => self.services.push((id, service)),
            Related::Caller(caller) => self.callers.push((id, caller)),
            Related::Autoscaler(autoscaler) => self.autoscalers.push((id, autoscaler)),
            Related::Rollout(rollout) => self.rollouts.push((id, rollout)),
            Related::Pool(pool) => self.pools.push((id, pool)),
            Related::Budget(budget) => self.budgets.push((id, budget)),
            Related::Surrounding(surrounding) => self.surroundings.insert(id, surrounding),
        }
    }

    fn link(&mut self) {
        self.findings.extend(scalers::link(&self.autoscalers, &self.rollouts, &mut self.drafts));
        self.findings.extend(kafka_pools::link(&self.pools, &mut self.drafts));
        services::link(&self.services, &self.callers, &mut self.drafts);
    }
}
