//! What a filter is built from: the pod sets, and the tallies of those that its terms select.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::cluster::{Cluster, NodeSet};
use crate::k8s::{PodTerm, Selector};
use crate::schedule::tally::{Tallies, TallyId};
use crate::schedule::{PodSet, Sets};
use crate::workload::PodIndex;

/// Which revisions of its own workload a term selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Revisions {
    All,
    /// By `matchLabelKeys`: the pods of an update do not see the old ones.
    Same,
}

pub struct Builder<'a> {
    pub cluster: &'a Cluster<'a>,
    pub sets: &'a [PodSet<'a>],
    pub tallies: Tallies,
    /// Most streams have no term to look up.
    index: OnceCell<PodIndex<'a>>,
    /// Cached: all members of a scale group have the same term.
    selections: HashMap<(Option<&'a str>, PodTerm, Option<Selector>), Sets>,
    shared: HashMap<TallyKey, (TallyId, Sets)>,
}

/// The address of a list of members, a topology key, and the nodes that count.
type TallyKey = (*const [usize], String, Option<NodeSet>);

impl<'a> Builder<'a> {
    pub fn new(cluster: &'a Cluster<'a>, sets: &'a [PodSet<'a>]) -> Self {
        let (index, selections, shared) = Default::default();
        Self { cluster, sets, tallies: Tallies::new(sets.len()), index, selections, shared }
    }

    /// Whether the inventory shows the label that a term is over. If not, the term is not judged.
    pub fn knows(&self, key: &str) -> bool {
        !self.cluster.is_unknown(key)
    }

    pub fn revisions(&self, at: usize, term: &PodTerm) -> Revisions {
        if self.sets[at].workload.scopes_to_revision(term) {
            Revisions::Same
        } else {
            Revisions::All
        }
    }

    /// The sets that a term of the set `at` selects.
    pub fn selected(&mut self, at: usize, term: &PodTerm) -> Sets {
        let (sets, owner) = (self.sets, self.sets[at].workload);
        if self.revisions(at, term) == Revisions::Same {
            return owner.is_selected_by(term).then_some(at).into_iter().collect();
        }
        let index = self.index.get_or_init(|| PodIndex::new(sets.iter().map(|set| set.workload)));
        let question = (owner.namespace(), term.clone(), term.selector_for(&owner.pod_labels));
        Rc::clone(
            self.selections
                .entry(question)
                .or_insert_with(|| index.selected_by(owner, term).into()),
        )
    }

    /// The tally of `members` over the label `key`, on the nodes `within` or on all.
    pub fn tally(&mut self, key: &str, members: &Sets, within: Option<NodeSet>) -> TallyId {
        // By address, since comparing a long list once for each of its members is quadratic. The
        // list is kept with the answer, so that no other list can get its address.
        let entry = self.shared.entry((Rc::as_ptr(members), key.to_owned(), within));
        let tally = entry.or_insert_with_key(|(.., within)| {
            (
                self.tallies.of(self.cluster, key, Rc::clone(members), within.clone()),
                Rc::clone(members),
            )
        });
        tally.0
    }
}
