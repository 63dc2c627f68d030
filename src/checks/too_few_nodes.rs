//! `too-few-nodes`: hard rules need more nodes or zones than the placement that the user asked for has.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::schedule::Cause;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let shortage = subject
        .shortage_by_rules()
        .filter(|it| subject.is_asked_for() && !subject.loses_port(it))?;
    Some(subject.no_room(Id::TooFewNodes, shortage).help(match shortage.cause {
        Cause::Affinity => "give both the same role, or relax its pod affinity",
        _ => "add nodes, lower the replicas, or relax the rule",
    }))
}
