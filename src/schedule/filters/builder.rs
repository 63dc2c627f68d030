//! What a filter is built from: the pod sets, and the tallies of those that its terms select.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ptr;
use std::sync::Arc;

use crate::cluster::{Cluster, NodeSet};
use crate::k8s::{PodTerm, Selector};
use crate::release::PodIndex;
use crate::schedule::tally::{Tallies, TallyId};
use crate::schedule::{PodSet, Sets};
use crate::workload::{Match, Workload};

/// Which revisions of its own workload a term selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Revisions {
    All,
    /// By `matchLabelKeys`: the pods of an update do not see the old ones.
    Same,
    /// By `mismatchLabelKeys`: they see only the old ones.
    Others,
}

/// Which way to take a selector that rests on labels which the inputs do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Matches,
    Misses,
}

pub struct Builder<'a> {
    pub cluster: &'a Cluster<'a>,
    pub sets: &'a [PodSet<'a>],
    pub tallies: Tallies,
    reading: Reading,
    /// Whether the other reading would select other pods.
    pub has_doubt: bool,
    /// Most streams have no term to look up.
    index: OnceCell<PodIndex<'a>>,
    /// The sets of each workload.
    parts: OnceCell<HashMap<*const Workload, Vec<usize>>>,
    /// Cached: all members of a scale group have the same term.
    selections: HashMap<(Option<&'a str>, PodTerm, Option<Selector>), Sets>,
    shared: HashMap<TallyKey, (TallyId, Sets)>,
}

/// The address of a list of members, a topology key, and the nodes that count.
type TallyKey = (*const [usize], String, Option<NodeSet>);

impl<'a> Builder<'a> {
    pub fn new(cluster: &'a Cluster<'a>, sets: &'a [PodSet<'a>], reading: Reading) -> Self {
        let (index, parts, selections, shared) = Default::default();
        Self {
            cluster,
            sets,
            tallies: Tallies::new(sets.len()),
            reading,
            has_doubt: false,
            index,
            parts,
            selections,
            shared,
        }
    }

    /// The sets that look for nodes, with their positions.
    pub fn waiting(&self) -> impl Iterator<Item = (usize, &'a PodSet<'a>)> + use<'a> {
        self.sets.iter().enumerate().filter(|(_, set)| !set.is_running())
    }

    /// Whether the inventory shows the label that a term is over. If not, the term is not judged.
    pub fn knows(&self, key: &str) -> bool {
        !self.cluster.is_unknown(key)
    }

    pub fn revisions(&self, at: usize, term: &PodTerm) -> Revisions {
        let owner = self.sets[at].workload;
        match (owner.scopes_to_revision(term), owner.skips_own_revision(term)) {
            (true, _) => Revisions::Same,
            (_, true) => Revisions::Others,
            _ => Revisions::All,
        }
    }

    /// The sets that a term of the set `at` selects, whatever their revision.
    pub fn selected(&mut self, at: usize, term: &PodTerm) -> Sets {
        let (sets, owner) = (self.sets, self.sets[at].workload);
        if self.revisions(at, term) == Revisions::Same {
            let parts = self.parts.get_or_init(|| {
                let mut parts = HashMap::<_, Vec<_>>::new();
                sets.iter().enumerate().for_each(|(at, set)| {
                    parts.entry(ptr::from_ref(set.workload)).or_default().push(at)
                });
                parts
            });
            return if owner.is_selected_by(term) {
                parts[&ptr::from_ref(owner)][..].into()
            } else {
                [].into()
            };
        }
        let index = self.index.get_or_init(|| PodIndex::new(sets.iter().map(|set| set.workload)));
        let question = (owner.namespace(), term.clone(), term.selector_for(&owner.pod_labels));
        Arc::clone(self.selections.entry(question).or_insert_with(|| {
            let found = index.matches(owner, term);
            self.has_doubt |= found.iter().any(|&(_, it)| it == Match::Unknown);
            let counts =
                |&(_, it): &(usize, Match)| it == Match::Yes || self.reading == Reading::Matches;
            found.into_iter().filter(counts).map(|(at, _)| at).collect()
        }))
    }

    /// The same, less its own revision if the term passes over that.
    pub fn selected_now(&mut self, at: usize, term: &PodTerm) -> Sets {
        let selected = self.selected(at, term);
        if self.revisions(at, term) != Revisions::Others {
            return selected;
        }
        let is_other = |&other: &usize| !ptr::eq(self.sets[other].workload, self.sets[at].workload);
        selected.iter().copied().filter(is_other).collect()
    }

    /// The tally of `members` over the label `key`, on the nodes `within` or on all.
    pub fn tally(&mut self, key: &str, members: &Sets, within: Option<NodeSet>) -> TallyId {
        // By address, since comparing a long list once for each of its members is quadratic. The
        // list is kept with the answer, so that no other list can get its address.
        let entry = self.shared.entry((Arc::as_ptr(members), key.to_owned(), within));
        let tally = entry.or_insert_with_key(|(.., within)| {
            (
                self.tallies.of(self.cluster, key, Arc::clone(members), within.clone()),
                Arc::clone(members),
            )
        });
        tally.0
    }
}
