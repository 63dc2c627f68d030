//! How the objects of a stream, or of a cluster, bear on each other.
//!
//! Each object is first read by itself, and a workload's gives a [`Draft`]. [`Release::new`] then
//! makes the drafts into workloads, which nothing changes afterwards.

mod access;
mod acme;
mod admission;
mod claims;
mod directory;
mod draft;
mod index;
mod kafka_pools;
mod quota;
mod read;
mod recognition;
mod related;
mod scalers;
mod services;
mod storage;
mod surroundings;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

pub use draft::{Draft, Maker};
pub use index::PodIndex;
pub use read::{Item, ObjectReader};
pub use related::Budget;
pub use surroundings::Surroundings;

use crate::finding::{Finding, Id};
use crate::k8s::{Resources, Version};
use crate::manifest::Stream;
use crate::policy::{NONE, Policy};
use crate::workload::{Admission, Identity, Volume, Workload};
use access::{Access, AccessIndex};
use kafka_pools::Pool;
use recognition::Signs;
use related::{Autoscaler, Caller, ReferringRollout, Related, Service};

#[derive(Debug, Default)]
pub struct Release {
    /// In the stream's order.
    pub workloads: Vec<Workload>,
    pub surroundings: Surroundings,
    /// With those of the cluster that it is about to be applied to.
    pub budgets: Vec<(Identity, Budget)>,
    services: Vec<(Identity, Service)>,
    callers: Vec<(Identity, Caller)>,
    autoscalers: Vec<(Identity, Autoscaler)>,
    access: Vec<(Identity, Access)>,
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
    /// All that is installed, as one release.
    fn release(&self) -> &Release;

    fn is_installed(&self, workload: &Workload) -> bool;

    /// The name of the Helm release that has installed it.
    fn helm_release(&self, workload: &Workload) -> Option<&str>;

    /// What its installed pods request beyond their template, as for an injected sidecar.
    fn added_requests(&self, workload: &Workload) -> Resources;

    /// The volumes of each installed pod of `workload`, by ordinal, if all of them are known.
    fn volumes_of_pods(&self, workload: &Workload) -> Option<BTreeMap<usize, Vec<Arc<Volume>>>>;
}

impl Release {
    pub fn new(items: Vec<Item>, environment: Environment<'_>) -> Self {
        let mut objects = Objects::sort(items);
        objects.link(environment.cluster);
        let Objects {
            mut drafts,
            surroundings,
            budgets,
            findings,
            services,
            callers,
            autoscalers,
            access,
            ..
        } = objects;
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
            recognize(&mut drafts, &services, &access, environment);
        }
        let workloads = drafts.into_iter().map(|draft| draft.workload).collect();
        Self {
            workloads,
            surroundings,
            budgets,
            services,
            callers,
            autoscalers,
            access,
            findings,
            unknown_roles,
        }
    }

    /// Of workloads that are complete already.
    pub fn of(workloads: Vec<Workload>, budgets: Vec<(Identity, Budget)>) -> Self {
        Self { workloads, budgets, ..Self::default() }
    }

    pub fn index(&self) -> PodIndex<'_> {
        PodIndex::new(&self.workloads)
    }
}

fn recognize(
    drafts: &mut [Draft],
    services: &[(Identity, Service)],
    access: &[(Identity, Access)],
    Environment { stream, cluster, .. }: Environment<'_>,
) {
    let nothing = Release::default();
    let installed = cluster.map_or(&nothing, RunningCluster::release);
    let read_access = || {
        let skipped = stream.map(read::skipped_access).unwrap_or_default();
        // The cluster's classes are other releases', and its roles count after the stream's own.
        let outside = installed.access.iter().filter(|(_, it)| !matches!(it, Access::Class(_)));
        AccessIndex::new(&Vec::from_iter(access.iter().chain(&skipped).chain(outside)))
    };
    let services = after_applying(services, &installed.services);
    let found = recognition::recognize(drafts, &Signs::new(&services, &read_access));
    for (Draft { workload, .. }, (recognition, is_applications)) in drafts.iter_mut().zip(found) {
        workload.recognition = recognition;
        workload.links.is_applications = is_applications;
    }
}

fn admit(
    workload: &Workload,
    own: &Surroundings,
    cluster: Option<&dyn RunningCluster>,
) -> Admission {
    let Some(cluster) = cluster else { return admission::of_template(workload, &[own]) };
    let known = [own, &cluster.release().surroundings];
    let mut admission = admission::of_template(workload, &known);
    admission.requests.add(&cluster.added_requests(workload));

    let needs = &workload.needs;
    if !workload.has_volumes || !needs.claims.is_empty() || !needs.claim_templates.is_empty() {
        return admission;
    }
    // An operator names its claims in its own way, so only the installed pods can show them.
    if let Some(own_volumes) = cluster.volumes_of_pods(workload) {
        return Admission { own_volumes, knows_claims: true, ..admission };
    }
    if !cluster.is_installed(workload)
        && let Some(volume) = admission::claims(workload, &known).volume_for_operator(workload)
    {
        admission.volumes.push(volume);
        admission.knows_claims = true;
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
    access: Vec<(Identity, Access)>,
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
            Related::Access(access) => self.access.push((id, access)),
            Related::Surrounding(surrounding) => self.surroundings.insert(id, surrounding),
        }
    }

    /// The cluster's objects count as the release's own do.
    fn link(&mut self, cluster: Option<&dyn RunningCluster>) {
        self.findings.extend(scalers::link(&self.autoscalers, &self.rollouts, &mut self.drafts));
        self.findings.extend(kafka_pools::link(&self.pools, &mut self.drafts));
        let nothing = Release::default();
        let installed = cluster.map_or(&nothing, RunningCluster::release);
        scalers::link_outside(&installed.autoscalers, &mut self.drafts, |it| {
            cluster?.helm_release(it)
        });
        services::link(
            &after_applying(&self.services, &installed.services),
            &after_applying(&self.callers, &installed.callers),
            &mut self.drafts,
        );
        self.budgets =
            after_applying(&self.budgets, &installed.budgets).into_iter().cloned().collect();
    }
}

/// A release's own objects, and the installed ones that those do not replace.
fn after_applying<'a, T>(
    own: &'a [(Identity, T)],
    installed: &'a [(Identity, T)],
) -> Vec<&'a (Identity, T)> {
    let names: HashSet<_> = own.iter().map(|(id, _)| (id.namespace.as_ref(), &id.name)).collect();
    let is_replaced = |id: &Identity| {
        names.contains(&(id.namespace.as_ref(), &id.name)) || names.contains(&(None, &id.name))
    };
    own.iter().chain(installed.iter().filter(|(id, _)| !is_replaced(id))).collect()
}
