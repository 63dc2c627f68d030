//! Lets an update finish where hard rules leave no node for a surge pod.

use super::Group;
use crate::cluster::count;
use crate::finding::Id;
use crate::plan::{Authority, Context, Edit, Outlook, Pinning, Placement, Spreading};
use crate::policy::Mode;
use crate::schedule::Cause;

pub fn adjust(cx: &Context<'_>, groups: &[Group], outlooks: &[Outlook], all: &mut [Placement<'_>]) {
    let mut is_outgrown = vec![false; all.len()];
    for &at in groups.iter().filter(|group| group.is_outgrown).flat_map(|group| &group.members) {
        is_outgrown[at] = all[at].pods().max == 1;
    }
    for ((p, outlook), is_outgrown) in all.iter_mut().zip(outlooks).zip(is_outgrown) {
        // Where nodes cannot be counted, or volumes may hold each pod to its node, a rule that
        // podplace adds may well leave none to spare.
        let has_unseen_volumes = p.workload.has_volumes && !p.workload.admission.knows_claims;
        let is_blind = p.spreading.is_one_a_node()
            && !p.assignment.role.is_elastic()
            && (!cx.is_certain(p.workload, &p.spec.pod) || has_unseen_volumes);
        let room = if is_blind { Some(0) } else { room_when_full(p, outlook) };
        // The required term of installed pods repels their successors, whatever rule those have.
        let room = room.or_else(|| may_replace_required_term(p).then(|| p.pods().max));
        if room.is_some() || is_outgrown {
            let_one_stop_first(p, room);
        }
    }
}

/// How many of its pods fill its nodes, if an update may find them full and stopping one is worth it.
fn room_when_full(p: &Placement<'_>, outlook: &Outlook) -> Option<usize> {
    let shortage = outlook.update.shortage()?;
    // A lone pod that stops first is down in every update, which is worse than a stall that may
    // never come. And a pod that cannot run at all gains nothing.
    let is_vain = shortage.cause == Cause::Resources
        && (outlook.install.is_never() || p.pods().min == 1 && !outlook.update.is_never());
    (!is_vain).then_some(shortage.running)
}

/// Whether it gets the constraint of `by: even` on nodes that its pods fill. Its installed pods may
/// still have the required term of `by: auto`, and then no surge pod could start.
fn may_replace_required_term(p: &Placement<'_>) -> bool {
    p.spreading == Spreading::Topology(Mode::Required)
        && p.has(Edit::HardSpread, Authority::Guess)
        && p.eligible.as_ref().is_some_and(|nodes| count(nodes) <= p.pods().max)
}

/// Whether podplace has a hand in where its pods go, and so answers for its updates.
pub fn is_ours(p: &Placement<'_>) -> bool {
    p.pinning == Pinning::Placed
        || p.changes(Edit::Replicas)
        || !matches!(p.spreading, Spreading::None | Spreading::Own) && p.pinning == Pinning::Left
}

/// `room` is how many of its pods fill its nodes, if they can be full.
fn let_one_stop_first(p: &mut Placement<'_>, room: Option<usize>) {
    let update = p.workload.controller.update;
    if !update.is_adjustable() {
        return;
    }
    let pods = p.pods();
    // An autoscaled workload runs out of nodes at this size.
    let full = room.map_or(pods.max, |room| room.clamp(pods.min, pods.max));
    if full == 0 || !is_ours(p) {
        return;
    }
    if room.is_some() && update.waits_for_extra_pod(full) {
        p.change(Edit::Rollout, Authority::Guess).max_surge = Some(0);
        let message = "gets maxSurge 0: a step of its canary would wait for a pod that has no node";
        p.report(Id::RolloutAdjusted, message);
    }
    if update.written_max_unavailable(full) != Some(0) {
        return;
    }

    // Not Recreate: Helm 4 cannot change an installed Deployment to that.
    p.change(Edit::Rollout, Authority::Guess).max_unavailable = Some(1);
    let message = "gets maxUnavailable 1: an update may find no spare node for a new pod";
    p.report(Id::RolloutAdjusted, message);
    if pods.min == 1 {
        let finding = p.finding(Id::UpdateHasDowntime, "has no pod up during an update");
        let why = match room {
            _ if full > 1 => "while it is scaled to one pod, that stops before the new one starts",
            Some(_) => "its only pod must stop before the new one has a node",
            None => "its scale group lacks one node, so installed pods may repel their successors",
        };
        let advice = match full {
            1 => "add a node, or set `spread: {by: anti-affinity}`",
            _ => "give its autoscaler a minimum of 2",
        };
        p.findings.push(finding.detail(why).help(advice));
    }
}
