//! The workloads that an upgrade of every release would bring to podplace: each installed one
//! without podplace's own edits, or the manifest that the user gives in its place.

use std::collections::{HashMap, HashSet};
use std::fmt;

use crate::cluster::{Installed, Snapshot, WorkloadStatus};
use crate::finding::{Finding, Location};
use crate::k8s::{Amount, PodSpec};
use crate::plan::Context;
use crate::policy::WORKER;
use crate::release::{Release, RunningCluster};
use crate::settings::Settings;
use crate::workload::{CanaryWeights, RollingUpdate, UpdateStrategy, Workload, Written, parameter};

/// A Deployment's, for one that is known only by its pods.
const DEFAULT_UPDATE: UpdateStrategy = UpdateStrategy::Rolling(RollingUpdate {
    max_unavailable: Amount::Percent(25),
    max_surge: Amount::Percent(25),
    pointer: Some("/spec/strategy/rollingUpdate"),
    canary: CanaryWeights::NONE,
});

pub struct Sources {
    /// Without manifests, its workloads are in the order of the snapshot's.
    pub release: Release,
    /// One for each workload.
    pub origins: Vec<Origin>,
}

pub struct Origin {
    pub release: ReleaseName,
    /// Whether it is from the user's manifests.
    pub is_given: bool,
    /// Why no upgrade through podplace can reach it, if none can.
    pub obstacle: Option<Obstacle>,
}

pub enum Obstacle {
    BarePod,
    /// It is made by this object, of a kind that podplace does not know.
    Operator(String),
}

/// A Helm release or, without a name, all else in one namespace.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct ReleaseName {
    pub name: Option<String>,
    pub namespace: Option<String>,
}

impl Sources {
    /// `manifests` must have been read with the snapshot in view.
    pub fn new(settings: &Settings, snapshot: &Snapshot, manifests: Option<Release>) -> Self {
        let (given, budgets) = match manifests {
            Some(manifests) => (manifests.workloads, manifests.budgets),
            None => (Vec::new(), snapshot.release.budgets.clone()),
        };
        let replaced: HashSet<_> = given.iter().flat_map(|it| snapshot.positions(it)).collect();
        let exclusion = worker_exclusion(settings);

        let all = snapshot.live.len() + given.len();
        let (mut workloads, mut origins) = (Vec::with_capacity(all), Vec::with_capacity(all));
        for (at, (running, status)) in
            snapshot.release.workloads.iter().zip(&snapshot.live).enumerate()
        {
            if !replaced.contains(&at) {
                let (release, obstacle) =
                    (ReleaseName::of(snapshot, running), obstacle(running, status));
                origins.push(Origin { release, is_given: false, obstacle });
                workloads.push(source(snapshot, running, status, &exclusion));
            }
        }
        for (release, workload) in releases_of(snapshot, &given).into_iter().zip(given) {
            origins.push(Origin { release, is_given: true, obstacle: None });
            workloads.push(workload);
        }
        Self { release: Release::of(workloads, budgets), origins }
    }

    /// The workloads at these positions.
    pub fn part(&self, members: &[usize]) -> Release {
        let workloads = members.iter().map(|&at| self.release.workloads[at].clone());
        Release::of(workloads.collect(), self.release.budgets.clone())
    }
}

/// A new workload that shows no release joins that of the other manifests in its namespace, if they
/// have just one.
fn releases_of(snapshot: &Snapshot, given: &[Workload]) -> Vec<ReleaseName> {
    let mut all = Vec::from_iter(given.iter().map(|it| ReleaseName::of(snapshot, it)));
    let mut named = HashMap::<_, HashSet<_>>::new();
    for release in all.iter().filter(|it| it.name.is_some()) {
        named.entry(release.namespace.clone()).or_default().insert(release.name.clone());
    }
    for (release, workload) in all.iter_mut().zip(given) {
        if let Some(names) = named.get(&release.namespace).filter(|it| it.len() == 1)
            && !snapshot.is_installed(workload)
        {
            release.name = names.iter().next().cloned().flatten();
        }
    }
    all
}

fn source(
    snapshot: &Snapshot,
    running: &Workload,
    status: &WorkloadStatus,
    exclusion: &Written,
) -> Workload {
    let mut source = running.clone();
    source.admission.requests.add(&snapshot.added_requests(running));
    if !status.is_declared && source.id.kind == "Deployment" {
        source.controller.update = DEFAULT_UPDATE;
    }
    let pod = &mut source.spec.pod;
    pod.node_selector.retain(|entry| !status.added_selector.contains(entry));
    match snapshot.traces_of(running).and_then(|traces| traces.record.as_ref()) {
        Some(record) => {
            record.written(&running.layout).shared_with(pod).remove_from(pod);
            if record.has_replicas(&running.layout) {
                source.spec.replicas = source.spec.replicas.min(Some(1));
            }
        }
        // Hardly a chart keeps its pods off the dedicated nodes in podplace's very words.
        None if exclusion.clone().lacking_in(pod).is_empty() => exclusion.remove_from(pod),
        None => {}
    }
    source
}

fn worker_exclusion(settings: &Settings) -> Written {
    let (nothing, mut pod) = (Release::default(), PodSpec::default());
    if let Some(worker) = Context::new(settings, &nothing).roles.get(WORKER) {
        worker.pin.add_affinity(&mut pod, parameter::is_known_requirement);
    }
    Written::between(&PodSpec::default(), &pod)
}

fn obstacle(workload: &Workload, status: &WorkloadStatus) -> Option<Obstacle> {
    match &status.foreign_operator {
        Some(operator) => Some(Obstacle::Operator(operator.to_string())),
        None => (workload.id.kind == "Pod").then_some(Obstacle::BarePod),
    }
}

impl ReleaseName {
    /// A manifest that is not installed yet shows its release only by Helm's conventional label.
    pub fn of(snapshot: &Snapshot, workload: &Workload) -> Self {
        let installed = snapshot.installed(workload);
        let by_label = || {
            let name = workload.labels.get("app.kubernetes.io/instance")?;
            (installed.is_none() && workload.in_helm_release).then_some((name.as_str(), None))
        };
        let (name, namespace) =
            installed.as_ref().and_then(Installed::helm_release).or_else(by_label).unzip();
        let own = installed.map_or(&workload.id, |it| &it.workloads[0].id).namespace.as_deref();
        Self {
            name: name.map(str::to_owned),
            namespace: namespace.flatten().or(own).map(str::to_owned),
        }
    }

    /// Puts the release in the place of an installed object's line in a dump, which tells nobody anything.
    pub fn locate(&self, finding: Finding) -> Finding {
        let location =
            self.name.as_ref().map(|name| Location::file(format!("Helm release {name}")));
        Finding { location, ..finding }
    }
}

impl fmt::Display for ReleaseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.namespace, &self.name) {
            (Some(namespace), Some(name)) => write!(f, "{namespace}/{name}"),
            (Some(namespace), None) => write!(f, "{namespace} (not Helm's)"),
            (None, Some(name)) => f.write_str(name),
            (None, None) => f.write_str("the manifests"),
        }
    }
}
