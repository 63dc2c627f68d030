//! A stream's objects, linked: autoscalers to their targets, APIServices to their backends.

use std::collections::{BTreeMap, HashMap};

use super::read::Item;
use super::related::{Budget, Related, Target};
use super::{Admission, Identity, PodIndex, Pods, Scaler, Surroundings, Workload, pool, strategy};
use crate::finding::{Finding, Id};
use crate::k8s::Version;
use crate::policy::UpdateStyle;

#[derive(Debug, Default)]
pub struct Release {
    /// In the stream's order.
    #[expect(
        clippy::vec_box,
        reason = "they are read into boxes, and to move them would double them"
    )]
    pub workloads: Vec<Box<Workload>>,
    pub surroundings: Surroundings,
    pub budgets: Vec<(Identity, Budget)>,
    pub findings: Vec<Finding>,
}

impl Release {
    pub fn new(items: impl IntoIterator<Item = Item>) -> Self {
        let mut release = Self::default();
        let mut links = Vec::new();
        for item in items {
            match item {
                Item::Workload(workload) => release.workloads.push(workload),
                Item::Finding(finding) => release.findings.push(*finding),
                Item::Related(related) => match *related {
                    (id, Related::Budget(budget)) => release.budgets.push((id, budget)),
                    (id, Related::Surrounding(it)) => release.surroundings.insert(id, it),
                    link => links.push(link),
                },
            }
        }
        release.link_scalers(&links);
        let pools = links.iter().filter_map(|(id, related)| match related {
            Related::Pool(pool) => Some((id, pool)),
            _ => None,
        });
        release.findings.extend(pool::link(&Vec::from_iter(pools), &mut release.workloads));
        release.link_backends(&links);
        release.link_balancers(&links);
        release.admit(None);
        release
    }

    pub fn index(&self) -> PodIndex<'_> {
        PodIndex::new(self.workloads.iter().map(Box::as_ref))
    }

    /// Works out what each workload's pods get from the stream's objects, else from a cluster's.
    pub fn admit(&mut self, cluster: Option<&Surroundings>) {
        let known: Vec<_> = [&self.surroundings].into_iter().chain(cluster).collect();
        for workload in &mut self.workloads {
            workload.admission = Admission::new(workload, &known);
        }
    }

    /// Brings in what operators take from the cluster: its number of nodes, and its version.
    pub fn fit_to(&mut self, nodes: Option<usize>, version: Version) {
        self.workloads.iter_mut().for_each(|workload| workload.fit_to(nodes, version));
    }

    fn link_scalers(&mut self, links: &[(Identity, Related)]) {
        let mut scalers = Directory::default();
        let mut borrowers = Directory::default();
        for (at, (id, related)) in links.iter().enumerate() {
            match related {
                Related::Autoscaler(target, pods) => {
                    scalers.insert(target.key(), id, Scaler { name: id.to_string(), pods: *pods });
                }
                Related::Borrower { target, .. } => borrowers.insert(target.key(), id, at),
                _ => {}
            }
        }
        let scaler_of = |id: &Identity| {
            scalers.find((&id.kind, &id.name), id.namespace.as_deref()).next().cloned()
        };

        let mut lenders = HashMap::new();
        for workload in &mut self.workloads {
            let id = &workload.id;
            if let Some(scaler) = scaler_of(id) {
                workload.links.scaler = Some(scaler);
            }
            let mut avoids = false;
            for &at in borrowers.find((&id.kind, &id.name), id.namespace.as_deref()) {
                let (rollout, Related::Borrower { replicas, update, avoids_stable_pods, role, .. }) =
                    &links[at]
                else {
                    continue;
                };
                let pods = scaler_of(rollout).map_or(Pods::exactly(*replicas), |by| by.pods);
                let own = workload.pods(&workload.spec);
                let pods = Pods { min: pods.min + own.min, max: pods.max + own.max };
                workload.links.scaler = Some(Scaler { name: rollout.to_string(), pods });
                workload.controller.update = *update;
                workload.controller.revision_label =
                    strategy::revision_label(UpdateStyle::ArgoRollout);
                workload.role_annotation =
                    workload.role_annotation.take().or(role.as_deref().map(Box::from));
                avoids |= avoids_stable_pods;
                lenders.insert(at, id.to_string());
            }
            if avoids {
                workload.avoid_stable_pods();
            }
        }

        for (at, (id, related)) in links.iter().enumerate() {
            if let Related::Borrower { target: Target { kind, name }, .. } = related {
                self.findings.push(match lenders.get(&at) {
                    Some(lender) => id.finding(Id::Skipped, format!("is placed through {lender}")),
                    None => id.finding(
                        Id::CannotExpress,
                        format!("is not placed: its template is in {kind} {name}, which is not in the stream"),
                    ),
                });
            }
        }
    }

    fn link_balancers(&mut self, links: &[(Identity, Related)]) {
        let mut index = None;
        let mut balanced = Vec::new();
        for (id, related) in links {
            if let Related::Service { selector, is_local_balancer: true } = related {
                let index = index.get_or_insert_with(|| self.index());
                let found = index.matching(id.namespace.as_deref(), selector);
                balanced.extend(found.map(|at| (at, id)));
            }
        }
        for (at, service) in balanced {
            self.workloads[at].links.local_balancer.get_or_insert_with(|| service.to_string());
        }
    }

    fn link_backends(&mut self, links: &[(Identity, Related)]) {
        let mut services = Directory::default();
        let mut calls = Vec::new();
        for (id, related) in links {
            match related {
                Related::Service { selector, .. } => {
                    services.insert((&id.kind, &id.name), id, (id.namespace.as_deref(), selector));
                }
                Related::Caller(backs, targets) => {
                    calls.extend(targets.iter().map(|t| (*backs, t)))
                }
                _ => {}
            }
        }
        if calls.is_empty() {
            return;
        }
        let index = self.index();
        let mut backends = Vec::new();
        for (backs, target) in calls {
            let called = target.namespace.as_deref();
            for (namespace, selector) in services.find(("Service", &target.name), called) {
                let found = index.select(namespace.or(called), selector);
                backends.extend(found.into_iter().map(|at| (at, backs)));
            }
        }
        for (at, backs) in backends {
            self.workloads[at].links.backs.push(backs);
        }
    }
}

impl Target {
    fn key(&self) -> Key<'_> {
        (&self.kind, &self.name)
    }
}

/// A kind and a name.
type Key<'a> = (&'a str, &'a str);

/// Things filed under an object's name, where an unknown namespace may be any.
struct Directory<T>(HashMap<(String, String), BTreeMap<Option<String>, Vec<T>>>);

impl<T> Default for Directory<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T> Directory<T> {
    fn insert(&mut self, (kind, name): Key<'_>, from: &Identity, item: T) {
        let namespaces = self.0.entry((kind.to_owned(), name.to_owned())).or_default();
        namespaces.entry(from.namespace.clone()).or_default().push(item);
    }

    fn find(
        &self,
        (kind, name): Key<'_>,
        namespace: Option<&str>,
    ) -> impl Iterator<Item = &T> + use<'_, T> {
        let lists: Vec<_> = match (self.0.get(&(kind.to_owned(), name.to_owned())), namespace) {
            (None, _) => Vec::new(),
            (Some(all), None) => all.values().collect(),
            (Some(all), Some(own)) => {
                [Some(own.to_owned()), None].iter().filter_map(|key| all.get(key)).collect()
            }
        };
        lists.into_iter().flatten()
    }
}
