//! Writes again what podplace wrote into the installed workload.

use crate::k8s::PodSpec;
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Placement, Spreading};
use crate::plan::taken_back::TakenBack;
use crate::policy::Mode;
use crate::workload::Written;

/// Its pin or its exclusion, and its tolerations.
pub fn nodes(cx: &Context<'_>, p: &mut Placement<'_>, written: &Written) {
    if written.selects_nodes() || written.has_tolerations() {
        let pod = &mut p.change(Edit::Pin, Authority::Kept).pod;
        written.add_selection_to(pod);
        written.add_tolerations_to(pod);
    }
    let is_elastic = p.assignment.role.is_elastic() && written.selects_nodes();
    p.eligible = cx.eligible(p.workload, &p.spec.pod).filter(|_| !is_elastic);
}

/// A hard rule counts as a guess again, so that it goes once the workload has outgrown it.
pub fn spread(p: &mut Placement<'_>, written: &Written, taken_back: &TakenBack) {
    let written =
        if taken_back.hard_spread { &written.clone().without_hard_spread() } else { written };
    if !written.has_spread() {
        return;
    }
    let (edit, authority) = match written.has_hard_spread() {
        true => (Edit::HardSpread, Authority::Guess),
        false => (Edit::SoftSpread, Authority::Kept),
    };
    written.add_spread_to(&mut p.change(edit, authority).pod);
    p.spreading = spreading(&written.pod);
}

/// The installed number, where podplace has set that. The chart's own would scale it down.
pub fn replicas(p: &mut Placement<'_>) {
    let replicas = p.earlier.and_then(|earlier| earlier.replicas);
    let is_settable = p.workload.links.scaler.is_none() && p.workload.layout.has_replicas();
    if is_settable && replicas > p.spec.replicas.or(Some(1)) && p.spec.replicas != Some(0) {
        p.change(Edit::Replicas, Authority::Kept).replicas = replicas;
    }
}

fn spreading(added: &PodSpec) -> Spreading {
    match (added.ports.first(), added.constraints.first()) {
        (Some(port), _) => Spreading::HostPort(port.host_port),
        _ if !added.anti_affinity.is_empty() => Spreading::AntiAffinity(Mode::Required),
        (_, Some(constraint)) if constraint.is_hard() => Spreading::Topology(Mode::Required),
        (_, Some(_)) => Spreading::Topology(Mode::Preferred),
        (None, None) => Spreading::AntiAffinity(Mode::Preferred),
    }
}
