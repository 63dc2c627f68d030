//! `immutable-template`: the API server refuses a new placement for an installed Job or Pod,
//! and Kruise does for a CloneSet that is updated only in place.

use super::subject::Subject;
use crate::finding::{Finding, Id, Severity};
use crate::policy::Runs;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let (workload, own) = (p.workload, &p.workload.spec.pod);
    let is_immutable = workload.runs() == Runs::Once && !workload.is_hook || workload.is_immutable;
    if !is_immutable || p.spec.pod == p.workload.spec.pod {
        return None;
    }
    let (severity, message) = match p.installed {
        Some(installed) if installed.has_pin(own, &p.spec.pod) => return None,
        Some(_) => {
            (Severity::Warning, "is changed, and the one that is installed must be deleted first")
        }
        None if subject.cx.any_snapshot.is_some() => return None,
        None => (Severity::Note, "is changed: if it is installed, it must be deleted first"),
    };
    let finding = subject.finding(Id::ImmutableTemplate, message).severity(severity);
    Some(subject.refuse_if(p.installed.is_some(), finding))
}
