//! `unschedulable`: a workload that cannot run as it is written. podplace did not cause that, but
//! whoever installs through it would take silence for approval.

use super::subject::Subject;
use crate::finding::{Finding, Id, Severity};
use crate::plan::{Edit, Pinning};
use crate::policy::Runs;
use crate::schedule::{Cause, Pod};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    fits_no_node(subject).or_else(|| {
        let shortage = subject.shortage().filter(|it| {
            !subject.is_asked_for() && !matches!(it.cause, Cause::NoNode | Cause::Resources)
        })?;
        Some(subject.no_room(Id::Unschedulable, shortage).help("add nodes, or relax its own rules"))
    })
}

fn fits_no_node(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let (cluster, role) = (cx.cluster.as_ref()?, p.assignment.role);
    // A stated role with nodes of its own has had its error. A guess keeps its installed pin,
    // also when a taint has since closed those nodes, and nothing else says so.
    let is_kept = p.is_as_installed && !p.assignment.is_stated() && !role.is_elastic();
    let is_reported = p.pinning == Pinning::Placed && !role.is_agent() && !is_kept;
    if is_reported || p.pods().max == 0 || !p.eligible.as_ref()?.is_clear() {
        return None;
    }
    let why = Pod { workload: p.workload, spec: &p.spec.pod }.why_not(cluster, &cluster.all());
    let how = if is_kept && p.has_edit(Edit::Pin) { "installed" } else { "written" };
    let finding =
        subject.finding(Id::Unschedulable, format!("fits no node as it is {how}")).detail(why);
    // Charts ship agents for platforms and devices that a cluster may well lack.
    let is_idle_agent = p.workload.runs() == Runs::PerNode
        && !role.is_pinned()
        && cx.eligible(p.workload, &p.spec.pod.tolerating_all())?.is_clear();
    Some(if is_idle_agent { finding.severity(Severity::Note) } else { finding })
}
