//! Puts a workload on its role's nodes, or says why not.

use std::sync::Arc;

use super::{breaches, default_selector, keep, project, select, tolerate};
use crate::cluster::NodeSet;
use crate::k8s::PodSpec;
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Pinning, Placement};
use crate::plan::platform;
use crate::plan::reason::{NoNode, NotMoved, PinNote, Reason, RunningTie, Tie};
use crate::plan::taken_back::TakenBack;
use crate::plan::ties::{self, Move, Neighbours};
use crate::policy::{CONTROLLER, NONE, WORKER};
use crate::roles::Role;
use crate::schedule::Pod;

/// A pod's spec on its role's nodes.
struct Pinned {
    pod: PodSpec,
    /// `None` without an inventory, and for an elastic role.
    eligible: Option<NodeSet>,
    reasons: Vec<Reason>,
    /// Whether the installed workload has all of it.
    is_installed: bool,
}

pub fn pin(
    cx: &Context<'_>,
    neighbours: &Neighbours<'_>,
    p: &mut Placement<'_>,
    taken_back: &TakenBack,
) {
    if p.assignment.is_recorded() {
        return keep_recorded(cx, p, taken_back);
    }
    // A guess never takes away what is installed.
    let earlier = p.earlier.filter(|_| !p.assignment.is_stated());
    let result = pinned(cx, neighbours, p, taken_back);
    if let Some(earlier) = earlier.filter(|it| it.has_pin()) {
        let keeps_pin = |it: &Pinned| !earlier.written.clone().lacking_in(&it.pod).selects_nodes();
        if !result.as_ref().is_ok_and(keeps_pin) {
            keep::nodes(cx, p, &earlier.written);
            p.pinning = Pinning::Placed;
            // A guess that is taken back gave this very pin, which needs no note to stay.
            if !matches!(result, Err(NotMoved::TakenBack(_))) || !is_on_its_role(p) {
                p.note(Reason::Kept);
            }
            return;
        }
    }
    match result {
        Ok(pinned) => apply(p, pinned),
        Err(why) => {
            if let Some(earlier) = earlier {
                keep::nodes(cx, p, &earlier.written);
            }
            if matches!(why, NotMoved::Tied(Tie::UnseenVolumes | Tie::VolumeOutOfReach(_))) {
                p.pinning = Pinning::HeldByVolumes;
            }
            p.note(why);
        }
    }
}

fn is_on_its_role(p: &Placement<'_>) -> bool {
    p.eligible
        .as_ref()
        .zip(p.assignment.role.nodes.as_ref())
        .is_some_and(|(own, all)| own.is_subset(all))
}

fn apply(p: &mut Placement<'_>, Pinned { pod, eligible, reasons, is_installed }: Pinned) {
    if pod != p.spec.pod {
        let authority = match p.assignment.is_stated() {
            false if is_installed => Authority::Kept,
            is_stated => Authority::stated_if(is_stated),
        };
        p.change(Edit::Pin, authority).pod = pod;
    }
    p.pinning = Pinning::Placed;
    p.eligible = eligible;
    p.reasons.extend(reasons);
}

fn keep_recorded(cx: &Context<'_>, p: &mut Placement<'_>, taken_back: &TakenBack) {
    if let Some(earlier) = p.earlier {
        keep::nodes(cx, p, &earlier.written);
        keep::spread(p, &earlier.written, taken_back);
    }
    p.pinning = Pinning::Placed;
    p.note(Reason::Kept);
}

fn pinned(
    cx: &Context<'_>,
    neighbours: &Neighbours<'_>,
    p: &Placement<'_>,
    taken_back: &TakenBack,
) -> Result<Pinned, NotMoved> {
    let (role, source, own) = (p.assignment.role, p.assignment.source, &p.workload.spec.pod);
    check_role_has_effect(cx, p)?;
    if !source.is_stated() {
        check_guess_applies(cx, p, taken_back)?;
    }
    if !source.is_stated_for_the_workload()
        && let Some(needed) = platform::unmet_by_role(cx, p.workload, role)
    {
        return Err(NotMoved::OtherPlatform(needed));
    }

    let mut pod = own.clone();
    let mut notes = select::select(cx, p, &mut pod)?;
    default_selector::add(cx, p.workload, &mut pod);
    if let Some(earlier) = p.earlier.filter(|_| !source.is_stated()) {
        earlier.written.add_tolerations_to(&mut pod);
    }
    notes.extend(tolerate::tolerate(p, &mut pod));
    let eligible = cx.eligible(p.workload, &pod).filter(|_| !role.is_elastic());

    let before = p.earlier.map(|earlier| earlier.as_installed(own, &pod));
    let from = before.as_ref().map(|before| cx.eligible(p.workload, before));
    let proposed = Move {
        cx,
        neighbours,
        workload: p.workload,
        installed: p.installed.zip(p.earlier),
        role,
        before: before.as_ref().unwrap_or(own),
        pod: &pod,
        from: from.as_ref().unwrap_or(&p.eligible).as_ref(),
        to: eligible.as_ref(),
    };
    let is_installed = before.is_some() && proposed.added().is_empty();
    let mut reasons = Vec::new();
    if source.is_stated() {
        if !source.is_stated_for_the_workload() {
            check_moves_no_data(&proposed)?;
        }
        notes.extend(doubts(&proposed));
        reasons.extend(breaches::of_pin(&proposed).into_iter().map(Reason::from));
    } else {
        check_guess_is_safe(&proposed, is_installed)?;
    }
    notes.extend(project::check(&proposed, source)?);
    reasons.extend(notes.into_iter().map(Reason::from));
    Ok(Pinned { pod, eligible, reasons, is_installed })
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
fn check_guess_is_safe(proposed: &Move<'_>, is_installed: bool) -> Result<(), NotMoved> {
    let own = &proposed.workload.spec.pod;
    let unknown = proposed.cx.unknown_labels(proposed.workload, own);
    if !unknown.is_empty() {
        return Err(NotMoved::UnknownLabels(unknown));
    }
    if let Some(why) = why_no_node(proposed) {
        return Err(NotMoved::NoNode(why));
    }
    if is_installed || *proposed.pod == *own {
        return Ok(());
    }
    let keeps_its_nodes = proposed.to.is_some() && proposed.from == proposed.to;
    // Whether it is worth a restart on the same nodes is asked later, when its spread is known too.
    if !keeps_its_nodes && let Some(tie) = ties::running::find(proposed) {
        return Err(NotMoved::Running(tie));
    }
    match ties::find(proposed) {
        Some(Tie::Immutable | Tie::PerhapsImmutable) if keeps_its_nodes => Err(NotMoved::Needless),
        Some(tie) => Err(NotMoved::Tied(tie)),
        None => Ok(()),
    }
}

/// A role's selector says where its nodes are. Only a word about the workload itself moves its data.
fn check_moves_no_data(proposed: &Move<'_>) -> Result<(), NotMoved> {
    if !proposed.narrows() {
        return Ok(());
    }
    match (ties::running::find(proposed), ties::volumes::tie(proposed)) {
        (Some(tie @ (RunningTie::Claims | RunningTie::HostPath)), _) => Err(NotMoved::Running(tie)),
        (_, Some(tie)) => Err(NotMoved::Tied(tie)),
        _ => Ok(()),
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
