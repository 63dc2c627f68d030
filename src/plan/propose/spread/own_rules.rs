//! Whether the rules that a workload has already keep its scale group apart, so that it needs no more.

use crate::k8s::{PodTerm, Selector};
use crate::plan::context::Context;
use crate::plan::placement::{Group, Placement};
use crate::policy::Mode;

/// Looks for a rule on this topology key that is at least as firm as `mode`.
#[derive(Clone, Copy)]
pub struct OwnRules<'a> {
    pub cx: &'a Context<'a>,
    pub group: &'a Group,
    pub key: &'a str,
    pub mode: Mode,
}

impl OwnRules<'_> {
    pub fn has_any(self, p: &Placement<'_>) -> bool {
        self.has_term(p) || self.has_constraint(p)
    }

    pub fn has_term(self, p: &Placement<'_>) -> bool {
        let pod = &p.spec.pod;
        let mut preferred = pod.preferred_anti_affinity.iter().map(|own| &own.pod_affinity_term);
        pod.anti_affinity.iter().any(|term| self.covers_group(p, term))
            || self.mode == Mode::Preferred && preferred.any(|term| self.covers_group(p, term))
    }

    pub fn has_constraint(self, p: &Placement<'_>) -> bool {
        p.spec.pod.constraints.iter().any(|own| {
            let is_firm_enough = self.mode == Mode::Preferred || own.is_hard() && own.max_skew == 1;
            is_firm_enough && self.covers_group(p, &own.term())
        })
    }

    /// Whether a term of this member's is on the same key, and selects the whole group.
    fn covers_group(self, p: &Placement<'_>, term: &PodTerm) -> bool {
        let workload = p.workload;
        if term.topology_key != self.key || !workload.is_selected_by(term) {
            return false;
        }
        if !self.group.is_wide {
            return true;
        }
        let Some(selector) = term.selector_for(&workload.pod_labels) else { return false };
        !workload.scopes_to_revision(term)
            && (self.follows_from_group_selector(&selector) || self.selects_all_members(&selector))
    }

    fn follows_from_group_selector(self, selector: &Selector) -> bool {
        let of_group = self.group.selector.requirements();
        selector.requirements().iter().all(|wanted| of_group.iter().any(|it| it.implies(wanted)))
    }

    /// With one member, that says nothing of those that the group may gain.
    fn selects_all_members(self, selector: &Selector) -> bool {
        let (members, workloads) = (&self.group.members, &self.cx.release.workloads);
        members.len() > 1 && members.iter().all(|&at| selector.matches(&workloads[at].pod_labels))
    }
}
