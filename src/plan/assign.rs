//! Gives each workload its role: the one that is stated, else the installed one, else a guess.

use super::context::Context;
use crate::finding::Result;
use crate::policy::NONE;
use crate::record::RecordedRole;
use crate::roles::Role;
use crate::rules::{self, Assignment, RoleSource};

/// One for each workload.
pub fn assign<'a>(cx: &'a Context<'a>) -> Result<Vec<Assignment<'a>>> {
    let mut all = rules::assign(cx.settings, &cx.roles, &cx.release.workloads)?;
    for (at, assignment) in all.iter_mut().enumerate() {
        if let Some(earlier) = &cx.earlier[at]
            && let Some(role) = &earlier.role
            && (role.is_stated || earlier.has_pin() || is_pinned_by_operator(cx, at, role))
        {
            keep_role(cx, assignment, role);
        }
    }
    Ok(all)
}

/// Of an operator's object, a snapshot shows only what the operator has made. The record's edits
/// are not found again there, so its role has to stand for them.
fn is_pinned_by_operator(cx: &Context<'_>, at: usize, role: &RecordedRole) -> bool {
    let workload = &cx.release.workloads[at];
    let is_made = workload.id.part.is_some() && !workload.is_labelled_by_operator();
    is_made && cx.roles.get(&role.name).is_some_and(Role::is_pinned)
}

fn keep_role<'a>(cx: &'a Context<'a>, assignment: &mut Assignment<'a>, recorded: &RecordedRole) {
    // A guess of other nodes is not made either, but it may turn out to be of the same ones.
    if assignment.is_stated() || !recorded.is_stated && assignment.role.is_pinned() {
        return;
    }
    // The policy that had the role may be missing from this run.
    let Some(role) = cx.roles.get(&recorded.name).or(cx.roles.get(NONE)) else { return };
    assignment.role = role;
    assignment.source = RoleSource::Record;
    // The spread that it was installed with is written again, in place of its role's.
    if assignment.rule.is_none() {
        assignment.spread = None;
    }
}
