//! Finds the `maxUnavailable` with which an update finishes on the cluster as it is now.

use super::cluster_now::ClusterNow;
use crate::plan::change::{Authority, Edit};
use crate::plan::placement::{Placement, Plan};
use crate::plan::reason::{Downtime, Reason, UpdateNote};

/// One workload's higher `maxUnavailable` may uncover another's stall, but seldom for long.
const MOST_RAISES: usize = 4;

impl ClusterNow<'_> {
    /// Gives each placement the verdict on its rollout. Where an update would stall, and finishes if
    /// more old pods may stop first, it gets that `maxUnavailable`.
    pub fn judge(&self, plan: &mut Plan<'_>) {
        let all = &mut plan.placements;
        let proposed = Vec::from_iter(all.iter().map(|p| p.spec.max_unavailable));
        self.judge_rollouts(all);
        for _ in 0..MOST_RAISES {
            if !self.raise_where_stalled(all) {
                break;
            }
            self.judge_rollouts(all);
        }
        while self.restore_where_useless(all, &proposed) {
            self.judge_rollouts(all);
        }
        for (p, proposed) in all.iter_mut().zip(proposed) {
            if p.spec.max_unavailable != proposed {
                self.record_raise(p);
            }
        }
    }

    /// Returns whether it raised any.
    fn raise_where_stalled(&self, all: &mut [Placement<'_>]) -> bool {
        let mut has_raised = false;
        for p in all {
            if let Some(pods) = self.one_more_unavailable(p) {
                p.spec.max_unavailable = Some(pods);
                has_raised = true;
            }
        }
        has_raised
    }

    /// The `maxUnavailable` that lets one more old pod stop than could when the update stalled.
    fn one_more_unavailable(&self, p: &Placement<'_>) -> Option<usize> {
        let stall = p.verdicts.rollout.failure().filter(|failure| failure.stalls)?;
        if !p.has_adjustable_strategy() {
            return None;
        }
        let pods = self.wanted_pods(p);
        let unavailable = pods.saturating_sub(stall.shortage.running).max(p.max_unavailable(pods)?);
        (unavailable < pods).then_some(unavailable + 1)
    }

    /// Stopping pods whose successors cannot run would turn a stalled update into an outage.
    /// Returns whether it put any `maxUnavailable` back to what was proposed.
    fn restore_where_useless(&self, all: &mut [Placement<'_>], proposed: &[Option<usize>]) -> bool {
        let mut has_restored = false;
        for (p, &proposed) in all.iter_mut().zip(proposed) {
            if p.spec.max_unavailable != proposed && self.stalls_or_loses_pods(p) {
                p.spec.max_unavailable = proposed;
                has_restored = true;
            }
        }
        has_restored
    }

    fn stalls_or_loses_pods(&self, p: &Placement<'_>) -> bool {
        let Some(failure) = p.verdicts.rollout.failure() else { return false };
        let ready = self.installed(p).map_or(1, |it| it.ready().min(self.wanted_pods(p)));
        failure.stalls || failure.shortage.running < ready
    }

    fn record_raise(&self, p: &mut Placement<'_>) {
        let Some(stopping) = p.change(Edit::Strategy, Authority::Guess).max_unavailable else {
            return;
        };
        // These were about the value that this one replaces.
        p.reasons.retain(|reason| {
            !matches!(reason, Reason::Update(UpdateNote::StopsOneFirst | UpdateNote::Downtime(_)))
        });
        p.note(UpdateNote::StopsMoreFirst(stopping));
        if stopping >= self.wanted_pods(p) {
            p.note(UpdateNote::Downtime(Downtime::AllPodsStop));
        }
    }
}
