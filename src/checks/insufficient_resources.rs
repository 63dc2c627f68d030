//! `insufficient-resources`: its nodes lack the CPU, memory, devices or pod slots that it requests.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::schedule::Cause;

const PREEMPTION: &str = "it may start all the same, by evicting pods of a lower priority";

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let shortage = subject.shortage().filter(|it| it.cause == Cause::Resources)?;
    let finding = subject.no_room(Id::InsufficientResources, shortage).details(figures(subject));
    let finding = finding.details(subject.may_preempt().then(|| PREEMPTION.to_owned()));
    Some(finding.help("add nodes or larger ones, lower the requests, or give it another role"))
}

fn figures(Subject { cx, p, .. }: Subject<'_>) -> Option<String> {
    let (cluster, nodes, requests) =
        (cx.cluster.as_ref()?, p.eligible.as_ref()?, &p.workload.admission.requests);
    let allocatable = cluster.allocatable(nodes);
    let of_nodes = requests
        .iter()
        .filter_map(|(it, _)| Some(format!("{} {}", it.name(), it.show(allocatable.get(it)?))));
    let of_nodes = of_nodes.collect::<Vec<_>>().join(", ");
    (!of_nodes.is_empty()).then(|| {
        format!("a pod requests {requests}; allocatable on all of its nodes together: {of_nodes}")
    })
}
