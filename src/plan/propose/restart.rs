//! The last word on a workload that is installed. A new pod template restarts its pods, so where
//! guesses alone would change that, they must be worth it and meet no tie. Else it gets again just
//! what podplace wrote before.

use super::{breaches, keep};
use crate::cluster::Installed;
use crate::k8s::PodSpec;
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Pinning, Placement, Spreading};
use crate::plan::reason::{NotMoved, Reason};
use crate::plan::taken_back::TakenBack;
use crate::plan::ties::{self, Move, Neighbours};
use crate::policy::NONE;
use crate::workload::Written;

/// How a proposal differs from the installed pod template.
struct Difference {
    added: Written,
    dropped: Written,
}

pub fn avoid_or_record(
    cx: &Context<'_>,
    neighbours: &Neighbours<'_>,
    p: &mut Placement<'_>,
    taken_back: &TakenBack,
) {
    let (Some(installed), Some(earlier)) = (p.installed, p.earlier) else { return };
    let own = &p.workload.spec.pod;
    let before = earlier.as_installed(own, &p.spec.pod);
    let difference = Difference {
        added: Written::between(own, &p.spec.pod).lacking_in(&before),
        dropped: Written::between(own, &before).lacking_in(&p.spec.pod),
    };
    let from = cx.eligible(p.workload, &before);
    let proposed = Move {
        cx,
        neighbours,
        workload: p.workload,
        installed: Some((installed, earlier)),
        role: p.assignment.role,
        before: &before,
        pod: &p.spec.pod,
        from: from.as_ref(),
        to: p.eligible.as_ref(),
    };

    if difference.is_stated(p) {
        let found = breaches::of_update(&proposed, installed);
        return p.reasons.extend(found.into_iter().map(Reason::from));
    }
    if !difference.is_empty() && !difference.only_drops_hard_spread(taken_back) {
        let why = if is_tied(p) {
            None
        } else if let Some(harm) = &taken_back.harm_of_move {
            Some(NotMoved::TakenBack(harm.clone()))
        } else if !earlier.restarts_with(p.workload, &before)
            && is_needless(p, &proposed, installed, &difference)
        {
            Some(NotMoved::Needless)
        } else if let Some(tie) = ties::running::find(&proposed) {
            Some(NotMoved::Running(tie))
        } else {
            p.is_restarted_by_guess = true;
            return;
        };
        put_back(cx, p, &before, &difference, taken_back);
        let has_reason =
            p.reasons.iter().any(|it| matches!(it, Reason::NotMoved(NotMoved::TakenBack(_))));
        p.reasons.extend(why.filter(|_| !has_reason).map(Reason::from));
    }
    let is_raised = p.has_edit(Edit::Replicas) && p.spec.replicas > Some(installed.replicas());
    p.is_as_installed = !is_raised;
}

impl Difference {
    fn is_empty(&self) -> bool {
        self.added.is_empty() && self.dropped.is_empty()
    }

    fn changes_nodes(&self) -> bool {
        [&self.added, &self.dropped].iter().any(|it| it.selects_nodes() || it.has_tolerations())
    }

    /// The judge has found that the installed rule would now strand a pod.
    fn only_drops_hard_spread(&self, taken_back: &TakenBack) -> bool {
        taken_back.hard_spread && self.added.is_empty() && !self.changes_nodes()
    }

    /// Whether the user has asked for a part of it, so that the pods restart in any case.
    fn is_stated(&self, p: &Placement<'_>) -> bool {
        let assignment = p.assignment;
        let changes_spread = self.added.has_spread() || self.dropped.has_spread();
        let is_spread_stated = assignment.is_spread_stated()
            || assignment.is_stated() && assignment.role.name == NONE
            || p.has(Edit::SoftSpread, Authority::Stated);
        self.changes_nodes() && assignment.is_stated() || changes_spread && is_spread_stated
    }
}

/// Whether the pin has met a tie, whose note is there already.
fn is_tied(p: &Placement<'_>) -> bool {
    p.reasons.iter().any(|reason| matches!(reason, Reason::NotMoved(NotMoved::Running(_))))
}

/// Whether it would restart the pods only to leave them the same nodes, as far apart as they are.
fn is_needless(
    p: &Placement<'_>,
    proposed: &Move<'_>,
    installed: &Installed<'_>,
    difference: &Difference,
) -> bool {
    let Difference { added, dropped } = difference;
    let changes_nodes =
        difference.changes_nodes() && (proposed.to.is_none() || proposed.from != proposed.to);
    let mut defaults = proposed.cx.settings.policy.default_node_selector();
    // The user has asked for these, ahead of the taints and the nodes that they are for.
    let is_asked_for = added.pod.tolerations.iter().any(|it| proposed.role.tolerations.lists(it))
        || defaults.any(|(key, _)| added.pod.node_selector.iter().any(|(own, _)| own == key));
    let gains_pods = p.has_edit(Edit::Replicas) && p.spec.replicas > Some(installed.replicas());
    let cures_pile_up = added.has_spread() && (gains_pods || p.is_piled_up);
    !(changes_nodes || is_asked_for || cures_pile_up || dropped.has_hard_spread())
}

fn put_back(
    cx: &Context<'_>,
    p: &mut Placement<'_>,
    before: &PodSpec,
    difference: &Difference,
    taken_back: &TakenBack,
) {
    let written = Written::between(&p.workload.spec.pod, before);
    p.spec.pod = p.workload.spec.pod.clone();
    p.forget(&[Edit::Pin, Edit::HardSpread, Edit::SoftSpread]);
    p.reasons.retain(|it| !matches!(it, Reason::Pin(_) | Reason::Spread(_) | Reason::HostPort(_)));
    if p.spreading != Spreading::Own {
        p.spreading = Spreading::None;
    }
    keep::nodes(cx, p, &written);
    keep::spread(p, &written, taken_back);

    if difference.added.selects_nodes() && !p.earlier.is_some_and(|it| it.has_pin()) {
        p.pinning = Pinning::Left;
        // Its replicas were counted on the nodes that it does not go to.
        if p.is_counted && p.assignment.replicas.is_none() {
            p.forget(&[Edit::Replicas]);
            (p.spec.replicas, p.is_counted) = (p.workload.spec.replicas, false);
            p.reasons.retain(|it| !matches!(it, Reason::NotScaled(_) | Reason::HoldsPool));
            keep::replicas(p);
        }
    }
}
