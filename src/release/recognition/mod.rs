//! Which workloads are part of the platform.
//!
//! Each workload first shows what it is by itself: by the catalogue, or by the `signs` of its
//! structure. Its release then settles what could be either an application's or the cluster's.
//! In doubt it is an application's, since the other mistake puts users' pods on the infra nodes.

mod signs;

use std::collections::HashMap;

pub use signs::Signs;

use super::draft::Draft;
use crate::catalog::{self, Class, Life, Subject};
use crate::policy::Runs;
use crate::workload::{Evidence, Recognition, Workload};

/// A workload, and what is known of it so far.
struct Member<'a> {
    draft: &'a Draft,
    subject: Subject<'a>,
    found: Option<Recognition>,
    /// Whether it is known to be there for the application of its release.
    is_applications: bool,
}

pub fn recognize(drafts: &[Draft], signs: &Signs<'_>) -> Vec<(Option<Recognition>, bool)> {
    let mut results = vec![(None, false); drafts.len()];
    for ((_, name), positions) in releases(drafts) {
        let members = positions.iter().map(|&at| Member::new(&drafts[at], signs)).collect();
        let is_labelled =
            positions.iter().any(|&at| subject(&drafts[at].workload).release().is_some());
        let mut release = Release { name, is_labelled, members, signs };
        release.settle();
        for (at, member) in positions.into_iter().zip(release.members) {
            results[at] = (member.found, member.is_applications);
        }
    }
    results
}

/// The positions of the workloads, by their namespace and their release. A chart may label only its
/// subcharts, so a workload that names no release belongs to its namespace's only one.
fn releases(drafts: &[Draft]) -> HashMap<(Option<&str>, Option<&str>), Vec<usize>> {
    let mut releases = HashMap::<_, Vec<_>>::new();
    for (at, Draft { workload, .. }) in drafts.iter().enumerate() {
        let name = subject(workload).release().or(workload.helm_release.as_deref());
        releases.entry((workload.namespace(), name)).or_default().push(at);
    }
    let mut names = HashMap::<_, Vec<_>>::new();
    for &(namespace, name) in releases.keys().filter(|(_, name)| name.is_some()) {
        names.entry(namespace).or_default().push(name);
    }
    for (namespace, names) in names {
        let [name] = names[..] else { continue };
        // In a cluster, Helm has marked all that it installed, so the unmarked are others'.
        let is_marked = |&at: &usize| drafts[at].workload.helm_release.is_some();
        if !releases[&(namespace, name)].iter().any(is_marked)
            && let Some(unnamed) = releases.remove(&(namespace, None))
        {
            releases.entry((namespace, name)).or_default().extend(unnamed);
        }
    }
    releases
}

fn subject(workload: &Workload) -> Subject<'_> {
    let life = match workload.runs() {
        Runs::Replicas => Life::Service,
        Runs::PerNode => Life::PerNode,
        Runs::Jobs | Runs::Once => Life::Task,
    };
    let labels = [&workload.labels, &workload.pod_labels];
    Subject { kind: &workload.id.kind, life, labels, images: &workload.images }
}

impl<'a> Member<'a> {
    fn new(draft: &'a Draft, signs: &Signs<'_>) -> Self {
        let subject = subject(&draft.workload);
        let found = match catalog::recognize(&subject) {
            Some((component, class)) => {
                Some(Recognition { class, evidence: Evidence::Component(component) })
            }
            None => signs.certain(draft, subject.life),
        };
        Self { draft, subject, found, is_applications: false }
    }

    fn recognize(&mut self, class: Class, evidence: Evidence) {
        self.found = Some(Recognition { class: class.for_life(self.subject.life), evidence });
    }

    fn leave_to_application(&mut self) {
        (self.found, self.is_applications) = (None, true);
    }

    fn is_service(&self) -> bool {
        self.subject.life == Life::Service
    }

    fn is_router(&self) -> bool {
        self.found.is_some_and(|it| it.class == Class::Router)
    }

    fn is_in_catalog(&self) -> bool {
        self.found.and_then(Recognition::component).is_some()
    }
}

struct Release<'a> {
    name: Option<&'a str>,
    /// Whether its manifests name it. Helm's own mark shows only in a cluster, and no role may
    /// differ there from the one that the manifests get.
    is_labelled: bool,
    members: Vec<Member<'a>>,
    signs: &'a Signs<'a>,
}

