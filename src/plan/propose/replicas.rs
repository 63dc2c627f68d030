//! Sets `replicas`: for a router, one for each eligible node.

use std::sync::Arc;

use crate::cluster::{count, minus};
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Pinning, Placement};
use crate::plan::platform::unasked_windows;
use crate::plan::reason::{NotScaled, State};
use crate::plan::taken_back::TakenBack;
use crate::policy::{ROUTER, Replicas, Runs};
use crate::schedule::large_enough;
use crate::workload::Workload;

pub fn scale(cx: &Context<'_>, p: &mut Placement<'_>, taken_back: &TakenBack) {
    let Some(wanted) = p.assignment.replicas.or_else(|| as_router(cx, p)) else { return };
    if let Err(why) = try_scale(cx, p, wanted, taken_back) {
        p.note(why);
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

fn try_scale(
    cx: &Context<'_>,
    p: &mut Placement<'_>,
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
    check_number_is_safe(p, wanted, replicas)?;
    p.is_counted = is_counted;
    if p.spec.replicas != Some(replicas) {
        p.change(Edit::Replicas, authority(p)).replicas = Some(replicas);
    }
    Ok(())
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
    p: &Placement<'_>,
    wanted: Replicas,
    replicas: usize,
) -> Result<(), NotScaled> {
    let (own, is_guess) = (p.spec.replicas.unwrap_or(1), authority(p) == Authority::Guess);
    // Stating the router's role asks for its nodes, but for no number.
    let is_unasked = is_guess || p.assignment.replicas.is_none() && wanted == Replicas::NODES;
    if is_unasked
        && replicas > own
        && let Some(state) = own_state(p.workload)
    {
        return Err(NotScaled::KeepsState { state, wanted });
    }
    if is_guess && replicas < own {
        return Err(NotScaled::GuessWouldLower { to: replicas, wanted });
    }
    Ok(())
}

/// What a further pod could not share with this one.
fn own_state(workload: &Workload) -> Option<State> {
    match workload.admission.single_node_claims.first() {
        Some(claim) => Some(State::ReadWriteOnceClaim(claim.clone())),
        None => workload.program.is_acme_client.then_some(State::AcmeCertificates),
    }
}
