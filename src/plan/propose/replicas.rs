//! Sets `replicas`: for a router, one for each eligible node.

use std::sync::Arc;

use super::keep;
use crate::catalog::Class;
use crate::cluster::{ManagedField, count, minus};
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Pinning, Placement};
use crate::plan::platform::unasked_windows;
use crate::plan::quotas::Quotas;
use crate::plan::reason::{Breach, NotScaled, Reason, State};
use crate::plan::taken_back::TakenBack;
use crate::policy::{ROUTER, Replicas, Runs};
use crate::rules::{RoleSource, RuleList};
use crate::schedule::large_enough;
use crate::workload::Recognition;

pub fn scale<'a>(
    cx: &Context<'_>,
    quotas: &mut Quotas<'a>,
    p: &mut Placement<'a>,
    taken_back: &TakenBack,
) {
    let wanted = p.assignment.replicas.or_else(|| as_router(cx, p));
    match wanted.map(|wanted| try_scale(cx, quotas, p, wanted, taken_back)) {
        Some(Ok(())) => {}
        None if p.assignment.source.is_stated_for_the_workload() => {}
        None => keep::replicas(p),
        Some(Err(why)) => {
            // Where each pod has state of its own, the earlier count was a mistake.
            if !matches!(why, NotScaled::KeepsState { .. }) || p.is_kept() {
                keep::replicas(p);
            }
            p.note(why);
        }
    }
}

fn as_router(cx: &Context<'_>, p: &Placement<'_>) -> Option<Replicas> {
    if p.assignment.role.name != ROUTER || p.workload.runs() != Runs::Replicas {
        return None;
    }
    match &cx.settings.router_replicas {
        Some(given) => Some(Replicas::Fixed(given.value as usize)),
        None => (p.pinning == Pinning::Placed).then_some(Replicas::NODES),
    }
}

fn try_scale<'a>(
    cx: &Context<'_>,
    quotas: &mut Quotas<'a>,
    p: &mut Placement<'a>,
    wanted: Replicas,
    taken_back: &TakenBack,
) -> Result<(), NotScaled> {
    let (replicas, is_counted) = match wanted {
        Replicas::Keep => return Ok(()),
        Replicas::Fixed(replicas) => {
            check_is_scalable(p, taken_back)?;
            (replicas, false)
        }
        Replicas::Nodes { min, max } => {
            check_is_scalable(p, taken_back)?;
            match count_nodes(cx, p)? {
                // That it fits nowhere is said elsewhere, and is no reason to scale it to 0.
                0 => return Ok(()),
                nodes => (nodes.clamp(min, max), min <= nodes),
            }
        }
    };
    check_number_is_safe(cx, p, wanted, replicas)?;
    let replicas = within_quota(quotas, p, wanted, replicas);
    p.is_counted = is_counted;
    if is_counted && replicas > p.pods_without_counting() && holds_growing_pool(cx, p) {
        p.note(Reason::HoldsPool);
    }
    if p.spec.replicas != Some(replicas) {
        p.change(Edit::Replicas, authority(p)).replicas = Some(replicas);
    }
    Ok(())
}

/// A count stops at the quota. A number that the user gave is written, and refused.
fn within_quota<'a>(
    quotas: &mut Quotas<'a>,
    p: &mut Placement<'a>,
    wanted: Replicas,
    mut replicas: usize,
) -> usize {
    let charged = p.pods_without_counting();
    if let Some(room) =
        quotas.room(p.workload).filter(|room| replicas > charged.saturating_add(room.pods))
    {
        if is_unasked(p, wanted) {
            replicas = charged + room.pods;
            p.note(NotScaled::Quota(room.quota.to_owned()));
        } else {
            p.note(Breach::QuotaExceeded(room.quota.to_owned()));
        }
    }
    quotas.charge(p.workload, replicas.saturating_sub(charged));
    replicas
}

/// With a pod on each node that has nowhere else to go, an autoscaler can remove none of them.
fn holds_growing_pool(cx: &Context<'_>, p: &Placement<'_>) -> bool {
    let nodes = cx.cluster.as_ref().zip(p.eligible.as_ref());
    p.assignment.role.elastic.is_none()
        && nodes.is_some_and(|(all, own)| !all.growing.is_disjoint(own))
}

