//! Anti-affinity between tenants, each of which keeps the pods of all others away.
//!
//! Each tenant's term, `tenant notin (blue)`, selects nearly all pods, so a tally for each would
//! take the square of their number. Here all share one tally of every tenant's pods, and each has
//! a small one of its own to subtract from that.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ptr;

use super::term::Term;
use crate::k8s::{Operator, PodTerm};
use crate::schedule::filters::builder::{Builder, Revisions};
use crate::schedule::tally::TallyId;

/// With fewer, the bounds and the messages are the better for a tally of each term's own.
const MANY_TENANTS: usize = 16;

/// What the terms of several tenants share.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Rule<'a> {
    namespace: Option<&'a str>,
    /// Without the requirement that spares a tenant.
    term: PodTerm,
    label: String,
}

struct Holder<'a> {
    set: usize,
    term: &'a PodTerm,
    spares: String,
}

/// Adds the filters of the terms that many tenants have. Returns those terms, each with its set.
pub fn build(
    builder: &mut Builder<'_>,
    add: &mut impl FnMut(usize, Term),
) -> HashSet<(usize, *const PodTerm)> {
    let mut done = HashSet::new();
    for (rule, holders) in rules(builder) {
        let mut sparing = BTreeMap::<&str, Vec<usize>>::new();
        holders.iter().for_each(|it| sparing.entry(&it.spares).or_default().push(it.set));
        // A set with two such terms spares nobody, and each may count only once.
        if sparing.len() < MANY_TENANTS || holders.windows(2).any(|two| two[0].set == two[1].set) {
            continue;
        }
        let (sets, selected) = (builder.sets, builder.selected(holders[0].set, &rule.term));
        let is_added = |&at: &usize| sets[at].workload.added_labels().any(|it| it.0 == rule.label);
        if selected.iter().any(is_added) {
            continue;
        }
        let tenant = |at: usize| sets[at].workload.pod_labels.get(&rule.label).map(String::as_str);
        let mut labelled = BTreeMap::<&str, Vec<usize>>::new();
        for (at, tenant) in selected.iter().filter_map(|&at| Some((at, tenant(at)?))) {
            labelled.entry(tenant).or_default().push(at);
        }

        let key = &rule.term.topology_key;
        let all_selected = builder.tally(key, &selected, None);
        let all_holders = builder.tally(key, &holders.iter().map(|it| it.set).collect(), None);
        let [labelled, sparing] = [labelled, sparing].map(|of_tenants| -> HashMap<_, TallyId> {
            let each = of_tenants.into_iter();
            each.map(|(tenant, sets)| (tenant, builder.tally(key, &sets.into(), None))).collect()
        });
        for Holder { set, term, spares } in &holders {
            add(*set, Term::sparing(all_selected, labelled.get(spares.as_str()).copied()));
            done.insert((*set, ptr::from_ref(*term)));
        }
        for &at in selected.iter() {
            add(at, Term::sparing(all_holders, tenant(at).and_then(|it| sparing.get(it)).copied()));
        }
    }
    done
}

/// The terms that spare one value of a label, by what else they say, in the order of their sets.
fn rules<'a>(builder: &Builder<'a>) -> Vec<(Rule<'a>, Vec<Holder<'a>>)> {
    let mut rules = HashMap::<_, Vec<_>>::new();
    for (at, set) in builder.sets.iter().enumerate() {
        for term in &set.spec.anti_affinity {
            if builder.revisions(at, term) == Revisions::All
                && builder.knows(&term.topology_key)
                && let Some(selector) = term.selector_for(&set.workload.pod_labels)
                && let mut rest = Vec::from_iter(selector)
                && let Some(sparing) = rest.iter().rposition(|it| it.operator == Operator::NotIn)
                && let sparing = rest.remove(sparing)
                && let Ok([spares]) = <[_; 1]>::try_from(sparing.values)
            {
                let shared = PodTerm {
                    label_selector: Some(rest.into_iter().collect()),
                    match_label_keys: Vec::new(),
                    mismatch_label_keys: Vec::new(),
                    ..term.clone()
                };
                let rule =
                    Rule { namespace: set.workload.namespace(), term: shared, label: sparing.key };
                rules.entry(rule).or_default().push(Holder { set: at, term, spares });
            }
        }
    }
    let mut rules = Vec::from_iter(rules);
    rules.sort_by_key(|(_, holders)| (holders[0].set, ptr::from_ref(holders[0].term)));
    rules
}
