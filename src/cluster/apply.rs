//! Brings a snapshot to where it will be once a workload is applied, so that the next release can
//! be planned from there.

use super::cohort::{Cohort, CohortPod, Phase};
use super::node_set::NodeSet;
use super::snapshot::{Snapshot, WorkloadStatus};
use crate::workload::Workload;

pub struct Applied {
    /// With its edits.
    pub workload: Workload,
    pub pods: WantedPods,
    /// Whether its controller replaces the installed pods.
    pub restarts: bool,
}

pub enum WantedPods {
    Replicas(usize),
    /// A DaemonSet's.
    OnEach(NodeSet),
}

impl Snapshot {
    /// The pods that this makes are Pending, but for a DaemonSet's.
    pub fn apply(&mut self, all: Vec<Applied>) {
        let positions = Vec::from_iter(all.iter().map(|it| self.positions(&it.workload)));
        let running = self.live.len();
        for (applied, mut parts) in all.into_iter().zip(positions) {
            parts.retain(|&at| at < running);
            self.apply_to(&parts, applied);
        }
        self.index_names();
    }

    /// Gives these nodes to a cohort's first Pending pods.
    pub fn bind(&mut self, cohort: usize, nodes: &[usize]) {
        let Cohort { pods, owner, .. } = &mut self.cohorts[cohort];
        for (pod, &node) in pods.iter_mut().filter(|pod| pod.is_pending()).zip(nodes) {
            pod.phase = Phase::Bound { node, is_ready: true };
        }
        if let Some(owner) = *owner {
            self.live[owner].nodes.extend(nodes);
        }
    }

    /// An operator's object may be installed in several parts, of which the first stands for all.
    fn apply_to(&mut self, parts: &[usize], Applied { mut workload, pods, restarts }: Applied) {
        let mut cohorts = Vec::new();
        for &part in parts {
            cohorts.append(&mut self.live[part].cohorts);
        }
        let at = parts.first().copied().unwrap_or(self.live.len());
        match self.release.workloads.get_mut(at) {
            Some(installed) => {
                workload.id = installed.id.clone();
                *installed = workload.clone();
            }
            None => {
                self.release.workloads.push(workload.clone());
                self.live.push(WorkloadStatus { is_declared: true, ..WorkloadStatus::default() });
            }
        }

        let mut pod = workload.made(&workload.spec.pod).into_owned();
        pod.node_selector.extend(workload.admission.namespace_selector().clone());
        workload.spec.pod = pod;
        let added = match pods {
            WantedPods::Replicas(replicas) => {
                let kept = self.keep_pods(&cohorts, replicas, restarts.then_some(&workload));
                Vec::from_iter((kept..replicas).map(|_| CohortPod::new(None)))
            }
            WantedPods::OnEach(nodes) => {
                self.keep_pods(&cohorts, 0, None);
                nodes.ones().map(|node| CohortPod::new(Some(node))).collect()
            }
        };
        let cohort = Cohort { workload, pods: added, owner: Some(at) };
        match cohorts.iter().find(|&&it| self.cohorts[it].pods.is_empty()) {
            _ if cohort.pods.is_empty() => {}
            Some(&emptied) => self.cohorts[emptied] = cohort,
            None => {
                cohorts.push(self.cohorts.len());
                self.cohorts.push(cohort);
            }
        }

        cohorts.retain(|&cohort| !self.cohorts[cohort].pods.is_empty());
        let status = &mut self.live[at];
        status.nodes = cohorts.iter().flat_map(|&it| self.cohorts[it].nodes()).collect();
        status.revisions = if restarts { 1 } else { status.revisions };
        for &cohort in &cohorts {
            self.cohorts[cohort].owner = Some(at);
        }
        status.cohorts = cohorts;
    }

    /// Leaves at most so many pods, and returns their number. With a `successor`, they are made anew
    /// from it, each with the volumes that it has.
    fn keep_pods(&mut self, cohorts: &[usize], most: usize, successor: Option<&Workload>) -> usize {
        let mut kept = 0;
        for &at in cohorts {
            let Cohort { workload, pods, .. } = &mut self.cohorts[at];
            pods.truncate(most - kept);
            kept += pods.len();
            if let Some(successor) = successor {
                workload.spec.pod = successor.spec.pod.clone();
                workload.admission.requests = successor.admission.requests.clone();
                for pod in pods {
                    pod.phase = Phase::Pending { refusal: None };
                }
            }
        }
        kept
    }
}
