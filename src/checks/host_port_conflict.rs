//! `host-port-conflict`: workloads need one host port on the same nodes, and a node has it once.

use super::subject::Subject;
use crate::finding::{Finding, Id};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let shortage = subject
        .shortage_by_rules()
        .filter(|it| subject.is_asked_for() && subject.loses_port(it))?;
    Some(subject.no_room(Id::HostPortConflict, shortage).help("give them other nodes or ports"))
}
