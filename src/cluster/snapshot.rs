//! All that a dump shows of a cluster beyond its nodes.

use std::collections::HashMap;

use super::cohort::{Cohort, CohortPod};
use super::dump::{Stopping, Traces};
use super::owner::{Name, Owner};
use crate::release::Release;
use crate::workload::Workload;

#[derive(Debug, Default)]
pub struct Snapshot {
    /// The workloads as they are installed, or as their pods show them.
    pub release: Release,
    /// One for each of those workloads.
    pub live: Vec<WorkloadStatus>,
    pub cohorts: Vec<Cohort>,
    pub(super) stopping: Vec<Stopping>,
    /// The workloads that need no pod and have none, such as a Job that is over.
    pub(super) idle: Vec<Workload>,
    /// Whether it has every pod, so that a workload without any is not running.
    pub shows_pods: bool,
    /// Whether podplace 0.2 has taken it, which kept no records, managers or quotas.
    pub is_older: bool,
    pub(super) traces: HashMap<Name, Traces>,
    /// The resources that could not be listed when it was taken.
    pub lacks: Vec<String>,
    /// Positions in `release.workloads` and then in `idle`, sorted by name and namespace.
    pub(super) by_name: Vec<usize>,
}

/// What the cluster shows of a workload.
#[derive(Debug, Default)]
pub struct WorkloadStatus {
    /// Positions in the snapshot's cohorts.
    pub cohorts: Vec<usize>,
    /// The node of each pod that has one in the dump.
    pub nodes: Vec<usize>,
    /// Whether the dump has its object, and not just its pods.
    pub is_declared: bool,
    /// How many revisions its pods are of. More than one is an update under way.
    pub revisions: usize,
    /// Whether its controller says that an update has made no progress in time.
    pub is_past_deadline: bool,
    /// The entries of its `nodeSelector` that all of its pods have, but not its template.
    pub added_selector: Vec<(String, String)>,
    /// The object that makes it, if podplace cannot place that kind.
    pub foreign_operator: Option<Owner>,
}

impl Snapshot {
    /// On the object of one of its own workloads.
    pub fn traces_of(&self, Workload { id, .. }: &Workload) -> Option<&Traces> {
        let namespace = id.namespace.clone().unwrap_or_default();
        self.traces.get(&Name { namespace, kind: id.kind.clone(), name: id.name.clone() })
    }
}

impl WorkloadStatus {
    /// Whether its replicas are a count of pods, taken in the middle of an update.
    pub fn is_miscounted(&self) -> bool {
        !self.is_declared && self.revisions > 1
    }

    pub fn pods<'s>(&self, cohorts: &'s [Cohort]) -> impl Iterator<Item = &'s CohortPod> + Clone {
        self.cohorts.iter().flat_map(|&at| &cohorts[at].pods)
    }
}
