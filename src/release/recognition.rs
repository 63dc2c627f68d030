//! Which workloads are part of the platform: by the catalogue, by their release, or by structure.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::draft::Draft;
use super::operator_accounts::OperatorAccounts;
use crate::catalog::{self, Class, Component, Life, Subject};
use crate::manifest::Stream;
use crate::policy::Runs;
use crate::workload::{Evidence, Recognition, Workload};

/// Without the stream, no operator is known by its CRDs.
pub fn recognize(drafts: &mut [Draft], stream: Option<&Stream<'_>>) {
    let mut found: Vec<_> = drafts.iter().map(|draft| by_catalog(&draft.workload)).collect();
    adopt_subcharts(drafts, &mut found);

    let operators = Operators { stream, accounts: OnceCell::new() };
    for (draft, found) in drafts.iter_mut().zip(found) {
        draft.workload.recognition = found.or_else(|| by_structure(draft, &operators));
    }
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

fn by_catalog(workload: &Workload) -> Option<Recognition> {
    let (component, class) = catalog::recognize(&subject(workload))?;
    Some(Recognition { class, evidence: Evidence::Component(component) })
}

/// A Helm release with components whose charts bring others.
#[derive(Default)]
struct ParentRelease {
    parents: Vec<&'static Component>,
    /// The positions of all of its workloads.
    members: Vec<usize>,
}

impl ParentRelease {
    fn parent_of(&self, subject: &Subject<'_>) -> Option<&'static Component> {
        self.parents.iter().copied().find(|parent| parent.may_bring(subject))
    }
}

/// Gives a component the databases and proxies that its chart brings. In a release that also holds
/// an application they may be the application's, so there they stay as they are.
fn adopt_subcharts(drafts: &[Draft], found: &mut [Option<Recognition>]) {
    for release in parent_releases(drafts, found) {
        let has_application = release.members.iter().any(|&at| {
            let subject = subject(&drafts[at].workload);
            found[at].is_none()
                && release.parent_of(&subject).is_none()
                && subject.life != Life::Task
        });
        if has_application {
            continue;
        }
        for &at in &release.members {
            let subject = subject(&drafts[at].workload);
            if let Some(parent) = release.parent_of(&subject) {
                let class = Class::Platform.for_life(subject.life);
                found[at] = Some(Recognition { class, evidence: Evidence::Component(parent) });
            }
        }
    }
}

fn parent_releases(drafts: &[Draft], found: &[Option<Recognition>]) -> Vec<ParentRelease> {
    let mut releases: HashMap<_, ParentRelease> = HashMap::new();
    for (Draft { workload, .. }, found) in drafts.iter().zip(found) {
        if let Some(parent) = found.and_then(Recognition::component)
            && parent.has_subcharts()
            && let Some(name) = subject(workload).release()
        {
            let parents = &mut releases.entry((workload.namespace(), name)).or_default().parents;
            if parents.iter().all(|known| known.name != parent.name) {
                parents.push(parent);
            }
        }
    }
    if releases.is_empty() {
        return Vec::new();
    }
    for (at, Draft { workload, .. }) in drafts.iter().enumerate() {
        if let Some(name) = subject(workload).release()
            && let Some(release) = releases.get_mut(&(workload.namespace(), name))
        {
            release.members.push(at);
        }
    }
    releases.into_values().collect()
}

fn by_structure(draft: &Draft, operators: &Operators<'_>) -> Option<Recognition> {
    let life = subject(&draft.workload).life;
    let evidence = match draft.workload.links.backs.first() {
        _ if life == Life::Task => return None,
        Some(backs) => Evidence::Backs(*backs),
        None if operators.include(draft) => Evidence::Operator,
        None => return None,
    };
    Some(Recognition { class: Class::Platform.for_life(life), evidence })
}

/// The operators of a stream's CRDs.
struct Operators<'a> {
    stream: Option<&'a Stream<'a>>,
    /// Read on first use, since most streams never need their bindings parsed.
    accounts: OnceCell<OperatorAccounts>,
}

impl Operators<'_> {
    fn include(&self, draft: &Draft) -> bool {
        let (Some(stream), Some(account)) = (self.stream, &draft.service_account) else {
            return false;
        };
        let accounts = self.accounts.get_or_init(|| OperatorAccounts::of(stream));
        accounts.has(draft.workload.namespace(), account)
    }
}
