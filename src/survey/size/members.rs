//! The workloads that a role's nodes must hold: its own, those that ask for its nodes themselves or
//! have no others, and the DaemonSets that would come along.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::pool::Pool;
use super::{Question, Survive};
use crate::cluster::NodeSet;
use crate::finding::{Finding, Id, Result, Severity};
use crate::k8s::PodSpec;
use crate::plan::{self, Context, Pinning, Placement};
use crate::policy::{INFRA, NONE, ROUTER, Runs, WORKER};
use crate::release::Release;
use crate::roles::Role;
use crate::rules::Assignment;
use crate::schedule::Pod;
use crate::workload::{Pods, Volume, Workload};

#[derive(Default)]
pub struct Members {
    pub release: Release,
    /// One for each workload.
    pub all: Vec<Member>,
    /// The kubelet of each node runs these.
    pub static_pods: Vec<Workload>,
    /// How many pods they have at most, without the DaemonSets'.
    pub pods: usize,
    pub findings: Vec<Finding>,
}

pub struct Member {
    /// Whether it has the role, and is not only on its nodes.
    pub has_role: bool,
    /// The volumes that hold all of its pods in a zone.
    pub volumes: Vec<Arc<Volume>>,
    /// The same for single pods, by their ordinal.
    pub own_volumes: BTreeMap<usize, Vec<Arc<Volume>>>,
}

impl Members {
    /// The pool gets the zones that their volumes are in.
    pub fn new(
        cx: &Context<'_>,
        assignments: &[Assignment<'_>],
        role: &Role,
        pool: &mut Pool,
        question: &Question<'_>,
    ) -> Result<Self> {
        let (mut workloads, mut all) = (Vec::new(), Vec::new());
        for (workload, assignment) in cx.release.workloads.iter().zip(assignments) {
            let its = assignment.role;
            let has_role = its.name == role.name
                || role.name == INFRA && its.name == ROUTER && !its.has_own_selector;
            if (has_role || comes_along(workload, its, role)) && workload.id.kind != "Pod" {
                let admission = &workload.admission;
                let own = admission.own_volumes.iter().map(|(&at, it)| (at, pool.take_zonal(it)));
                let own_volumes = own.filter(|(_, zonal)| !zonal.is_empty()).collect();
                all.push(Member {
                    has_role,
                    volumes: pool.take_zonal(&admission.volumes),
                    own_volumes,
                });
                workloads.push(as_new(workload, assignment, question));
            }
        }
        let release = Release::of(workloads, cx.release.budgets.clone());
        let mut members = Self { release, all, ..Self::default() }.fit_for(cx, pool)?;
        if question.survive == Survive::Zone {
            members.findings.extend(members.held_in_zones());
        }
        Ok(Self { static_pods: pool.static_pods(cx), ..members })
    }

    /// An autoscaler's maximum, where it is known.
    pub fn most_pods(pods: Pods) -> usize {
        if pods.max < Pods::MANY { pods.max } else { pods.min }
    }

    pub fn is_empty(&self) -> bool {
        self.pods == 0 && !self.all.iter().any(|it| it.has_role)
    }

    /// All but the Jobs, whose pods are not added up.
    pub fn lasting(&self) -> impl Iterator<Item = &Workload> {
        self.release
            .workloads
            .iter()
            .filter(|it| matches!(it.runs(), Runs::Replicas | Runs::PerNode))
    }

    pub fn without_requests(&self) -> Vec<String> {
        let found = self.lasting().filter(|it| it.admission.unsized_containers > 0);
        found.map(|workload| workload.id.to_string()).collect()
    }

    pub fn autoscaled(&self) -> Vec<String> {
        let found = self.lasting().filter(|it| it.links.scaler.is_some());
        found.map(|workload| workload.id.to_string()).collect()
    }

    fn held_in_zones(&self) -> Vec<Finding> {
        let all = self.release.workloads.iter().zip(&self.all);
        let held = all.filter(|(_, it)| !it.volumes.is_empty() || !it.own_volumes.is_empty());
        let message =
            "has volumes in zones, so no number of nodes brings back the pods of a lost one";
        held.map(|(it, _)| Finding::new(Id::HasVolumes, message).about(&it.id)).collect()
    }

    /// Leaves out those that have no pod, or whose own rules keep them off the pool's nodes.
    fn fit_for(self, real: &Context<'_>, pool: &Pool) -> Result<Self> {
        let inventory = pool.of(pool.zones());
        let cx = Context::on(Some(&inventory), None, real.settings, &self.release);
        let assignments = plan::assign(&cx)?;
        let mut fit = Self {
            release: Release::of(Vec::new(), self.release.budgets.clone()),
            ..Self::default()
        };
        for (p, member) in plan::proposal(&cx, &assignments).placements.iter().zip(self.all) {
            let Some(cluster) = cx.cluster.as_ref().filter(|_| p.pods().min > 0) else { continue };
            let pod = Pod { workload: p.workload, spec: &member.template(p) };
            if !pod.eligible(cluster).is_clear() {
                fit.pods +=
                    if p.workload.runs() == Runs::Replicas { Self::most_pods(p.pods()) } else { 0 };
                fit.release.workloads.push(p.workload.clone());
                fit.all.push(member);
            } else if member.has_role {
                let finding = Finding::new(
                    Id::OwnPlacementKept,
                    "is not counted: it could use none of such nodes",
                );
                let why = pod.why_not(cluster, &cluster.all());
                fit.findings
                    .push(finding.about(&p.workload.id).severity(Severity::Warning).detail(why));
            }
        }
        Ok(fit)
    }
}

impl Member {
    /// The pod template with which it comes to the pool. What belongs there counts even where a
    /// guess would leave it elsewhere, since a rule would move it.
    pub fn template(&self, p: &Placement<'_>) -> PodSpec {
        let is_left = self.has_role && p.pinning != Pinning::Placed;
        if is_left { p.spec.pod.tolerating_all() } else { p.spec.pod.clone() }
    }
}

/// Whether a workload of the role `its` will be on the nodes of `role` too.
fn comes_along(workload: &Workload, its: &Role, role: &Role) -> bool {
    let has_no_nodes = its.nodes.as_ref().is_some_and(NodeSet::is_clear) && !its.is_elastic();
    match workload.runs() {
        _ if asks_for(role, &workload.spec.pod) => true,
        _ if role.name == WORKER && (its.name == NONE || has_no_nodes) => true,
        Runs::PerNode => !(its.is_pinned() || its.name == WORKER && role.dedicated),
        Runs::Replicas | Runs::Jobs | Runs::Once => false,
    }
}

/// Whether a pod's own rules ask for a label of the role's selector.
fn asks_for(role: &Role, pod: &PodSpec) -> bool {
    let of_role = Vec::from_iter(role.selectors.iter().flat_map(|it| it.requirements()));
    pod.node_requirements().any(|own| !own.admits(None) && of_role.iter().any(|it| own.implies(it)))
}

/// The pool's nodes do not exist, so no volume is bound to one, and no record shows a role.
fn as_new(workload: &Workload, assignment: &Assignment<'_>, question: &Question<'_>) -> Workload {
    let mut workload = workload.clone();
    let admission = &mut workload.admission;
    admission.volumes.clear();
    admission.own_volumes.clear();
    admission.knows_claims = true;
    if let Some(assumed) = &question.assume {
        admission.requests.add_times(assumed, admission.unsized_containers);
    }
    if assignment.is_recorded() {
        workload.role_annotation = Some(assignment.role.name.as_str().into());
    }
    workload
}
