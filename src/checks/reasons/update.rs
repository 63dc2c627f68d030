//! How podplace changed a workload's update strategy, and what that costs.

use crate::checks::subject::Subject;
use crate::finding::{Finding, Id};
use crate::plan::reason::{Downtime, UpdateNote};
use crate::plan::{Authority, Edit};

pub fn word(subject: Subject<'_>, note: UpdateNote) -> Finding {
    let message = match note {
        UpdateNote::Downtime(why) => {
            let Subject { p, .. } = subject;
            let is_own_doing = match why {
                Downtime::OnlyPod | Downtime::AtMinimumScale => p.verdicts.is_update_worsened,
                Downtime::AllPodsStop => true,
                Downtime::GroupLacksNode => false,
            };
            // Whoever asks for one pod a node has chosen this for the updates to come.
            let is_chosen = p.installed.is_none() && p.assignment.is_spread_stated();
            let is_own_doing =
                is_own_doing && !is_chosen && !p.has(Edit::HardSpread, Authority::Guess);
            return subject.refuse_if(is_own_doing, downtime(subject, why));
        }
        UpdateNote::NoSurge => {
            "gets maxSurge 0: a step of its canary would wait for a pod that has no node".to_owned()
        }
        UpdateNote::StopsOneFirst => {
            "gets maxUnavailable 1: an update may find no spare node for a new pod".to_owned()
        }
        UpdateNote::StopsMoreFirst(pods) => format!(
            "gets maxUnavailable {pods}: as the cluster is now, an update would otherwise wait for a node"
        ),
    };
    subject.finding(Id::RolloutAdjusted, message)
}

fn downtime(subject: Subject<'_>, why: Downtime) -> Finding {
    const ADD_A_NODE: &str = "add a node, or set `spread: {by: anti-affinity}`";
    let certain = subject.finding(Id::UpdateHasDowntime, "has no pod up during an update");
    match why {
        Downtime::OnlyPod => {
            certain.detail("its only pod must stop before the new one has a node").help(ADD_A_NODE)
        }
        Downtime::GroupLacksNode => certain
            .detail("its scale group lacks one node, so installed pods may repel their successors")
            .help(ADD_A_NODE),
        Downtime::AtMinimumScale => certain
            .detail("while it is scaled to one pod, that stops before the new one starts")
            .help("give its autoscaler a minimum of 2"),
        Downtime::AllPodsStop => subject
            .finding(Id::UpdateHasDowntime, "may have no pod up during an update")
            .detail("all of its old pods must be free to stop before a new one has a node")
            .help("add a node, bring back those that are down, or free some room"),
    }
}
