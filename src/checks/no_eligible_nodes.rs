//! `no-eligible-nodes`: none of a stated role's nodes can reach a volume that the inputs show.
//! The same finding for labels and taints is raised where the pin is proposed.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::schedule::Cause;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let shortage =
        subject.shortage().filter(|it| it.cause == Cause::Volume && subject.is_asked_for())?;
    Some(
        subject
            .no_room(Id::NoEligibleNodes, shortage)
            .help("move the volume first, or give it the role of that volume's nodes"),
    )
}
