//! `os-unstated`: a pod that names no OS may be sent to a Windows node, where a Linux image never starts.

use super::subject::Subject;
use crate::cluster::count;
use crate::finding::{Finding, Id, plural};
use crate::plan::{Pinning, unasked_windows};
use crate::policy::NONE;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let windows = unasked_windows(cx, p.workload, &p.spec.pod, p.eligible.as_ref())?;
    (p.assignment.role.name != NONE).then(|| {
        let nodes = plural(count(&windows), "Windows node");
        let finding = subject.finding(Id::OsUnstated, format!("names no OS, and is eligible for {nodes}"));
        finding.help(match p.pinning {
            Pinning::Placed => "put `defaultNodeSelector: {kubernetes.io/os: linux}` in the policy",
            _ => "select kubernetes.io/os: linux in its chart; defaultNodeSelector is for what is placed",
        })
    })
}
