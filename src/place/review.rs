//! Looks over the finished placements, and says what is still wrong with them.

use super::group::Group;
use super::room::{Cause, Room, Shortage};
use super::{Context, Placement, Spreading, Standing, plural};
use crate::finding::{Finding, Id, Severity};
use crate::fit::{NodeSet, count};
use crate::k8s::PodTerm;
use crate::policy::{Mode, Runs, WORKER};
use crate::roles::Role;
use crate::workload::Update;

pub fn review(
    cx: &Context<'_>,
    groups: &[Group],
    rooms: &[Room],
    all: &mut [Placement<'_>],
    strictly: bool,
) {
    let mut together: Vec<_> = all.iter().map(|p| p.pods().min).collect();
    for group in groups {
        let pods = group.pods(all).min;
        group.members.iter().for_each(|&at| together[at] = pods);
    }
    for (at, room) in rooms.iter().enumerate() {
        let p = &all[at];
        let is_affected = || p.is_changed() || room.rivals.iter().any(|&r| all[r].is_changed());
        let findings = [
            fits_nowhere(cx, p),
            room.shortage.as_ref().map(|shortage| short(p, shortage)),
            (room.stuck && room.shortage.is_none() && (strictly || is_affected()))
                .then(|| stuck(p)),
            single_node(cx, p, together[at]).filter(|_| room.shortage.is_none()),
            unavailable(cx, p),
            immutable(p),
            strictly.then(|| idle_anti_affinity(cx, p)).flatten(),
        ];
        all[at].findings.extend(findings.into_iter().flatten());
    }
    budgets(cx, all);
}

/// A dedicated role whose given selector matches nothing keeps workers off nothing.
pub fn unguarded(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Finding> {
    let has_workers = || all.iter().any(|p| p.assignment.role.name == WORKER);
    let Some(cluster) = cx.cluster.as_ref().filter(|_| has_workers()) else { return Vec::new() };
    let is_empty = |role: &&Role| role.nodes.as_ref().is_some_and(NodeSet::is_clear);
    let warning = |role: &Role| {
        let message = format!("workers are not kept off the {} nodes: there are none", role.name);
        let finding = Finding::new(Id::RoleHasNoNodes, message).severity(Severity::Warning);
        finding.detail(role.origin()).help(role.hint(cluster))
    };
    cx.roles
        .iter()
        .filter(|role| role.dedicated && role.stated)
        .filter(is_empty)
        .map(warning)
        .collect()
}

fn fits_nowhere(cx: &Context<'_>, p: &Placement<'_>) -> Option<Finding> {
    let cluster = cx.cluster.as_ref()?;
    // A DaemonSet without nodes has no pods, and a stated role has had its error.
    let has_pods = p.workload.runs() != Runs::PerNode && p.pods().max > 0;
    (has_pods && p.standing != Standing::Placed && p.eligible.as_ref()?.is_clear()).then(|| {
        let why = cluster.why_not(&p.spec.pod, cx.namespace_selector(p.workload), &cluster.all());
        p.finding(Id::Unschedulable, "fits no node as it is written").detail(why)
    })
}

fn short(p: &Placement<'_>, shortage: &Shortage) -> Finding {
    let is_asked = p.assignment.stated && p.standing == Standing::Placed
        || p.assignment.replicas.is_some() && p.spec.replicas != p.workload.spec.replicas
        || p.spreading.is_one_a_node()
        || p.spreading == Spreading::Topology(Mode::Required);
    let is_foreign = |port| p.spreading != Spreading::HostPort(port);
    let (id, advice) = match shortage.cause {
        _ if !is_asked => (Id::Unschedulable, "add nodes, or relax its own rules"),
        Cause::Port(port) if is_foreign(port) => {
            (Id::HostPortConflict, "give them other nodes or ports")
        }
        Cause::Affinity => (Id::TooFewNodes, "give both the same role, or relax its pod affinity"),
        _ => (Id::TooFewNodes, "add nodes, lower the replicas, or relax the rule"),
    };
    let finding = if shortage.is_certain {
        p.finding(id, "cannot run all of its pods")
    } else {
        let message = "may leave a pod Pending, depending on which is scheduled first";
        p.finding(id, message).severity(Severity::Warning)
    };
    let origin = (p.standing == Standing::Placed).then(|| p.assignment.role.origin());
    finding.details(origin).detail(&shortage.why).help(advice)
}

fn stuck(p: &Placement<'_>) -> Finding {
    let (why, advice) = match p.workload.update {
        Update::Double => (
            "all new pods must start before an old one stops, and its hard rules leave too few nodes",
            "give it two nodes for each pod, or relax the rule",
        ),
        _ => (
            "a new pod must start before an old one stops, and its hard rules leave no spare node",
            "add a node, or let the update stop a pod first (maxUnavailable: 1)",
        ),
    };
    p.finding(Id::UpdateStuck, "cannot finish an update").detail(why).help(advice)
}

fn single_node(cx: &Context<'_>, p: &Placement<'_>, pods: usize) -> Option<Finding> {
    let nodes = p.eligible.as_ref().filter(|nodes| count(nodes) == 1)?;
    let name = cx.cluster.as_ref()?.names(nodes).next()?;
    (p.standing == Standing::Placed && pods > 1).then(|| {
        let whose = if pods > p.pods().min { "its scale group's" } else { "its" };
        p.finding(Id::SingleNode, format!("has all of {whose} {pods} pods on one node, {name}"))
    })
}

fn unavailable(cx: &Context<'_>, p: &Placement<'_>) -> Option<Finding> {
    let nodes = p.eligible.as_ref().filter(|nodes| !nodes.is_clear())?;
    let is_held_up = nodes.is_subset(&cx.cluster.as_ref()?.unavailable);
    (p.standing == Standing::Placed && is_held_up).then(|| {
        let message = "will be Pending for now: each of its nodes is cordoned or not ready";
        p.finding(Id::NodesUnavailable, message)
    })
}

fn immutable(p: &Placement<'_>) -> Option<Finding> {
    (p.workload.runs() == Runs::Once && p.is_changed()).then(|| {
        let message = "is changed: unless it is a hook, an installed one must be deleted first";
        p.finding(Id::ImmutableTemplate, message).severity(Severity::Note)
    })
}

/// A term that was meant to spread the workload, but whose selector has a typo or has gone stale.
fn idle_anti_affinity(cx: &Context<'_>, p: &Placement<'_>) -> Option<Finding> {
    let (workload, pod) = (p.workload, &p.workload.spec.pod);
    let preferred = pod.preferred_anti_affinity.iter().map(|own| &own.pod_affinity_term);
    let avoided = p.assignment.spread.into_iter().flat_map(|spread| &spread.avoid);
    let avoided: Vec<_> = avoided.map(|avoid| Some(avoid.labels.0.normalized())).collect();
    let is_idle = |term: &&PodTerm| {
        term.is_for_own_namespace()
            && !avoided.contains(&term.label_selector)
            && !workload.is_selected_by(term)
            && cx.selected_by(workload, term).is_empty()
    };
    let term = pod.anti_affinity.iter().chain(preferred).find(is_idle)?;
    let selector = term.label_selector.as_ref().map_or("absent".into(), ToString::to_string);
    let message = "has an anti-affinity term that matches none of its pods, nor any in the stream";
    Some(
        p.finding(Id::AntiAffinityIneffective, message)
            .detail(format!("its selector is {selector}")),
    )
}

/// Warns of a replica count, set here, that a disruption budget needs all of.
fn budgets(cx: &Context<'_>, all: &mut [Placement<'_>]) {
    let is_scaled = |p: &Placement<'_>| p.counted || p.spec.replicas != p.workload.spec.replicas;
    if !all.iter().any(is_scaled) {
        return;
    }
    for (id, budget) in &cx.catalog.budgets {
        let covered = cx.index.select(id.namespace.as_deref(), &budget.selector);
        let pods: usize = covered.iter().map(|&at| all[at].pods().min).sum();
        if pods == 0 || budget.min_available.rounded_up(pods) < pods {
            continue;
        }
        for at in covered {
            if is_scaled(&all[at]) {
                let pods = plural(pods, "pod");
                let message = format!("blocks node drains: with {pods}, {id} lets none be evicted");
                all[at].report(Id::BlocksDrain, message);
            }
        }
    }
}
