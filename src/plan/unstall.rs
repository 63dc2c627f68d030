//! Lets more old pods stop first, where an update would else stall on the cluster as it is now.

use super::live::Live;
use super::propose::rollout::is_ours;
use super::{Authority, Edit, Placement};
use crate::finding::Id;
use crate::schedule::RolloutVerdict;

/// One workload's higher `maxUnavailable` may uncover another's stall, but seldom for long.
const ROUNDS: usize = 4;

/// Returns each placement's course, with the strategy that it ends up with.
pub fn unstall(live: &Live<'_>, all: &mut [Placement<'_>]) -> Vec<RolloutVerdict> {
    let given: Vec<_> = all.iter().map(|p| p.spec.max_unavailable).collect();
    let mut courses = live.courses(all);
    for _ in 0..ROUNDS {
        let raised = all.iter_mut().zip(&courses).enumerate().map(|(at, (p, course))| {
            enough(p, live.pods(at, p), course).map(|pods| p.spec.max_unavailable = Some(pods))
        });
        if raised.flatten().count() == 0 {
            break;
        }
        courses = live.courses(all);
    }

    // Stopping pods whose successors cannot run would turn a stalled update into an outage.
    loop {
        let is_vain = |&at: &usize| {
            let ready =
                live.installed[at].as_ref().map_or(1, |it| it.ready().min(live.pods(at, &all[at])));
            all[at].spec.max_unavailable != given[at]
                && courses[at].failure().is_some_and(|it| it.stalls || it.shortage.running < ready)
        };
        let vain: Vec<_> = (0..all.len()).filter(is_vain).collect();
        if vain.is_empty() {
            break;
        }
        vain.into_iter().for_each(|at| all[at].spec.max_unavailable = given[at]);
        courses = live.courses(all);
    }

    for (at, p) in all.iter_mut().enumerate().filter(|(at, p)| p.spec.max_unavailable != given[*at])
    {
        report(p, live.pods(at, p));
    }
    courses
}

/// The `maxUnavailable` that lets one more old pod stop than could when the update stalled.
fn enough(p: &Placement<'_>, pods: usize, course: &RolloutVerdict) -> Option<usize> {
    let stall = course.failure().filter(|failure| failure.stalls)?;
    let can_be_set = p.workload.controller.update.is_adjustable() && is_ours(p);
    let missing = pods.saturating_sub(stall.shortage.running).max(p.max_unavailable(pods)?);
    (can_be_set && missing < pods).then_some(missing + 1)
}

fn report(p: &mut Placement<'_>, pods: usize) {
    let Some(stopping) = p.change(Edit::Rollout, Authority::Guess).max_unavailable else { return };
    p.findings.retain(|it| {
        it.id != Id::UpdateHasDowntime && !it.message.starts_with("gets maxUnavailable")
    });
    let why = "as the cluster is now, an update would else wait for a node";
    p.report(Id::RolloutAdjusted, format!("gets maxUnavailable {stopping}: {why}"));
    if stopping >= pods {
        let finding = p.finding(Id::UpdateHasDowntime, "may have no pod up during an update");
        let finding =
            finding.detail("all of its old pods must be free to stop before a new one has a node");
        p.findings
            .push(finding.help("add a node, bring back those that are down, or free some room"));
    }
}
