//! A pod's operating system and architecture. Its image decides them, so no role may.

use super::Step;
use crate::cluster::{NodeSet, and, minus};
use crate::finding::Id;
use crate::k8s::well_known::{ARCH, OS, WINDOWS_BUILD};
use crate::k8s::{PodSpec, Requirement};
use crate::plan::{Context, Placement};
use crate::policy::Field;
use crate::workload::Workload;

pub fn is_platform_key(key: &str) -> bool {
    OS.contains(&key) || ARCH.contains(&key)
}

/// Whether the pod says anything of a node label, under any of that label's names.
fn mentions(workload: &Workload, pod: &PodSpec, key: &str) -> bool {
    let is_os = OS.contains(&key);
    let is_same = |own: &str| {
        own == key
            || is_os && (OS.contains(&own) || own == WINDOWS_BUILD)
            || ARCH.contains(&key) && ARCH.contains(&own)
    };
    let preferred =
        workload.needs.preferred_nodes.iter().flat_map(|it| &it.preference.match_expressions);
    let made = workload.made(pod);
    is_os && workload.needs.os.is_some()
        || made.node_requirements().chain(preferred.cloned()).any(|own| is_same(&own.key))
        || workload.admission.namespace_selector().keys().any(|own| is_same(own))
}

/// Adds the policy's `defaultNodeSelector`, for each key of which the pod says nothing.
pub fn add_defaults(cx: &Context<'_>, workload: &Workload, pod: &mut PodSpec) {
    for (key, value) in missing_defaults(cx, workload, pod) {
        if workload.layout.has(Field::NodeSelector) {
            pod.node_selector.push((key.to_owned(), value.to_owned()));
        } else if workload.layout.has(Field::NodeAffinity) {
            pod.require_any(&[vec![Requirement::equals(key, value)]], |_| true);
        }
    }
}

pub fn missing_defaults<'a>(
    cx: &Context<'a>,
    workload: &Workload,
    pod: &PodSpec,
) -> Vec<(&'a str, &'a str)> {
    let defaults = cx.settings.policy.default_node_selector();
    defaults.filter(|(key, _)| !mentions(workload, pod, key)).collect()
}

/// Leaves a workload alone whose platform is not its role's, unless the user gave it that role.
pub fn check_role(cx: &Context<'_>, p: &Placement<'_>) -> Step {
    let (role, pod) = (p.assignment.role, &p.spec.pod);
    let of_role = role.selectors.iter().flat_map(|selector| selector.requirements());
    let own_os =
        p.workload.needs.os.iter().flat_map(|name| OS.map(|key| Requirement::equals(key, name)));
    // An entry of one term among several does not bind the pod.
    let only_term =
        if let [term] = &pod.node_terms[..] { &term.match_expressions[..] } else { &[] };
    let own = pod.selected().chain(own_os).chain(only_term.iter().cloned());
    let conflicts = |own: &Requirement| {
        let refuses = |wanted: &Requirement| {
            wanted.key == own.key && own.equality().is_some_and(|it| !wanted.admits(Some(it)))
        };
        let is_absent = || {
            let known = cx.cluster.as_ref().zip(role.nodes.as_ref().filter(|_| !role.is_elastic()));
            known.is_some_and(|(cluster, nodes)| {
                let meeting = cluster.meeting(own);
                !nodes.is_clear() && !meeting.is_clear() && nodes.is_disjoint(&meeting)
            })
        };
        is_platform_key(&own.key) && (of_role.clone().any(refuses) || is_absent())
    };
    match own.into_iter().find(conflicts).filter(|_| !p.assignment.is_explicit()) {
        Some(own) => {
            let message = format!("is not moved: it needs {own}, unlike the {} nodes", role.name);
            Err(p.finding(Id::OwnPlacementKept, message).detail(role.origin()).into())
        }
        None => Ok(()),
    }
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

/// The eligible nodes that a replica is counted for.
pub fn countable(cx: &Context<'_>, p: &Placement<'_>) -> Option<NodeSet> {
    let eligible = p.eligible.clone()?;
    Some(match unasked_windows(cx, p.workload, &p.spec.pod, Some(&eligible)) {
        Some(windows) if windows != eligible => minus(eligible, &windows),
        _ => eligible,
    })
}
