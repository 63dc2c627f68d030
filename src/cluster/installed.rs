//! Finds what a cluster has of a workload that is about to be applied.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::dump::{Stopping, Traces};
use super::managers::ManagedField;
use super::{Cohort, Snapshot};
use crate::k8s::{PodSpec, Resources};
use crate::policy::Runs;
use crate::record::InstalledRecord;
use crate::release::{Release, RunningCluster};
use crate::workload::{Spec, Volume, Workload, may_be_same};

#[derive(Default)]
pub struct Installed<'s> {
    /// Its object, or what its pods show of that. An operator's has one for each part that it makes.
    pub workloads: Vec<&'s Workload>,
    pub cohorts: Vec<&'s Cohort>,
    /// Its pods that are being deleted, which are in no cohort.
    pub stopping: Vec<&'s Stopping>,
    /// Whether all of its pods are of one revision.
    pub is_settled: bool,
    traces: Option<&'s Traces>,
    /// What its pods select beyond their template.
    added_selector: Vec<&'s (String, String)>,
}

impl Snapshot {
    /// `None` if it is not installed. Where its namespace is unknown, its name must be unique.
    pub fn installed(&self, workload: &Workload) -> Option<Installed<'_>> {
        let found = self.positions(workload);
        let live = || found.iter().filter_map(|&at| self.live.get(at));
        let is_its = |Stopping { workload: of, .. }: &&Stopping| {
            let mut ids = found.iter().map(|&at| &self.workload(at).id);
            ids.any(|id| {
                (&id.name, &id.kind) == (&of.name, &of.kind)
                    && may_be_same(id.namespace.as_deref(), Some(&of.namespace))
            })
        };
        (!found.is_empty()).then(|| Installed {
            stopping: self.stopping.iter().filter(is_its).collect(),
            workloads: found.iter().map(|&at| self.workload(at)).collect(),
            cohorts: live().flat_map(|live| &live.cohorts).map(|&at| &self.cohorts[at]).collect(),
            is_settled: live().all(|live| live.revisions <= 1),
            traces: self.traces_of(self.workload(found[0])),
            added_selector: live().flat_map(|live| &live.added_selector).collect(),
        })
    }

    /// Where its installed parts are: in `release.workloads`, and then in `idle`.
    pub fn positions(&self, workload: &Workload) -> Vec<usize> {
        let found: Vec<_> = self.namesakes(workload).collect();
        let namespace = found.first().map(|&at| &self.workload(at).id.namespace);
        if found.iter().any(|&at| Some(&self.workload(at).id.namespace) != namespace) {
            return Vec::new();
        }
        if found.is_empty() { self.by_selector(workload) } else { found }
    }

    pub(super) fn index_names(&mut self) {
        let mut by_name = Vec::from_iter(0..self.live.len() + self.idle.len());
        by_name.sort_by_key(|&at| self.name_and_namespace(at));
        self.by_name = by_name;
    }

    fn name_and_namespace(&self, at: usize) -> (&str, Option<&str>) {
        let id = &self.workload(at).id;
        (&id.name, id.namespace.as_deref())
    }

    /// Those of this name whose namespace is known to be this one, or else is unknown.
    fn named(&self, name: &str, namespace: Option<&str>) -> impl Iterator<Item = usize> {
        let from = move |first| {
            let start = self.by_name.partition_point(|&at| self.name_and_namespace(at) < first);
            self.by_name[start..].iter().copied()
        };
        let is_in = move |at, wanted: Option<&str>| self.name_and_namespace(at) == (name, wanted);
        let unknown = from((name, None)).take_while(move |&at| match namespace {
            Some(_) => is_in(at, None),
            None => self.name_and_namespace(at).0 == name,
        });
        let own = from((name, namespace));
        unknown.chain(own.take_while(move |&at| namespace.is_some() && is_in(at, namespace)))
    }

    /// The namespaces in which a workload of this kind and name is installed.
    pub fn namespaces_of(&self, workload: &Workload) -> Vec<&str> {
        let all =
            self.namesakes(workload).filter_map(|at| self.workload(at).id.namespace.as_deref());
        let mut all: Vec<_> = all.collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    fn workload(&self, at: usize) -> &Workload {
        let running = &self.release.workloads;
        running.get(at).unwrap_or_else(|| &self.idle[at - running.len()])
    }

    fn namesakes(&self, workload: &Workload) -> impl Iterator<Item = usize> {
        self.named(&workload.id.name, workload.namespace()).filter(move |&at| {
            let other = self.workload(at);
            let is_its_part = || match &workload.selector {
                Some(selector) => selector.matches(&other.pod_labels),
                None => other.id.part == workload.id.part,
            };
            other.id.kind == workload.id.kind && (workload.id.part.is_none() || is_its_part())
        })
    }

    /// The pods of an operator's object, where the dump lacks the owners that lead to it.
    fn by_selector(&self, workload: &Workload) -> Vec<usize> {
        let Some(selector) =
            workload.selector.as_ref().filter(|_| workload.is_labelled_by_operator())
        else {
            return Vec::new();
        };
        let is_its = |other: &Workload| {
            workload.namespace() == other.id.namespace.as_deref()
                && selector.matches(&other.pod_labels)
        };
        (0..self.live.len()).filter(|&at| is_its(self.workload(at))).collect()
    }
}

