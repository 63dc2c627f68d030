//! Gives each workload its role: the one that is stated, else the installed one, else a guess.

use super::context::Context;
use crate::cluster::Snapshot;
use crate::finding::Result;
use crate::policy::{AGENT, NONE, WORKER};
use crate::record::RecordedRole;
use crate::rules::{self, Assignment, RoleSource};

/// One for each workload.
pub fn assign<'a>(cx: &'a Context<'a>) -> Result<Vec<Assignment<'a>>> {
    let mut all = rules::assign(cx.settings, &cx.roles, &cx.release.workloads)?;
    for (at, assignment) in all.iter_mut().enumerate() {
        if let Some(earlier) = &cx.earlier[at]
            && let Some(role) = earlier.role.as_ref().filter(|it| it.is_stated || earlier.has_pin())
        {
            keep_role(cx, assignment, role);
        }
    }
    Ok(all)
}

/// The same for the workloads of a snapshot, whose templates have their edits already.
pub fn assign_running<'a>(cx: &'a Context<'a>, snapshot: &Snapshot) -> Result<Vec<Assignment<'a>>> {
    let mut all = rules::assign(cx.settings, &cx.roles, &cx.release.workloads)?;
    for (workload, assignment) in cx.release.workloads.iter().zip(&mut all) {
        let role = snapshot.traces_of(workload).and_then(|it| it.record.as_ref()?.role());
        if let Some(role) =
            role.filter(|it| it.is_stated || ![WORKER, AGENT, NONE].contains(&&*it.name))
        {
            keep_role(cx, assignment, &role);
        }
    }
    Ok(all)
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
