//! `needs-snapshot`: the required term that podplace writes today may be one that it drops tomorrow,
//! and the installed pods would then repel their successors. Only a snapshot shows that.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::plan::{Edit, Spreading};
use crate::policy::Mode;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let is_written =
        p.has_edit(Edit::HardSpread) && p.spreading == Spreading::AntiAffinity(Mode::Required);
    (is_written && cx.snapshot().is_none()).then(|| {
        let message = "gets required anti-affinity, which can stall a later update: to check that, give --live";
        subject.finding(Id::NeedsSnapshot, message)
    })
}
