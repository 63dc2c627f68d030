//! A pod's operating system and architecture. Its image decides them, so no role may.

use super::context::Context;
use crate::cluster::{NodeSet, and};
use crate::k8s::well_known::{ARCH, OS, WINDOWS_BUILD};
use crate::k8s::{PodSpec, Requirement};
use crate::roles::Role;
use crate::workload::Workload;

pub fn is_platform_key(key: &str) -> bool {
    OS.contains(&key) || ARCH.contains(&key)
}

/// Whether the pod says anything of a node label, under any of that label's names.
pub fn mentions(workload: &Workload, pod: &PodSpec, key: &str) -> bool {
    if OS.contains(&key) && workload.needs.os.is_some() {
        return true;
    }
    let mut preferred =
        workload.needs.preferred_nodes.iter().flat_map(|it| &it.preference.match_expressions);
    workload.made(pod).node_requirements().any(|own| is_about(&own.key, key))
        || preferred.any(|own| is_about(&own.key, key))
        || workload.admission.namespace_selector().keys().any(|own| is_about(own, key))
}

/// Whether the label `own` says something of what `key` does.
fn is_about(own: &str, key: &str) -> bool {
    own == key
        || OS.contains(&key) && (OS.contains(&own) || own == WINDOWS_BUILD)
        || ARCH.contains(&key) && ARCH.contains(&own)
}

/// A requirement of the workload's on its platform that its role's nodes do not meet.
pub fn unmet_by_role(cx: &Context<'_>, workload: &Workload, role: &Role) -> Option<Requirement> {
    let pod = &workload.spec.pod;
    let mut own = Vec::from_iter(pod.selected());
    if let Some(os) = &workload.needs.os {
        own.extend(OS.map(|key| Requirement::equals(key, os)));
    }
    // An entry of one term among several does not bind the pod.
    if let [only] = &pod.node_terms[..] {
        own.extend_from_slice(&only.match_expressions);
    }
    own.retain(|it| is_platform_key(&it.key));
    own.into_iter().find(|it| is_excluded_by_selector(it, role) || is_only_elsewhere(cx, it, role))
}

fn is_excluded_by_selector(own: &Requirement, role: &Role) -> bool {
    let Some(value) = own.equality() else { return false };
    let mut of_role = role.selectors.iter().flat_map(|selector| selector.requirements());
    of_role.any(|wanted| wanted.key == own.key && !wanted.admits(Some(value)))
}

/// Whether some nodes meet it, but none of the role's.
fn is_only_elsewhere(cx: &Context<'_>, own: &Requirement, role: &Role) -> bool {
    let (Some(cluster), Some(nodes)) = (&cx.cluster, role.fixed_nodes()) else { return false };
    let meeting = cluster.meeting(own);
    !nodes.is_clear() && !meeting.is_clear() && nodes.is_disjoint(&meeting)
}

/// The Windows nodes among `eligible`, for a pod that names no OS. The scheduler may well send it
/// there, but nearly every such pod needs Linux.
pub fn unasked_windows(
    cx: &Context<'_>,
    workload: &Workload,
    pod: &PodSpec,
    eligible: Option<&NodeSet>,
) -> Option<NodeSet> {
    let (cluster, eligible) = cx.cluster.as_ref().zip(eligible)?;
    cluster.values(OS[0]).find(|(name, _)| *name == "windows")?;
    let windows = and(cluster.meeting(&Requirement::equals(OS[0], "windows")), eligible);
    (!windows.is_clear() && !mentions(workload, pod, OS[0])).then_some(windows)
}
