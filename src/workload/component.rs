//! Which workloads are part of the platform: by the catalogue, by their release, or by structure.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::fmt;

use super::operator_accounts::OperatorAccounts;
use super::{Release, Workload};
use crate::catalog::{self, Class, Component, Life, Subject};
use crate::manifest::Stream;
use crate::policy::{Backs, Runs};

/// That a workload serves the cluster, and how podplace can tell.
#[derive(Clone, Copy, Debug)]
pub struct Recognition {
    pub class: Class,
    evidence: Evidence,
}

#[derive(Clone, Copy, Debug)]
enum Evidence {
    Component(&'static Component),
    Backs(Backs),
    /// The stream brings CRDs, and gives the workload's account a cluster role.
    Operator,
}

impl Recognition {
    /// `None` for one that the catalogue lacks.
    pub fn component(self) -> Option<&'static Component> {
        match self.evidence {
            Evidence::Component(component) => Some(component),
            Evidence::Backs(_) | Evidence::Operator => None,
        }
    }
}

impl fmt::Display for Recognition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.evidence {
            Evidence::Component(component) => component.name,
            Evidence::Backs(Backs::ApiService) => "backs an APIService",
            Evidence::Backs(Backs::Webhook) => "backs a webhook",
            Evidence::Operator => "an operator of CRDs",
        };
        write!(f, "{what}, class {}", self.class)
    }
}

impl Release {
    /// Fills in each workload's `recognition`. Without the stream, no operator is known by its CRDs.
    pub fn recognize(&mut self, stream: Option<&Stream<'_>>) {
        let by_signs = |workload: &Workload| {
            let (component, class) = catalog::recognize(&workload.subject())?;
            Some(Recognition { class, evidence: Evidence::Component(component) })
        };
        let mut found: Vec<_> = self.workloads.iter().map(|it| by_signs(it)).collect();
        adopt_subcharts(&self.workloads, &mut found);

        // Most streams never need their bindings parsed.
        let accounts = LazyCell::new(|| stream.map(OperatorAccounts::of).unwrap_or_default());
        for (workload, found) in self.workloads.iter_mut().zip(found) {
            workload.recognition = found.or_else(|| by_structure(workload, || &accounts));
        }
    }
}

impl Workload {
    fn subject(&self) -> Subject<'_> {
        let life = match self.runs() {
            Runs::Replicas => Life::Service,
            Runs::PerNode => Life::PerNode,
            Runs::Jobs | Runs::Once => Life::Task,
        };
        let labels = [&self.labels, &self.pod_labels];
        Subject { kind: &self.id.kind, life, labels, images: &self.images }
    }
}

/// Gives a component the databases and proxies that its chart brings. In a release that also holds
/// an application they may be the application's, so there they stay as they are.
fn adopt_subcharts(workloads: &[Box<Workload>], found: &mut [Option<Recognition>]) {
    let release_of =
        |at: usize| Some((workloads[at].namespace(), workloads[at].subject().release()?));
    let mut releases: HashMap<_, (Vec<&Component>, Vec<usize>)> = HashMap::new();
    for (at, found) in found.iter().enumerate() {
        let parent = found.and_then(Recognition::component).filter(|it| it.has_subcharts());
        if let Some((parent, release)) = parent.and_then(|parent| Some((parent, release_of(at)?))) {
            let (parents, _) = releases.entry(release).or_default();
            parents.extend(parents.iter().all(|it| it.name != parent.name).then_some(parent));
        }
    }
    if releases.is_empty() {
        return;
    }
    for at in 0..workloads.len() {
        if let Some((_, members)) = release_of(at).and_then(|release| releases.get_mut(&release)) {
            members.push(at);
        }
    }

    for (parents, members) in releases.values() {
        let subject = |at: usize| workloads[at].subject();
        let parent_of = |at| parents.iter().copied().find(|parent| parent.may_bring(&subject(at)));
        let is_application = |&at: &usize| {
            found[at].is_none() && parent_of(at).is_none() && subject(at).life != Life::Task
        };
        if members.iter().any(is_application) {
            continue;
        }
        for (at, parent) in members.iter().filter_map(|&at| Some((at, parent_of(at)?))) {
            let class = Class::Platform.for_life(subject(at).life);
            found[at] = Some(Recognition { class, evidence: Evidence::Component(parent) });
        }
    }
}

fn by_structure<'a>(
    workload: &Workload,
    accounts: impl FnOnce() -> &'a OperatorAccounts,
) -> Option<Recognition> {
    let subject = Some(workload.subject()).filter(|subject| subject.life != Life::Task)?;
    let evidence = match (workload.links.backs.first(), &workload.links.service_account) {
        (Some(backs), _) => Evidence::Backs(*backs),
        (None, Some(name)) if accounts().has(workload.namespace(), name) => Evidence::Operator,
        _ => return None,
    };
    Some(Recognition { class: Class::Platform.for_life(subject.life), evidence })
}
