//! `required-term-dropped`: podplace 0.1 wrote required anti-affinity where it now writes none.
//!
//! The term of an installed pod repels its successor, whatever rules that has. The manifests do not
//! show what is installed, so each correction that drops a term says so.

use super::group::{Group, method};
use super::spread::nodes_for_required;
use crate::cluster::{NodeSet, count};
use crate::finding::{Finding, Id};
use crate::plan::{Context, Placement};
use crate::policy::{Method, Mode, ROUTER, Runs, Spread};

pub fn note(p: &Placement<'_>, why: &str) -> Finding {
    let message = format!("lacks the required anti-affinity that podplace 0.1 gave it: {why}");
    let finding = p.finding(Id::RequiredTermDropped, message);
    let finding =
        finding.detail("pods that are installed with that term may repel their successors");
    finding.help(
        "if the upgrade waits, scale the old ReplicaSet down by one, and delete the Pending pods",
    )
}

/// Whether its rule asks for required anti-affinity in so many words.
pub fn is_asked_for(p: &Placement<'_>) -> bool {
    method(p) == Method::AntiAffinity
        && p.assignment.spread.and_then(Spread::mode) == Some(Mode::Required)
}

/// `former` is what 0.1 took for one scale group, since its members share their images.
pub fn of_parted_group(cx: &Context<'_>, former: &Group, all: &mut [Placement<'_>]) {
    let first = &all[former.members[0]];
    let fits = |nodes| former.members.len() <= nodes;
    let by_auto =
        method(first) == Method::Auto && nodes_for_required(cx, former, all).is_some_and(fits);
    if by_auto || is_asked_for(first) {
        for &at in &former.members {
            let why = "it shares its images with workloads of another command or component";
            all[at].findings.push(note(&all[at], why));
        }
    }
}

/// `nodes` are those that 0.1 pinned it to, with a replica for each.
pub fn of_left_router(p: &mut Placement<'_>, nodes: Option<&NodeSet>) {
    let was_counted = p.assignment.role.name == ROUTER
        && p.workload.runs() == Runs::Replicas
        && p.workload.links.scaler.is_none()
        && nodes.is_some_and(|nodes| count(nodes) >= p.pods().min.max(2));
    if was_counted && method(p) == Method::Auto && !p.workload.has_volumes {
        p.findings.push(note(p, "it is no longer moved to the router nodes"));
    }
}
