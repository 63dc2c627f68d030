//! `wrong-node`: pods outside their role's nodes, where podplace would have kept them on those, or
//! where they take the room of a dedicated role.

use std::collections::BTreeMap;

use super::complaint::{BYPASS, Complaint};
use super::subject::Subject;
use crate::finding::{Finding, Id, Severity, listed, plural};
use crate::plan::{Context, Pinning};
use crate::policy::{CONTROLLER, NONE, Runs, WORKER};
use crate::roles::Role;

pub fn check(cx: &Context<'_>, subject: Subject<'_>) -> Option<Complaint> {
    let intrusion = intruding(cx, subject);
    match astray(subject) {
        Some(complaint) if complaint.finding.severity > Severity::Note => {
            Some(Complaint { harms_others: intrusion.is_some(), ..complaint })
        }
        note => intrusion.or(note),
    }
}

fn astray(subject: Subject<'_>) -> Option<Complaint> {
    let Subject { placement: p, .. } = subject;
    // That it has no eligible node is the plan's own error.
    if p.pinning != Pinning::Placed || p.eligible.as_ref()?.is_clear() {
        return None;
    }
    let role = p.assignment.role;
    let finding = found(subject, subject.strays(), &format!("outside the {} nodes", role.name))?;
    let finding = finding.detail(role.origin());
    if subject.usable().is_clear() {
        let why = "each node that it could move to is cordoned or not ready";
        return Some(subject.complaint(finding.severity(Severity::Note).detail(why)));
    }
    Some(subject.complaint(finding))
}

fn intruding(cx: &Context<'_>, subject: Subject<'_>) -> Option<Complaint> {
    let Subject { placement: p, live, .. } = subject;
    let (own, worker) = (p.assignment.role, cx.roles.get(WORKER)?);
    let (workers, controllers) =
        (worker.nodes.as_ref()?, cx.roles.get(CONTROLLER)?.nodes.as_ref()?);
    let has_nowhere_else = workers.is_subset(controllers);
    if own.name == NONE || own.is_agent() || p.workload.runs() == Runs::PerNode || has_nowhere_else
    {
        return None;
    }
    let has =
        |role: &Role, node: usize| role.nodes.as_ref().is_some_and(|nodes| nodes.contains(node));
    let on_dedicated = |role: &Role| {
        let is_intruder = |&node: &usize| has(role, node) && !has(own, node);
        let nodes = live.nodes.iter().copied().filter(is_intruder);
        Some((
            found(subject, nodes, &format!("on the {} nodes, which are dedicated", role.name))?,
            role.name.clone(),
        ))
    };
    let mut dedicated = worker.avoids.iter().filter_map(|name| cx.roles.get(name));
    let Some((finding, name)) = dedicated.find_map(on_dedicated) else {
        return past_taint(cx, subject);
    };
    let cure = format!("to let it stay, give it the role {name}");
    Some(subject.complaint(finding).or_else(cure))
}

/// A taint keeps the control plane to itself as surely as a role does. A worker that tolerates
/// every taint gets past it by chance, and not because anyone chose those nodes.
fn past_taint(cx: &Context<'_>, subject: Subject<'_>) -> Option<Complaint> {
    let Subject { cluster, placement: p, live, .. } = subject;
    let controllers = cx.roles.get(CONTROLLER)?.nodes.as_ref()?;
    let pod = &p.workload.spec.pod;
    let is_by_chance = p.assignment.role.name == WORKER
        && pod.tolerations.iter().any(|it| it.key.is_empty())
        && !p.eligible.as_ref()?.is_subset(controllers);
    let is_reserved = |&node: &usize| {
        controllers.contains(node)
            && cluster.nodes[node].taints.iter().any(|it| it.repels() && !it.is_passing())
    };
    let nodes = live.nodes.iter().copied().filter(|_| is_by_chance).filter(is_reserved);
    let finding = found(subject, nodes, "on the control plane, since it tolerates every taint")?;
    let cure = format!("narrow its tolerations, or set roles.controller.dedicated; {BYPASS}");
    Some(subject.complaint(finding).or_else(cure))
}

/// `nodes` has the node of each pod that is `place`.
fn found(subject: Subject<'_>, nodes: impl Iterator<Item = usize>, place: &str) -> Option<Finding> {
    let Subject { cluster, placement: p, live, .. } = subject;
    let mut pods = BTreeMap::<usize, usize>::new();
    nodes.for_each(|node| *pods.entry(node).or_default() += 1);
    let total = Some(pods.values().sum::<usize>()).filter(|&total| total > 0)?;
    let message = format!("has {total} of {} {place}", plural(live.nodes.len(), "pod"));
    let places = pods.iter().map(|(&at, pods)| format!("{pods} on {}", cluster.nodes[at].name));
    let role = format!(
        "its role is {} ({})",
        p.assignment.role.name,
        p.assignment.source.describe(p.workload)
    );
    Some(p.workload.id.finding(Id::WrongNode, message).detail(listed(places)).detail(role))
}