impl Release<'_> {
    fn settle(&mut self) {
        self.leave_own_proxies();
        self.find_controlled_proxy();
        self.adopt_parts_of_operators();
        if self.has_application() {
            self.leave_bundled_components();
        } else {
            self.adopt_subcharts_and_tools();
        }
    }

    /// Applications run the routers' programs too, as their own front.
    fn leave_own_proxies(&mut self) {
        if !self.members.iter().any(Member::is_router) {
            return;
        }
        let has_strangers = self.is_labelled
            && self
                .members
                .iter()
                .any(|it| it.is_service() && !it.is_in_catalog() && self.parent_of(it).is_none());
        let may_be_own = |it: &Member<'_>| {
            it.is_router() && (has_strangers || self.signs.is_only_behind_ingress(it.draft))
        };
        let own = Vec::from_iter(self.members.iter().map(may_be_own));
        if own.contains(&true) && !self.serves_ingresses() {
            for (member, _) in self.members.iter_mut().zip(own).filter(|(_, is_own)| *is_own) {
                member.leave_to_application();
            }
        }
    }

    /// Many routers are two workloads: a controller with the class and the rights, and a bare proxy.
    fn find_controlled_proxy(&mut self) {
        let is_proxy = |it: &Member<'_>| {
            it.subject.life != Life::Task
                && !it.is_in_catalog()
                && !it.is_applications
                && self.signs.takes_web_traffic(it.draft)
        };
        let proxies =
            Vec::from_iter((0..self.members.len()).filter(|&at| is_proxy(&self.members[at])));
        let [proxy] = proxies[..] else { return };
        // An application may bring a controller that programs a cloud's load balancer.
        let has_others = self.members.iter().enumerate().any(|(at, it)| {
            at != proxy
                && (it.is_router()
                    || it.is_in_catalog() && self.signs.routes(it.draft)
                    || self.is_unexplained(it))
        });
        if !has_others && !self.members[proxy].is_router() && self.serves_ingresses() {
            self.members[proxy].recognize(Class::Router, Evidence::Ingresses);
        }
    }

    fn serves_ingresses(&self) -> bool {
        self.members.iter().any(|it| self.signs.routes(it.draft)) || self.signs.has_class(self.name)
    }

    /// An operator's chart often has a helper or two with few rights. In an application's chart, the
    /// operator is the exception.
    fn adopt_parts_of_operators(&mut self) {
        let mut charts = HashMap::<_, Vec<_>>::new();
        for (at, member) in self.members.iter().enumerate() {
            if member.is_service() && !member.is_in_catalog() {
                charts.entry(member.subject.product()).or_default().push(at);
            }
        }
        charts.remove(&None);
        for parts in charts.into_values() {
            let parts_of = || parts.iter().map(|&at| &self.members[at]);
            let unexplained = parts_of().filter(|it| self.is_unexplained(it)).count();
            if parts_of().all(|it| it.found.is_none())
                || parts_of().any(|it| {
                    it.is_applications
                        || it.found.is_none() && self.signs.takes_web_traffic(it.draft)
                })
                || unexplained * 2 >= parts.len()
            {
                continue;
            }
            for at in parts {
                if self.members[at].found.is_none() {
                    self.members[at].recognize(Class::Platform, Evidence::SameChart);
                }
            }
        }
    }

    /// Whether it keeps running, and nothing suggests that it does so for the cluster.
    fn is_unexplained(&self, member: &Member<'_>) -> bool {
        member.is_service()
            && member.found.is_none()
            && self.parent_of(member).is_none()
            && !self.signs.reaches_cluster(member.draft)
    }

    fn has_application(&self) -> bool {
        self.members.iter().any(|it| it.is_applications || self.is_unexplained(it))
    }

    /// The component in this release whose chart may have brought it along.
    fn parent_of(&self, member: &Member<'_>) -> Option<&'static catalog::Component> {
        if !self.is_labelled || !catalog::is_subchart(&member.subject) {
            return None;
        }
        let mut components = self.members.iter().filter_map(|it| it.found?.component());
        components.find(|parent| parent.may_bring(&member.subject))
    }

    /// Workloads that name no release may have nothing to do with each other.
    fn leave_bundled_components(&mut self) {
        if !self.is_labelled {
            return;
        }
        for member in &mut self.members {
            let is_bundled = match member.found {
                Some(found) => {
                    found.class == Class::Platform
                        && found.component().is_some_and(|it| it.bundled)
                        && !self.signs.operates(member.draft)
                }
                None => true,
            };
            if is_bundled {
                member.leave_to_application();
            }
        }
    }

    fn adopt_subcharts_and_tools(&mut self) {
        let parents = Vec::from_iter(self.members.iter().map(|it| self.parent_of(it)));
        for (member, parent) in self.members.iter_mut().zip(parents) {
            if let Some(parent) = parent {
                member.recognize(Class::Platform, Evidence::Component(parent));
            } else if member.found.is_none() && self.signs.reaches_cluster(member.draft) {
                member.recognize(Class::Platform, Evidence::ClusterRights);
            }
        }
    }
}
