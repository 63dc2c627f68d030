//! `immutable-template`: the API server refuses a new placement for an installed Job or Pod.

use super::Subject;
use crate::finding::{Finding, Id, Severity};
use crate::policy::Runs;

pub fn check(Subject { p, .. }: Subject<'_>) -> Option<Finding> {
    (p.workload.runs() == Runs::Once && p.is_changed()).then(|| {
        let message = "is changed: unless it is a hook, an installed one must be deleted first";
        p.finding(Id::ImmutableTemplate, message).severity(Severity::Note)
    })
}