impl RunningCluster for Snapshot {
    fn release(&self) -> &Release {
        &self.release
    }

    fn is_installed(&self, workload: &Workload) -> bool {
        self.installed(workload).is_some()
    }

    fn helm_release(&self, workload: &Workload) -> Option<&str> {
        self.installed(workload)?.traces?.helm_release.as_deref()
    }

    fn added_requests(&self, workload: &Workload) -> Resources {
        let installed = self.installed(workload).filter(|it| it.is_settled).unwrap_or_default();
        match (&installed.workloads[..], installed.cohorts.first()) {
            ([template], Some(pod)) => {
                pod.workload.admission.requests.beyond(&template.admission.requests)
            }
            _ => Resources::default(),
        }
    }

    fn volumes_of_pods(&self, workload: &Workload) -> Option<BTreeMap<usize, Vec<Arc<Volume>>>> {
        let mut cohorts = self.installed(workload)?.cohorts;
        if cohorts.is_empty() || !cohorts.iter().all(|it| it.workload.admission.knows_claims) {
            return None;
        }
        cohorts.sort_by_key(|cohort| (cohort.pods[0].name.len(), &cohort.pods[0].name));
        Some(cohorts.iter().map(|it| it.workload.admission.volumes.clone()).enumerate().collect())
    }
}

