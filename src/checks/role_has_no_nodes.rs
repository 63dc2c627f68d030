//! `role-has-no-nodes`: a dedicated role whose given selector matches nothing keeps workers off nothing.

use crate::cluster::NodeSet;
use crate::finding::{Finding, Id, Severity};
use crate::plan::{Context, Placement};
use crate::policy::WORKER;
use crate::rules::Role;

pub fn check(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Finding> {
    let has_workers = || all.iter().any(|p| p.assignment.role.name == WORKER);
    let Some(cluster) = cx.cluster.as_ref().filter(|_| has_workers()) else { return Vec::new() };
    let is_empty = |role: &&Role| role.nodes.as_ref().is_some_and(NodeSet::is_clear);
    let warning = |role: &Role| {
        let message = format!("workers are not kept off the {} nodes: there are none", role.name);
        let finding = Finding::new(Id::RoleHasNoNodes, message).severity(Severity::Warning);
        finding.detail(role.origin()).help(role.hint(cluster))
    };
    cx.roles
        .iter()
        .filter(|role| role.dedicated && role.stated && !role.is_elastic())
        .filter(is_empty)
        .map(warning)
        .collect()
}
