//! `unschedulable`: a workload that cannot run as it is written. podplace did not cause that, but
//! whoever installs through it would take silence for approval.

use super::Subject;
use crate::finding::{Finding, Id};
use crate::plan::Pinning;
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

fn fits_no_node(Subject { cx, p, .. }: Subject<'_>) -> Option<Finding> {
    let cluster = cx.cluster.as_ref()?;
    // A DaemonSet without nodes has no pods, and a stated role has had its error.
    let has_pods = p.workload.runs() != Runs::PerNode && p.pods().max > 0;
    (has_pods && p.pinning != Pinning::Placed && p.eligible.as_ref()?.is_clear()).then(|| {
        let why = Pod { workload: p.workload, spec: &p.spec.pod }.why_not(cluster, &cluster.all());
        p.finding(Id::Unschedulable, "fits no node as it is written").detail(why)
    })
}