impl<'s> Installed<'s> {
    pub fn record(&self) -> Option<&'s InstalledRecord> {
        self.traces?.record.as_ref()
    }

    /// The name and the namespace of the Helm release that has installed it.
    pub fn helm_release(&self) -> Option<(&'s str, Option<&'s str>)> {
        let traces = self.traces?;
        Some((traces.helm_release.as_deref()?, traces.helm_namespace.as_deref()))
    }

    /// Its pod template, without what only its pods have.
    pub fn template(&self) -> PodSpec {
        let mut pod = self.workloads[0].spec.pod.clone();
        pod.node_selector.retain(|entry| !self.added_selector.contains(&entry));
        pod
    }

    /// The manager of this field, unless that is the one of its containers.
    pub fn other_manager(&self, field: ManagedField) -> Option<&'s str> {
        self.traces?.managers.others.get(&field).map(String::as_str)
    }

    /// Whether it comes by server-side apply, which fails on another manager's field.
    pub fn is_applied(&self) -> bool {
        self.traces.is_some_and(|traces| traces.managers.is_applied)
    }

    /// What its pods select, though neither their template, their namespace nor their RuntimeClass does.
    pub fn injected_selector(&self) -> impl Iterator<Item = &'s (String, String)> {
        let admission = &self.workloads[0].admission;
        self.added_selector.iter().copied().filter(|(key, _)| {
            !admission.namespace_selector().contains_key(key)
                && !admission.runtime_selector().is_some_and(|it| it.contains_key(key))
        })
    }

    /// The node of each of its pods that has one.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        self.cohorts.iter().flat_map(|cohort| cohort.nodes())
    }

    /// Whether it is installed with all that `placed` adds to the nodes and tolerations of `own`.
    pub fn has_pin(&self, own: &PodSpec, placed: &PodSpec) -> bool {
        self.any_spec(|it| {
            has_added(placed.node_requirements(), own.node_requirements(), it.node_requirements())
                && has_added(&placed.tolerations, &own.tolerations, &it.tolerations)
        })
    }

    /// The same for the hard rules that keep its pods apart.
    pub fn has_hard_spread(&self, own: &PodSpec, placed: &PodSpec) -> bool {
        let hard_keys = |pod: &PodSpec| {
            let hard = pod.constraints.iter().filter(|it| it.is_hard());
            hard.map(|it| it.topology_key.clone()).collect::<Vec<_>>()
        };
        // A scale group's selector changes with its members, and it is still the same rule.
        self.any_spec(|it| {
            it.anti_affinity.len() >= placed.anti_affinity.len()
                && has_added(hard_keys(placed), hard_keys(own), hard_keys(it))
        })
    }

    /// Whether a snapshot shows no difference between its pods and those of `workload`.
    pub fn looks_like(&self, workload: &Workload, spec: &Spec) -> bool {
        let pod = &spec.pod;
        let is_alike = |other: &&Workload| {
            let its = &other.spec.pod;
            other.images == workload.images
                && has_added(pod.node_requirements(), its.node_requirements(), [])
                && (
                    its.anti_affinity.len(),
                    its.preferred_anti_affinity.len(),
                    its.constraints.len(),
                ) == (
                    pod.anti_affinity.len(),
                    pod.preferred_anti_affinity.len(),
                    pod.constraints.len(),
                )
        };
        let requests_the_same =
            |cohort: &&Cohort| cohort.workload.admission.requests == workload.admission.requests;
        self.is_settled
            && self.workloads.iter().all(is_alike)
            && self.cohorts.iter().all(requests_the_same)
    }

    /// How many pods it is meant to have now.
    pub fn replicas(&self) -> usize {
        self.workloads.iter().map(|it| it.spec.replicas.unwrap_or(1)).sum()
    }

    /// How many pods it will want once `workload` is applied with this spec.
    pub fn pods_after(&self, workload: &Workload, spec: &Spec) -> usize {
        let pods = workload.pods(spec);
        let has_other_scaler = workload.links.scaler.is_none()
            && self.workloads.iter().any(|it| it.links.scaler.is_some());
        match spec.replicas {
            _ if workload.runs() == Runs::Once && !workload.is_hook => 0,
            // Applying it leaves the number that an autoscaler or an operator has come to.
            None if has_other_scaler => self.replicas(),
            None => self.replicas().clamp(pods.min, pods.max),
            Some(_) => pods.min,
        }
    }

    pub fn ready(&self) -> usize {
        self.cohorts.iter().map(|cohort| cohort.ready()).sum()
    }

    fn any_spec(&self, holds: impl Fn(&PodSpec) -> bool) -> bool {
        self.workloads.iter().any(|workload| holds(&workload.spec.pod))
    }
}

/// Whether each item of `after` is in `before` or in `installed`.
fn has_added<T: PartialEq>(
    after: impl IntoIterator<Item = T>,
    before: impl IntoIterator<Item = T>,
    installed: impl IntoIterator<Item = T>,
) -> bool {
    let known: Vec<_> = before.into_iter().chain(installed).collect();
    after.into_iter().all(|item| known.contains(&item))
}
