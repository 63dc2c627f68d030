//! `immutable-template`: the API server refuses a new placement for an installed Job or Pod,
//! and Kruise does for a CloneSet that is updated only in place.

use super::Subject;
use crate::finding::{Finding, Id, Severity};
use crate::policy::Runs;

pub fn check(Subject { p, .. }: Subject<'_>) -> Option<Finding> {
    let is_immutable = p.workload.runs() == Runs::Once || p.workload.is_immutable;
    (is_immutable && p.spec.pod != p.workload.spec.pod).then(|| {
        let message = "is changed: unless it is a hook, an installed one must be deleted first";
        p.finding(Id::ImmutableTemplate, message).severity(Severity::Note)
    })
}
