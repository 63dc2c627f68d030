//! `agent-misses-nodes`: a taint keeps a DaemonSet off nodes that podplace pins workloads to. Their
//! pods would there lack its logs, its volumes or its load balancer.

use super::subject::Subject;
use crate::catalog::Class;
use crate::cluster::{NodeSet, and, count, minus};
use crate::finding::{Finding, Id, Severity, plural};
use crate::k8s::PodSpec;
use crate::plan::{Context, Pinning, Placement};
use crate::policy::{AGENT, CONTROLLER, Runs};
use crate::roles::Role;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let (role, missed) = missed_nodes(cx, p, &p.spec.pod)?;
    let nodes = plural(count(&missed), &format!("{} node", role.name));
    let finding = subject.finding(Id::AgentMissesNodes, format!("is kept off {nodes} by a taint"));
    let is_agent = p.assignment.role.is_agent();
    // One that does not use its host is unlikely to serve other pods.
    let is_needed = is_agent || p.workload.recognition.is_some_and(|it| it.class == Class::Agent);
    let finding = if is_needed { finding } else { finding.severity(Severity::Note) };
    let mut taints = cx.cluster.as_ref()?.taints();
    let taint = taints.find(|(taint, with)| taint.repels() && !with.is_disjoint(&missed));
    Some(finding.help(match taint {
        Some((taint, _)) if is_agent => {
            format!("list a toleration for {taint} under roles.{}.tolerations", role.name)
        }
        _ => format!("give it the role {AGENT}, which tolerates the taints of the other roles"),
    }))
}

/// The first role of whose nodes a taint keeps a DaemonSet with this template off some, and those nodes.
pub fn missed_nodes<'c>(
    cx: &'c Context<'_>,
    p: &Placement<'_>,
    pod: &PodSpec,
) -> Option<(&'c Role, NodeSet)> {
    let is_confined = p.assignment.role.is_pinned() && p.pinning == Pinning::Placed;
    if p.workload.runs() != Runs::PerNode || is_confined {
        return None;
    }
    // One that has no node at all is `unschedulable`.
    let own = cx.eligible(p.workload, pod).filter(|nodes| !nodes.is_clear())?;
    let repelling = minus(cx.eligible(p.workload, &pod.tolerating_all())?, &own);
    let mut roles = cx.roles.iter().filter(|role| role.is_pinned() && role.name != CONTROLLER);
    roles.find_map(|role| {
        let missed = and(role.nodes.clone()?, &repelling);
        (!missed.is_clear()).then_some((role, missed))
    })
}
