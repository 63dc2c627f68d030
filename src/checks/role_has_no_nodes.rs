//! `role-has-no-nodes`: a selector that the user gave, and that matches no node, is likely mistyped.
//! A stated workload fails on it. Guesses and workers would only stay where they are, unnoticed.

use crate::cluster::NodeSet;
use crate::finding::{Finding, Id, Severity};
use crate::plan::{Context, Placement};
use crate::policy::WORKER;
use crate::rules::Role;

pub fn check(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Finding> {
    let Some(cluster) = &cx.cluster else { return Vec::new() };
    let assignments = || all.iter().map(|p| &p.assignment);
    let is_empty = |role: &&Role| role.nodes.as_ref().is_some_and(NodeSet::is_clear);
    let warning = |role: &Role| {
        let effect = if role.dedicated && assignments().any(|it| it.role.name == WORKER) {
            "workers are not kept off"
        } else if assignments().any(|it| it.role.name == role.name && !it.stated) {
            "no workload is moved to"
        } else {
            return None;
        };
        let message = format!("{effect} the {} nodes: there are none", role.name);
        let finding = Finding::new(Id::RoleHasNoNodes, message).severity(Severity::Warning);
        Some(finding.detail(role.origin()).help(role.hint(cluster)))
    };
    let given = cx.roles.iter().filter(|role| role.stated && !role.is_elastic());
    given.filter(is_empty).filter_map(warning).collect()
}
