//! `rollout-stuck`: an update has stopped half-way, so old pods serve on and nobody notices.

use super::subject::Subject;
use crate::finding::{Finding, Id};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { placement: p, live, .. } = subject;
    // Each Job of a CronJob looks like a revision.
    let is_under_way = live.revisions > 1 && p.workload.id.kind != "CronJob";
    let (why, advice) = match subject.refusals().next() {
        Some((pod, _)) if is_under_way => (
            format!("it has pods of {} revisions, and {pod} has no node", live.revisions),
            "upgrade it through podplace, which sets maxUnavailable where that helps; or add a node",
        ),
        _ if live.is_past_deadline => (
            "its controller says that it has made no progress within its deadline".to_owned(),
            "see why its newest pods are not ready, or roll it back",
        ),
        _ => return None,
    };
    Some(p.workload.id.finding(Id::RolloutStuck, "is stuck in a rollout").detail(why).help(advice))
}
