//! InterPodAffinity, for required affinity: each term's domain must hold a matching pod.
//!
//! Only a pod that matches all of the terms counts for any of them. So that a set can be near
//! itself, its first pod may go anywhere, but only while no matching pod runs at all.

use super::builder::{Builder, Revisions};
use crate::schedule::Sets;
use crate::schedule::state::State;
use crate::schedule::tally::TallyId;

pub const REASON: &str = "didn't match pod affinity rules";

pub struct Terms {
    /// For each term, the matching pods over its topology key.
    pub targets: Vec<TallyId>,
    pub selects_itself: bool,
    /// Whether no known pod matches. Others are then taken to run wherever it needs them.
    pub is_unseen: bool,
    pub revisions: Revisions,
}

impl Terms {
    pub fn admits(&self, state: &State<'_>, node: usize) -> bool {
        let is_first =
            || self.selects_itself && self.targets.iter().all(|&it| state.counts(it).is_empty());
        let around = || self.targets.iter().map(|&tally| state.around(tally, node));
        around().all(|pods| pods.is_some())
            && (self.is_unseen || around().all(|pods| pods > Some(0)) || is_first())
    }
}

pub fn build(builder: &mut Builder<'_>, mut add: impl FnMut(usize, Terms)) {
    let sets = builder.sets;
    for (at, set) in builder.waiting() {
        let terms = &set.spec.affinity;
        let in_both = |one: Sets, other: Sets| {
            one.iter().copied().filter(|at| other.binary_search(at).is_ok()).collect()
        };
        let Some(matching) =
            terms.iter().map(|term| builder.selected_now(at, term)).reduce(in_both)
        else {
            continue;
        };
        let keys: Vec<_> =
            terms.iter().map(|term| &term.topology_key).filter(|key| builder.knows(key)).collect();
        let is_scoped = terms.iter().any(|term| builder.revisions(at, term) == Revisions::Same);
        if !keys.is_empty() {
            add(
                at,
                Terms {
                    targets: keys.iter().map(|key| builder.tally(key, &matching, None)).collect(),
                    selects_itself: matching.binary_search(&at).is_ok(),
                    is_unseen: !set.sees_all_pods
                        && matching.iter().all(|&target| sets[target].pods.max == 0),
                    revisions: if is_scoped { Revisions::Same } else { Revisions::All },
                },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::{open_to, required};

    const HOST: &str = "kubernetes.io/hostname";
    const DB: &str = "labelSelector: {matchLabels: {app: db}}";
    const WEB: &str = "labelSelector: {matchLabels: {app: web}}";
    const ANY: &str = "labelSelector: {matchExpressions: [{key: app, operator: Exists}]}";

    #[test]
    fn each_term_needs_a_matching_pod_in_its_domain() {
        for (case, terms, others, open) in [
            ("on its node", &[(HOST, DB)][..], &[("db", "a1", "")][..], "a1"),
            ("in its zone", &[("zone", DB)], &[("db", "a1", "")], "a1 a2"),
            ("a target in no zone", &[("zone", DB)], &[("db", "lone", "")], ""),
            ("the first of its kind", &[("zone", WEB)], &[], "a1 a2 b1"),
            ("the second", &[("zone", WEB)], &[("web", "b1", "")], "b1"),
            ("not the first if another matches", &[("zone", ANY)], &[("db", "b1", "")], "b1"),
            (
                "a pod must match all terms",
                &[("zone", ANY), ("zone", DB)],
                &[("db", "a1", ""), ("cache", "b1", "")],
                "a1 a2",
            ),
            ("a target that is not shown", &[("zone", DB)], &[], "a1 a2 b1"),
        ] {
            let fields = format!("affinity: {{{}}}", required("podAffinity", terms));
            assert_eq!(open_to(&fields, others), open, "{case}");
        }
    }
}
