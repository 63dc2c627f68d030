//! The DaemonSets that a taint keeps off some nodes, as they will be once this release is applied.

use std::ptr;

use super::context::Context;
use super::placement::Placement;
use crate::catalog::Class;
use crate::cluster::{NodeSet, minus};
use crate::k8s::PodSpec;
use crate::policy::Runs;
use crate::workload::Workload;

pub struct Agent<'a> {
    pub workload: &'a Workload,
    /// The nodes that it serves.
    pub nodes: NodeSet,
    /// Those that it would serve too, but for a taint.
    pub barred: NodeSet,
}

/// Those of the release are taken from `all`, where they must be placed already.
pub fn find<'a>(cx: &Context<'a>, all: &[Placement<'a>]) -> Vec<Agent<'a>> {
    let is_per_node = |workload: &Workload| workload.runs() == Runs::PerNode;
    let own = Vec::from_iter(all.iter().filter(|p| is_per_node(p.workload)));
    let replaced =
        Vec::from_iter(own.iter().filter_map(|p| p.installed).flat_map(|it| &it.workloads));

    let mut agents = Vec::new();
    for p in own.iter().filter(|p| !p.assignment.role.is_pinned()) {
        agents.extend(agent(cx, p.workload, &p.spec.pod));
    }
    for workload in cx.snapshot().into_iter().flat_map(|snapshot| &snapshot.release.workloads) {
        if is_per_node(workload) && !replaced.iter().any(|&&it| ptr::eq(it, workload)) {
            agents.extend(agent(cx, workload, &workload.spec.pod));
        }
    }
    agents
}

/// The DaemonSet of a router or an application does not serve the other pods of its node.
fn agent<'a>(cx: &Context<'_>, workload: &'a Workload, pod: &PodSpec) -> Option<Agent<'a>> {
    if workload.links.is_applications
        || workload.recognition.is_some_and(|it| it.class == Class::Router)
    {
        return None;
    }
    let nodes = cx.eligible(workload, pod)?;
    let barred = minus(cx.eligible(workload, &pod.tolerating_all())?, &nodes);
    (!barred.is_clear()).then_some(Agent { workload, nodes, barred })
}
