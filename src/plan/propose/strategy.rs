//! Lets an update finish where hard rules leave no node for a surge pod.

use crate::cluster::count;
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Placement, Plan, Spreading};
use crate::plan::reason::{Downtime, UpdateNote};
use crate::policy::Mode;
use crate::schedule::Cause;

/// Why a new pod may find no node while all old ones run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NoSpareNode {
    /// So many of its pods fill its nodes.
    FullAt(usize),
    /// Its scale group is one node short of the required term that its installed pods may have.
    GroupOutgrown,
}

pub fn adjust(cx: &Context<'_>, plan: &mut Plan<'_>) {
    let mut is_outgrown = vec![false; plan.placements.len()];
    for group in plan.groups.iter().filter(|group| group.is_outgrown) {
        for &member in &group.members {
            is_outgrown[member] = true;
        }
    }
    for (p, is_outgrown) in plan.placements.iter_mut().zip(is_outgrown) {
        if !p.has_adjustable_strategy() {
            continue;
        }
        if let Some(pods) = pods_that_fill_its_nodes(cx, p) {
            let_one_stop_first(p, NoSpareNode::FullAt(pods));
        } else if is_outgrown && p.pods().max == 1 {
            let_one_stop_first(p, NoSpareNode::GroupOutgrown);
        }
    }
}

/// `None` if there will be a spare node, or if stopping a pod first is not worth it.
fn pods_that_fill_its_nodes(cx: &Context<'_>, p: &Placement<'_>) -> Option<usize> {
    if needs_nodes_that_cannot_be_counted(cx, p) {
        return Some(p.pods().min);
    }
    let verdicts = &p.verdicts;
    if let Some(shortage) = verdicts.update.shortage() {
        // A lone pod that stops first is down in every update, which is worse than a stall that may
        // never come. And a pod that cannot run at all gains nothing.
        let is_useless = shortage.cause == Cause::Resources
            && (verdicts.install.is_never() || p.pods().min == 1 && !verdicts.update.is_never());
        if !is_useless {
            return Some(shortage.running);
        }
    }
    may_replace_required_term(p).then(|| p.pods().max)
}

/// Whether each pod needs a node of its own, where the nodes are uncertain or volumes may hold each
/// pod to its node. There may then well be none to spare.
fn needs_nodes_that_cannot_be_counted(cx: &Context<'_>, p: &Placement<'_>) -> bool {
    let has_unseen_volumes = p.workload.has_volumes && !p.workload.admission.knows_claims;
    p.spreading.is_one_a_node()
        && !p.assignment.role.is_elastic()
        && (!cx.is_certain(p.workload, &p.spec.pod) || has_unseen_volumes)
}

/// Whether it gets the constraint of `by: even` on nodes that its pods fill. Its installed pods may
/// still have the required term of `by: auto`, which repels their successors.
fn may_replace_required_term(p: &Placement<'_>) -> bool {
    p.spreading == Spreading::Topology(Mode::Required)
        && p.has(Edit::HardSpread, Authority::Guess)
        && p.eligible.as_ref().is_some_and(|nodes| count(nodes) <= p.pods().max)
}

fn let_one_stop_first(p: &mut Placement<'_>, why: NoSpareNode) {
    let (strategy, pods) = (p.workload.controller.update, p.pods());
    // An autoscaled workload runs out of nodes at this size.
    let full = match why {
        NoSpareNode::FullAt(full) => full.clamp(pods.min, pods.max),
        NoSpareNode::GroupOutgrown => pods.max,
    };
    if full == 0 {
        return;
    }
    if why != NoSpareNode::GroupOutgrown && strategy.waits_for_extra_pod(full) {
        p.change(Edit::Strategy, Authority::Guess).max_surge = Some(0);
        p.note(UpdateNote::NoSurge);
    }
    if strategy.written_max_unavailable(full) != Some(0) {
        return;
    }

    // Not Recreate: Helm 4 cannot change an installed Deployment to that.
    p.change(Edit::Strategy, Authority::Guess).max_unavailable = Some(1);
    p.note(UpdateNote::StopsOneFirst);
    if pods.min == 1 {
        p.note(UpdateNote::Downtime(match why {
            _ if full > 1 => Downtime::AtMinimumScale,
            NoSpareNode::FullAt(_) => Downtime::OnlyPod,
            NoSpareNode::GroupOutgrown => Downtime::GroupLacksNode,
        }));
    }
}
