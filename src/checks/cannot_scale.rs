//! `cannot-scale`: its placement leaves an autoscaled workload too few nodes for its maximum.

use super::subject::Subject;
use crate::finding::{Finding, Id, plural};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let (scaler, shortage) = (p.workload.links.scaler.as_ref()?, p.shortage_at_maximum()?);
    if p.verdicts.could_not_scale && !subject.is_narrowed()
        || p.verdicts.install.shortage().is_some()
    {
        return None;
    }
    let (room, role) = (plural(shortage.running, "pod"), &p.assignment.role.name);
    let message =
        format!("has room for {room} on the {role} nodes, and {} may ask for more", scaler.name);
    let finding = subject.finding(Id::CannotScale, message).detail(&shortage.why);
    let finding = finding.help("add nodes, lower its maximum, or give it another role");
    Some(subject.refuse_if(shortage.is_in_usual_order && !p.verdicts.could_not_scale, finding))
}
