//! The filter that one anti-affinity term makes: no pod that repels may be in the node's domain.

use crate::schedule::filters::builder::Revisions;
use crate::schedule::state::State;
use crate::schedule::tally::TallyId;

pub struct Term {
    /// The tally of the pods that repel it; and perhaps that of those among them that do not.
    tallies: Box<[TallyId]>,
    pub revisions: Revisions,
}

impl Term {
    pub(super) fn new(repelling: TallyId, revisions: Revisions) -> Self {
        Self { tallies: [repelling].into(), revisions }
    }

    /// `spared` must count no pod that `repelling` does not.
    pub(super) fn sparing(repelling: TallyId, spared: Option<TallyId>) -> Self {
        Self { tallies: [repelling].into_iter().chain(spared).collect(), revisions: Revisions::All }
    }

    pub fn tallies(&self) -> &[TallyId] {
        &self.tallies
    }

    pub fn repelling(&self) -> TallyId {
        self.tallies[0]
    }

    pub fn spared(&self) -> Option<TallyId> {
        self.tallies.get(1).copied()
    }

    /// A node that lacks the label is in no domain, so nothing repels there.
    pub fn admits(&self, state: &State<'_>, node: usize) -> bool {
        let pods = |tally| state.around(tally, node).unwrap_or(0);
        pods(self.repelling()) == self.spared().map_or(0, pods)
    }
}
