//! Puts a workload on its role's nodes, or says why not.

use std::sync::Arc;

use super::{default_selector, project, select, tolerate};
use crate::cluster::NodeSet;
use crate::k8s::PodSpec;
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Pinning, Placement};
use crate::plan::platform;
use crate::plan::reason::{NoNode, NotMoved, PinNote, Reason, Tie};
use crate::plan::taken_back::TakenBack;
use crate::plan::ties::{self, Move};
use crate::policy::{CONTROLLER, NONE, WORKER};
use crate::roles::Role;
use crate::schedule::Pod;

/// A pod's spec on its role's nodes.
struct Pinned {
    pod: PodSpec,
    /// `None` without an inventory, and for an elastic role.
    eligible: Option<NodeSet>,
    notes: Vec<PinNote>,
}

pub fn pin(cx: &Context<'_>, p: &mut Placement<'_>, taken_back: &TakenBack) {
    match pinned(cx, p, taken_back) {
        Ok(Pinned { pod, eligible, notes }) => {
            if pod != p.spec.pod {
                let authority = Authority::stated_if(p.assignment.is_stated());
                p.change(Edit::Pin, authority).pod = pod;
            }
            p.pinning = Pinning::Placed;
            p.eligible = eligible;
            p.reasons.extend(notes.into_iter().map(Reason::from));
        }
        Err(why) => {
            if matches!(why, NotMoved::Tied(Tie::UnseenVolumes | Tie::VolumeOutOfReach(_))) {
                p.pinning = Pinning::HeldByVolumes;
            }
            p.note(why);
        }
    }
}

fn pinned(cx: &Context<'_>, p: &Placement<'_>, taken_back: &TakenBack) -> Result<Pinned, NotMoved> {
    let (role, source) = (p.assignment.role, p.assignment.source);
    check_role_has_effect(cx, p)?;
    if !source.is_stated() {
        check_guess_applies(cx, p, taken_back)?;
    }
    if !source.is_stated_for_the_workload()
        && let Some(needed) = platform::unmet_by_role(cx, p.workload, role)
    {
        return Err(NotMoved::OtherPlatform(needed));
    }

    let mut pod = p.spec.pod.clone();
    let mut notes = select::select(cx, p, &mut pod)?;
    default_selector::add(cx, p.workload, &mut pod);
    notes.extend(tolerate::tolerate(p, &mut pod));
    let eligible = cx.eligible(p.workload, &pod).filter(|_| !role.is_elastic());

    let proposed = Move {
        cx,
        workload: p.workload,
        installed: p.installed,
        role,
        pod: &pod,
        from: p.eligible.as_ref(),
        to: eligible.as_ref(),
    };
    if source.is_stated() {
        notes.extend(doubts(&proposed));
    } else {
        check_guess_is_safe(&proposed)?;
    }
    notes.extend(project::check(&proposed, source)?);
    Ok(Pinned { pod, eligible, notes })
}

fn check_role_has_effect(cx: &Context<'_>, p: &Placement<'_>) -> Result<(), NotMoved> {
    let (role, pod) = (p.assignment.role, &p.spec.pod);
    if role.name == NONE {
        return Err(NotMoved::RoleIsNone);
    }
    let runs_anywhere = role.name == WORKER && role.selectors.is_empty() && role.avoids.is_empty();
    if runs_anywhere
        && role.tolerations.missing_from(pod).is_empty()
        && default_selector::missing(cx, p.workload, pod).is_empty()
    {
        return Err(NotMoved::NoDedicatedNodes);
    }
    Ok(())
}

fn check_guess_applies(
    cx: &Context<'_>,
    p: &Placement<'_>,
    taken_back: &TakenBack,
) -> Result<(), NotMoved> {
    check_role_has_nodes(cx, p.assignment.role)?;
    if p.workload.layout.kind().stated_only {
        return Err(NotMoved::KindNeedsStatedRole);
    }
    match &taken_back.harm_of_move {
        Some(harm) => Err(NotMoved::TakenBack(Arc::clone(harm))),
        None => Ok(()),
    }
}

fn check_role_has_nodes(cx: &Context<'_>, role: &Role) -> Result<(), NotMoved> {
    let (Some(cluster), Some(nodes)) = (&cx.cluster, role.fixed_nodes()) else { return Ok(()) };
    let open = cluster.open(nodes);
    if open.is_clear() {
        return Err(NotMoved::RoleHasNoNodes);
    }
    let control_plane = cx.roles.get(CONTROLLER).and_then(|role| role.nodes.as_ref());
    if role.name == WORKER && control_plane.is_some_and(|nodes| open.is_subset(nodes)) {
        return Err(NotMoved::OnlyControlPlaneLeft);
    }
    Ok(())
}

/// A guess goes ahead only where it cannot break what worked.
fn check_guess_is_safe(proposed: &Move<'_>) -> Result<(), NotMoved> {
    let own = &proposed.workload.spec.pod;
    let unknown = proposed.cx.unknown_labels(proposed.workload, own);
    if !unknown.is_empty() {
        return Err(NotMoved::UnknownLabels(unknown));
    }
    if let Some(why) = why_no_node(proposed) {
        return Err(NotMoved::NoNode(why));
    }
    if *proposed.pod == *own {
        return Ok(());
    }
    match ties::find(proposed) {
        Some(tie) => Err(NotMoved::Tied(tie)),
        None => Ok(()),
    }
}

/// A stated pin is written whatever comes of it. These say what may.
fn doubts(proposed: &Move<'_>) -> Vec<PinNote> {
    let Move { cx, workload, role, pod, .. } = *proposed;
    let mut notes = Vec::new();
    let unknown = cx.unknown_labels(workload, &workload.spec.pod);
    if !unknown.is_empty() {
        notes.push(PinNote::UnknownLabels(unknown));
    }
    if let Some(why) = why_no_node(proposed) {
        let cluster = cx.cluster.as_ref().filter(|_| !role.is_elastic());
        let is_by_namespace = workload.admission.doubts_namespace_selector()
            && Pod { workload, spec: pod }.runs_without_namespace_selector(cluster);
        notes.push(match is_by_namespace {
            true => PinNote::NoNodeUnderNamespaceSelector(why),
            false => PinNote::NoNode(why),
        });
    }
    if proposed.to != proposed.from && workload.needs_room_by_parameter() {
        notes.push(PinNote::RoomByParameter);
    }
    notes
}

fn why_no_node(proposed: &Move<'_>) -> Option<NoNode> {
    let (role, pod) = (proposed.role, Pod { workload: proposed.workload, spec: proposed.pod });
    let (Some(cluster), Some(of_role), Some(eligible)) =
        (&proposed.cx.cluster, &role.nodes, proposed.to)
    else {
        return pod.contradicts_itself().then_some(NoNode::Contradiction);
    };
    // A worker's exclusion is node affinity, which the scheduler's account should name as such.
    let within = if role.is_pinned() { of_role } else { &cluster.all() };
    eligible.is_disjoint(within).then(|| NoNode::Refused(pod.why_not(cluster, within)))
}