/// Stating the router's role asks for its nodes, but for no number.
fn is_unasked(p: &Placement<'_>, wanted: Replicas) -> bool {
    authority(p) == Authority::Guess || p.assignment.replicas.is_none() && wanted == Replicas::NODES
}

/// A rule's `replicas` are stated whatever the role is.
fn authority(p: &Placement<'_>) -> Authority {
    Authority::stated_if(p.assignment.replicas.is_some() || p.assignment.is_stated())
}

fn check_is_scalable(p: &Placement<'_>, taken_back: &TakenBack) -> Result<(), NotScaled> {
    let (workload, is_guess) = (p.workload, authority(p) == Authority::Guess);
    if is_guess && let Some(harm) = &taken_back.harm_of_move {
        return Err(NotScaled::TakenBack(Arc::clone(harm)));
    }
    if workload.runs() != Runs::Replicas {
        return Err(NotScaled::KindHasNoReplicas);
    }
    if let Some(scaler) = &workload.links.scaler {
        return Err(NotScaled::Autoscaled { by: scaler.name.clone() });
    }
    if is_guess
        && let Some(manager) = p.installed.and_then(|it| it.other_manager(ManagedField::Replicas))
    {
        return Err(NotScaled::OtherManager(manager.to_owned()));
    }
    if !workload.layout.has_replicas() {
        return Err(NotScaled::NoField);
    }
    if p.spec.replicas == Some(0) {
        return Err(NotScaled::ScaledToZero);
    }
    if is_guess && workload.has_volumes {
        return Err(NotScaled::GuessWithVolumes);
    }
    Ok(())
}

/// The eligible nodes that are large enough for its pod, and run an OS that it can be taken to need.
fn count_nodes(cx: &Context<'_>, p: &Placement<'_>) -> Result<usize, NotScaled> {
    let known = p.eligible.as_ref().filter(|_| cx.is_certain(p.workload, &p.spec.pod));
    let (cluster, eligible) = match (&cx.cluster, known) {
        (Some(cluster), Some(eligible)) => (cluster, eligible),
        _ if p.assignment.role.is_elastic() => return Err(NotScaled::ElasticRole),
        (Some(_), None) => return Err(NotScaled::NodesUncertain),
        (None, _) => return Err(NotScaled::NoInventory),
    };
    let nodes = match unasked_windows(cx, p.workload, &p.spec.pod, Some(eligible)) {
        Some(windows) if windows != *eligible => minus(eligible.clone(), &windows),
        _ => eligible.clone(),
    };
    Ok(count(&large_enough(cluster, p.workload, &nodes)))
}

fn check_number_is_safe(
    cx: &Context<'_>,
    p: &Placement<'_>,
    wanted: Replicas,
    replicas: usize,
) -> Result<(), NotScaled> {
    let (own, is_guess) = (p.spec.replicas.unwrap_or(1), authority(p) == Authority::Guess);
    if is_unasked(p, wanted)
        && replicas > own
        && let Some(state) = own_state(cx, p, wanted)
    {
        return Err(NotScaled::KeepsState { state, wanted });
    }
    if is_guess && replicas < own {
        return Err(NotScaled::GuessWouldLower { to: replicas, wanted });
    }
    Ok(())
}

/// What a further pod could not share with this one.
fn own_state(cx: &Context<'_>, p: &Placement<'_>, wanted: Replicas) -> Option<State> {
    let workload = p.workload;
    if let Some(claim) = workload.admission.single_node_claims.first() {
        return Some(State::ReadWriteOnceClaim(claim.clone()));
    }
    if workload.program.is_acme_client {
        return Some(State::AcmeCertificates);
    }
    // The labels of the built-in rules name only routers that scale, and whoever states the role
    // knows theirs. Structure does not show it.
    let router = workload.recognition.filter(|it| it.class == Class::Router);
    let scales = match (router.map(Recognition::component), p.assignment.source) {
        (Some(Some(component)), _) => component.scales,
        (Some(None), source) if !source.is_stated_for_the_workload() => false,
        (_, RoleSource::GuessingRule(_)) => {
            let rule = RuleList::new(&cx.settings.built_in.rules).first(workload);
            rule.is_some_and(|rule| rule.role.as_deref() == Some(ROUTER))
        }
        _ => true,
    };
    (!scales && wanted == Replicas::NODES).then_some(State::NotKnownToScale)
}
