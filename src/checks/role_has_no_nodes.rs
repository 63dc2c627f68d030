//! `role-has-no-nodes`: a selector that the user gave, and that matches no node, is mistyped or
//! meant for another cluster. A stated workload fails on it with `no-eligible-nodes`. Guesses and
//! workers would only stay where they are, unnoticed.

use crate::finding::{Finding, Id, Severity};
use crate::plan::{Context, Placement};
use crate::policy::WORKER;
use crate::roles::Role;

pub fn check(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Finding> {
    let Some(cluster) = &cx.cluster else { return Vec::new() };
    let has_workers = all.iter().any(|p| p.assignment.role.name == WORKER);
    let mut findings = Vec::new();
    for role in cx.roles.iter().filter(|role| was_given_in_vain(role)) {
        let has_guess =
            all.iter().any(|p| p.assignment.role.name == role.name && !p.assignment.is_stated());
        let (severity, effect) = if has_guess {
            (Severity::Error, "no workload can be moved to")
        } else if role.dedicated && has_workers {
            (Severity::Warning, "workers are not kept off")
        } else {
            continue;
        };
        let message = format!("{effect} the {} nodes: there are none", role.name);
        let finding = Finding::new(Id::RoleHasNoNodes, message).severity(severity);
        findings.push(finding.detail(role.origin()).help(role.hint(cluster)));
    }
    findings
}

/// Whether its selector is the user's, and matches no node. An elastic role may have none today.
fn was_given_in_vain(role: &Role) -> bool {
    role.source.is_some() && !role.is_elastic() && role.has_no_nodes()
}
