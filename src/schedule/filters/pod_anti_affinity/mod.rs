//! InterPodAffinity, for required anti-affinity. It works both ways: a pod stays out of the
//! domains of the pods that its terms select, and of the pods whose terms select it.

mod tenants;
mod term;

pub use term::Term;

use std::collections::{BTreeMap, HashSet};
use std::ptr;

use super::builder::{Builder, Revisions};
use crate::schedule::tally::TallyId;

pub const REASON: &str = "didn't match pod anti-affinity rules";

pub fn build(builder: &mut Builder<'_>, mut add: impl FnMut(usize, Term)) {
    let of_tenants = tenants::build(builder, &mut add);
    // The sets that have a term, by the tally of what it selects.
    let mut rules: BTreeMap<(TallyId, Revisions), Vec<usize>> = BTreeMap::new();
    let namespaces: HashSet<_> =
        builder.waiting().map(|(_, set)| set.workload.namespace()).collect();
    for (at, set) in builder.sets.iter().enumerate() {
        // Most running pods repel only their own namespace's, and none of those looks for a node.
        let is_near = [None, set.workload.namespace()].iter().any(|it| namespaces.contains(it))
            || set.workload.namespace().is_none();
        let terms =
            set.spec.anti_affinity.iter().filter(|it| is_near || !it.is_for_own_namespace());
        for term in terms.filter(|&term| !of_tenants.contains(&(at, ptr::from_ref(term)))) {
            let (key, targets) = (&term.topology_key, builder.selected_now(at, term));
            let mut revisions = builder.revisions(at, term);
            if !builder.knows(key) {
                continue;
            }
            if revisions == Revisions::Others {
                if set.workload.is_selected_by(term) {
                    add(at, Term::new(builder.tally(key, &[at].into(), None), revisions));
                }
                revisions = Revisions::All;
            }
            if !targets.is_empty() {
                rules.entry((builder.tally(key, &targets, None), revisions)).or_default().push(at);
            }
        }
    }

    let mut added = HashSet::new();
    for ((targets, revisions), mut holders) in rules {
        holders.dedup();
        let key = builder.tallies[targets].topology.key.clone();
        let holders = builder.tally(&key, &holders.into(), None);
        for (sets, repelling) in [(holders, targets), (targets, holders)] {
            for &at in builder.tallies[sets].members.iter() {
                if added.insert((at, repelling, revisions)) {
                    add(at, Term::new(repelling, revisions));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::{open_to, required};

    #[test]
    fn a_term_repels_both_ways() {
        let avoid = |key, app: &str, more: &str| {
            let selector = format!("labelSelector: {{matchLabels: {{app: {app}}}}}, {more}");
            format!("affinity: {{{}}}", required("podAntiAffinity", &[(key, &selector)]))
        };
        let (by_zone, all) = (avoid("zone", "db", ""), "a1 a2 b1 lone");
        for (case, own, other, open) in [
            ("a node", &avoid("kubernetes.io/hostname", "db", ""), ("db", "a1", ""), "a2 b1 lone"),
            ("a zone", &by_zone, ("db", "a1", ""), "b1 lone"),
            ("a pod that it does not select", &by_zone, ("cache", "a1", ""), all),
            ("a pod in no zone", &by_zone, ("db", "lone", ""), all),
            (
                "the other pod's term",
                &String::new(),
                ("db", "b1", &avoid("zone", "web", "")),
                "a1 a2 lone",
            ),
            ("another namespace", &by_zone, ("far/db", "a1", ""), all),
            (
                "one that it names",
                &avoid("zone", "db", "namespaces: [far]"),
                ("far/db", "a1", ""),
                "b1 lone",
            ),
            ("then not its own", &avoid("zone", "db", "namespaces: [far]"), ("db", "a1", ""), all),
            (
                "every namespace",
                &avoid("zone", "db", "namespaceSelector: {}"),
                ("far/db", "a1", ""),
                "b1 lone",
            ),
        ] {
            assert_eq!(open_to(own, &[other]), open, "{case}");
        }
    }
}
