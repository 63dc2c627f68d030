//! `pool-must-grow`: today's nodes lack room, but look like a pool that an autoscaler adds to.
//! podplace cannot see whether one does.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::schedule::{Doubt, Verdict};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let (what, shortage) = match (&p.verdicts.install, &p.verdicts.update) {
        (Verdict::Unknown(Doubt::PoolMustGrow(shortage)), _) => ("to run", shortage),
        (_, Verdict::Unknown(Doubt::PoolMustGrow(shortage))) => ("to update", shortage),
        _ => return None,
    };
    let finding = subject
        .finding(Id::PoolMustGrow, format!("may need its pool to add a node, {what}"))
        .detail(&shortage.why);
    Some(finding.help(format!(
        "say whether it can: set roles.{}.elastic in the policy",
        p.assignment.role.name
    )))
}
