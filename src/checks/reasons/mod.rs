//! Words the reasons that the planner gives, with a file for each step of a proposal.

mod breach;
mod harm;
mod host_port;
mod not_moved;
mod not_scaled;
mod pin;
mod running;
mod spread;
mod update;

use super::subject::Subject;
use crate::finding::Finding;
use crate::plan::reason::Reason;

pub fn word(subject: Subject<'_>, reason: &Reason) -> Finding {
    match reason {
        Reason::NotMoved(why) => not_moved::word(subject, why),
        Reason::Kept => running::kept(subject),
        Reason::Breach(breach) => breach::word(subject, breach),
        Reason::HoldsPool => not_scaled::holds_pool(subject),
        Reason::Pin(note) => pin::word(subject, note),
        Reason::NotScaled(why) => not_scaled::word(subject, why),
        Reason::Spread(note) => spread::word(subject, note),
        Reason::HostPort(note) => host_port::word(subject, note),
        Reason::Update(note) => update::word(subject, *note),
    }
}
