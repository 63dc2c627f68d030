//! The workloads that a role's nodes must hold: its own, those that ask for its nodes themselves,
//! and the DaemonSets that would come along.

use super::Question;
use super::pool::Pool;
use crate::finding::{Finding, Id, Result, Severity};
use crate::k8s::PodSpec;
use crate::plan::{self, Context, Pinning, Placement};
use crate::policy::{INFRA, ROUTER, Runs, WORKER};
use crate::release::Release;
use crate::roles::Role;
use crate::rules::Assignment;
use crate::schedule::Pod;
use crate::workload::Workload;

pub struct Members {
    pub release: Release,
    /// For each workload, whether it has the role, and is not only on its nodes.
    has_role: Vec<bool>,
    /// How many pods they have, without the DaemonSets'.
    pub pods: usize,
    pub findings: Vec<Finding>,
}

impl Members {
    pub fn new(
        cx: &Context<'_>,
        assignments: &[Assignment<'_>],
        role: &Role,
        pool: &Pool,
        question: &Question<'_>,
    ) -> Result<Self> {
        let (mut workloads, mut has_role) = (Vec::new(), Vec::new());
        for (workload, assignment) in cx.release.workloads.iter().zip(assignments) {
            let its = assignment.role;
            let is_own = its.name == role.name
                || role.name == INFRA && its.name == ROUTER && !its.has_own_selector;
            let comes_along = match workload.runs() {
                Runs::Jobs | Runs::Once => continue,
                _ if asks_for(role, &workload.spec.pod) => true,
                Runs::PerNode => !(its.is_pinned() || its.name == WORKER && role.dedicated),
                Runs::Replicas => false,
            };
            if is_own || comes_along {
                workloads.push(as_new(workload, assignment, question));
                has_role.push(is_own);
            }
        }
        let release = Release::of(workloads, cx.release.budgets.clone());
        Self { release, has_role, pods: 0, findings: Vec::new() }.fit_for(cx, pool)
    }

    /// The pod template with which a member comes to the pool. What belongs there counts even
    /// where a guess would leave it elsewhere, since a rule would move it.
    pub fn template(&self, at: usize, p: &Placement<'_>) -> PodSpec {
        let is_left = self.has_role[at] && p.pinning != Pinning::Placed;
        if is_left { p.spec.pod.tolerating_all() } else { p.spec.pod.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.pods == 0 && !self.has_role.contains(&true)
    }

    pub fn without_requests(&self) -> Vec<String> {
        let found = self.release.workloads.iter().filter(|it| it.admission.unsized_containers > 0);
        found.map(|workload| workload.id.to_string()).collect()
    }

    /// Leaves out those that have no pod, or whose own rules keep them off the pool's nodes.
    fn fit_for(self, real: &Context<'_>, pool: &Pool) -> Result<Self> {
        let inventory = pool.of(pool.zones());
        let cx = Context::on(Some(&inventory), None, real.settings, &self.release);
        let assignments = plan::assign(&cx)?;
        let release = Release::of(Vec::new(), self.release.budgets.clone());
        let mut fit = Self { release, has_role: Vec::new(), pods: 0, findings: Vec::new() };
        for (at, p) in plan::proposal(&cx, &assignments).placements.iter().enumerate() {
            let Some(cluster) = cx.cluster.as_ref().filter(|_| p.pods().min > 0) else { continue };
            let pod = Pod { workload: p.workload, spec: &self.template(at, p) };
            if !pod.eligible(cluster).is_clear() {
                fit.pods += if p.workload.runs() == Runs::Replicas { p.pods().min } else { 0 };
                fit.release.workloads.push(p.workload.clone());
                fit.has_role.push(self.has_role[at]);
            } else if self.has_role[at] {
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
