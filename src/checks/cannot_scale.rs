//! `cannot-scale`: a guess leaves an autoscaled workload too few nodes for its maximum.

use super::subject::Subject;
use crate::finding::{Finding, Id, plural};
use crate::plan::{Authority, Edit};
use crate::schedule::Cause;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let (scaler, most) = (p.workload.links.scaler.as_ref()?, p.pods().max);
    let shortage = p
        .verdicts
        .update
        .shortage()
        .filter(|it| it.cause != Cause::Resources && it.running < most)?;
    let is_ours = p.has(Edit::Pin, Authority::Guess) && subject.is_narrowed();
    (is_ours && p.verdicts.install.shortage().is_none()).then(|| {
        let (room, role) = (plural(shortage.running, "pod"), &p.assignment.role.name);
        let message = format!(
            "has room for {room} on the {role} nodes, and {} may ask for more",
            scaler.name
        );
        let advice = "add nodes, lower its maximum, or give it another role";
        subject.finding(Id::CannotScale, message).detail(&shortage.why).help(advice)
    })
}
