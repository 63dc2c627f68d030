//! `role-too-small`: a role's nodes cannot hold what belongs on them. Each guess yields with a mere
//! note, so without this the smallest nodes would get the cleanest audit.

use super::size::{self, Question};
use super::sources::Sources;
use super::upgrades::Step;
use crate::cluster::{Cluster, NodeSet, Snapshot, count};
use crate::finding::{Finding, Id, listed, plural};
use crate::k8s::Resources;
use crate::plan::Context;
use crate::policy::Runs;
use crate::release::Release;
use crate::settings::Settings;

pub fn check(
    settings: &Settings,
    snapshot: &Snapshot,
    sources: &Sources,
    steps: &[&Step],
) -> Vec<Finding> {
    let nothing = Release::default();
    let cx = Context::new(settings, &nothing);
    let Some(cluster) = &cx.cluster else { return Vec::new() };
    let mut findings = Vec::new();
    for (nodes, roles) in cx.roles.by_nodes() {
        let Some(role) = roles.iter().find(|it| it.is_pinned() && !it.is_elastic()) else {
            continue;
        };
        let belongs = |step: &&Step| roles.iter().any(|it| it.is_pinned() && it.name == step.role);
        let own = Vec::from_iter(steps.iter().copied().filter(belongs));
        let left_out = Vec::from_iter(own.iter().filter(|it| it.lacks_room).map(|it| &it.object));
        if left_out.is_empty() && !is_overfull(cluster, nodes, snapshot, sources, &own) {
            continue;
        }
        // Pods that do not belong there may be what takes the room, and then more nodes are no cure.
        let needed = match size::size(
            settings,
            snapshot,
            sources,
            &Question::about(&role.name),
            &|_, _, _| (),
        ) {
            Ok(size) if size.nodes <= count(nodes) => continue,
            Ok(size) => size.answer(),
            Err(error) => error.message,
        };
        let name = &role.name;
        let message = format!(
            "the {} cannot hold what belongs there",
            plural(count(nodes), &format!("{name} node"))
        );
        let left_out =
            (!left_out.is_empty()).then(|| format!("there is no room for {}", listed(left_out)));
        let advice =
            format!("add nodes or larger ones; `podplace size {name} --node` tries other sizes");
        findings.push(
            Finding::new(Id::RoleTooSmall, message).details(left_out).detail(needed).help(advice),
        );
    }
    findings
}

/// Whether these workloads, also those that a tie holds elsewhere, request more than the nodes have.
fn is_overfull(
    cluster: &Cluster<'_>,
    nodes: &NodeSet,
    snapshot: &Snapshot,
    sources: &Sources,
    steps: &[&Step],
) -> bool {
    let mut requested = Resources::default();
    for step in steps {
        let workload = &sources.release.workloads[step.source];
        if workload.runs() == Runs::Replicas {
            requested.add_times(&workload.admission.requests, step.pods);
        }
    }
    for cohort in snapshot.cohorts.iter().filter(|it| it.is_of_its_node()) {
        let pods = cohort.nodes().filter(|&node| nodes.contains(node)).count();
        requested.add_times(&cohort.workload.admission.requests, pods);
    }
    !requested.is_within(&cluster.allocatable(nodes).or(&requested))
}
