//! What there is to say about a spread by host port.

use crate::checks::subject::Subject;
use crate::finding::{Finding, Id};
use crate::plan::reason::PortNote;
use crate::policy::Field;

pub fn word(subject: Subject<'_>, note: &PortNote) -> Finding {
    match note {
        PortNote::Held(port) => subject.finding(
            Id::HostPortNeedsPrivilege,
            format!("holds host port {port}, which its namespace's pod security must allow"),
        ),
        PortNote::NoneFree => {
            subject.finding(Id::HostPortConflict, "cannot be spread: no host port is free")
        }
        PortNote::Taken { port, by } => {
            let owner = &subject.all[*by].workload.id;
            subject
                .finding(
                    Id::HostPortConflict,
                    format!("cannot be spread by host port {port}: {owner} is"),
                )
                .help("give each scale group its own port, or none, or join them with groupBy")
        }
        PortNote::UsedByContainer(port) => {
            let message =
                format!("cannot be spread by host port {port}: its container uses that port");
            subject
                .finding(Id::HostPortConflict, message)
                .help("choose another port, or leave it out")
        }
        PortNote::NoContainers => {
            let why = subject.p.workload.layout.why_not(Field::Containers);
            let message = format!("gets required anti-affinity, not a host port: {why}");
            subject.finding(Id::CannotSpread, message)
        }
        PortNote::Forbidden { level } => {
            let message = format!(
                "cannot hold a host port: its Namespace enforces the {level} Pod Security level"
            );
            subject
                .finding(Id::HostPortForbidden, message)
                .help("use `by: anti-affinity` with `mode: required`")
        }
    }
}
