//! PodTopologySpread, for DoNotSchedule: no domain may get more than `maxSkew` ahead of the
//! emptiest one. So a domain that counts but can take no pod caps all the others.

use super::builder::{Builder, Revisions};
use crate::cluster::{NodeSet, and, count};
use crate::k8s::{InclusionPolicy, PodTerm, Requirement, SpreadConstraint};
use crate::schedule::PodSet;
use crate::schedule::eligibility::{node_affinity, taint_toleration};
use crate::schedule::state::State;
use crate::schedule::tally::TallyId;

pub const REASON: &str = "didn't match pod topology spread constraints";

#[derive(PartialEq, Eq)]
pub struct Constraint {
    pub matching: TallyId,
    /// How far ahead a domain may be before the new pod: `maxSkew`, less one if that pod counts.
    pub lead: usize,
    /// How many domains count.
    pub domains: usize,
    /// With fewer domains than `minDomains`, the emptiest is taken to have no pod.
    pub min_domains: usize,
    /// Whether a domain stops counting once its nodes are cordoned or not ready.
    pub honors_taints: bool,
    pub revisions: Revisions,
}

impl Constraint {
    pub fn admits(&self, state: &State<'_>, node: usize) -> bool {
        let Some(pods) = state.around(self.matching, node) else { return false };
        let counts = state.counts(self.matching);
        let lost = state.lost_domains.get(&self.matching).filter(|_| self.honors_taints);
        let domains = self.domains - lost.unwrap_or(&0);
        let has_empty_domain = domains < self.min_domains || counts.len() < domains;
        pods <= self.lead
            || !has_empty_domain && counts.values().all(|&other| pods <= other + self.lead)
    }
}

pub fn build(builder: &mut Builder<'_>, mut add: impl FnMut(usize, Constraint)) {
    for (at, set) in builder.waiting() {
        let is_judged = |own: &&SpreadConstraint| own.is_hard() && builder.knows(&own.topology_key);
        let hard: Vec<_> = set.spec.constraints.iter().filter(is_judged).collect();
        for own in &hard {
            let (term, counted) = (own.term(), counted_nodes(builder, set, own, &hard));
            // Unlike a term of affinity, a constraint with an empty selector counts no pod.
            let is_empty = term.match_label_keys.is_empty()
                && term.label_selector.as_ref().is_some_and(|it| it.is_empty());
            let term = if is_empty { PodTerm { label_selector: None, ..term } } else { term };
            let members = builder.selected(at, &term);
            let matching = builder.tally(&own.topology_key, &members, Some(counted.clone()));
            let tally = &builder.tallies[matching];
            let domains = count(&tally.topology.domains(&counted));
            add(
                at,
                Constraint {
                    matching,
                    lead: own.max_skew.saturating_sub(tally.counts(at).into()),
                    domains,
                    min_domains: own.min_domains.unwrap_or(0),
                    honors_taints: own.node_taints_policy == Some(InclusionPolicy::Honor),
                    revisions: builder.revisions(at, &term),
                },
            );
        }
    }
}

/// The nodes that have the label of every one of the constraints, and that `own` does not ignore.
fn counted_nodes(
    builder: &Builder<'_>,
    set: &PodSet<'_>,
    own: &SpreadConstraint,
    all: &[&SpreadConstraint],
) -> NodeSet {
    let cluster = builder.cluster;
    let mut screenings = Vec::new();
    if own.node_affinity_policy != Some(InclusionPolicy::Ignore) {
        screenings.extend(node_affinity::screenings(cluster, &set.spec, set.namespace_selector));
    }
    let mut nodes = cluster.all();
    if own.node_taints_policy == Some(InclusionPolicy::Honor) {
        nodes = cluster.open(&nodes);
        screenings.extend(taint_toleration::screenings(cluster, &set.spec));
    }
    let labelled = all.iter().map(|each| cluster.meeting(&Requirement::exists(&each.topology_key)));
    screenings
        .into_iter()
        .map(|it| it.passing)
        .chain(labelled)
        .fold(nodes, |nodes, it| and(nodes, &it))
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::open_to;

    #[test]
    fn no_domain_gets_too_far_ahead() {
        let by_zone = |more: &str| {
            let hard = "topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule";
            let selector = "labelSelector: {matchLabels: {app: web}}";
            format!("topologySpreadConstraints: [{{{hard}, {selector}, {more}}}]")
        };
        let in_a = |more| format!("nodeSelector: {{zone: a}}, {}", by_zone(more));
        let (one, both) = (&[("web", "a1", "")][..], &[("web", "a1", ""), ("web", "b1", "")][..]);
        for (case, fields, others, open) in [
            ("a node needs the label", by_zone(""), &[][..], "a1 a2 b1"),
            ("the emptiest zone", by_zone(""), one, "b1"),
            ("all are level", by_zone(""), both, "a1 a2 b1"),
            ("a larger skew", by_zone("maxSkew: 2"), one, "a1 a2 b1"),
            (
                "only a preference",
                by_zone("whenUnsatisfiable: ScheduleAnyway"),
                one,
                "a1 a2 b1 lone",
            ),
            (
                "other pods do not count",
                by_zone(""),
                &[("db", "a1", ""), ("far/web", "a2", "")],
                "a1 a2 b1",
            ),
            ("too few domains", by_zone("minDomains: 3"), both, ""),
            ("only its own nodes count", in_a(""), one, "a1 a2"),
            ("unless it says otherwise", in_a("nodeAffinityPolicy: Ignore"), one, ""),
        ] {
            assert_eq!(open_to(&fields, others), open, "{case}");
        }
    }
}
