//! The pod sets with their filters, and which of them bear on each other.

use std::collections::HashSet;
use std::sync::Arc;

use super::filters::topology_spread::Constraint;
use super::filters::{self, Builder, Filter, Reading, Revisions};
use super::sizes::Sizes;
use super::state::State;
use super::tally::Tallies;
use super::{PodSet, Sets};
use crate::cluster::{Cluster, NodeSet, minus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    /// Every set starts with its least number of pods.
    Install,
    /// Every set runs with its greatest number of pods, and one of them begins an update. Is there
    /// a node for the new pods that must start before an old one stops?
    Update,
}

pub struct Model<'a> {
    pub sets: &'a [PodSet<'a>],
    pub filters: Vec<Vec<Filter>>,
    pub tallies: Tallies,
    pub sizes: Sizes,
    /// Whether the other reading of its selectors would give another model.
    pub has_doubt: bool,
}

impl<'a> Model<'a> {
    /// Without `sizes`, every node has room for everything.
    pub fn new(
        cluster: &'a Cluster<'a>,
        sets: &'a [PodSet<'a>],
        sizes: Option<Sizes>,
        reading: Reading,
    ) -> Self {
        let mut builder = Builder::new(cluster, sets, reading);
        let filters = filters::build(&mut builder, sizes.as_ref());
        let (tallies, has_doubt) = (builder.tallies, builder.has_doubt);
        Self { sets, filters, tallies, sizes: sizes.unwrap_or_default(), has_doubt }
    }

    /// The cluster before any pod that waits has a node.
    pub fn state(&self) -> State<'_> {
        State::new(self.sets, &self.tallies, &self.sizes)
    }

    /// Whether some pod could find a node full.
    pub fn is_tight(&self) -> bool {
        (0..self.sets.len()).any(|set| self.may_find_node_full(set))
    }

    pub fn may_find_node_full(&self, set: usize) -> bool {
        self.filters[set].iter().any(|filter| matches!(filter, Filter::NodeResources(_)))
    }

    /// How many of a set's pods look for a node. One without eligible nodes takes no part.
    pub fn pods(&self, set: usize, scenario: Scenario) -> usize {
        let set = &self.sets[set];
        match scenario {
            _ if set.nodes.is_clear() => 0,
            // Hardly any cluster has the resources for every autoscaler's maximum at once.
            Scenario::Update if self.sizes.resources.is_empty() => set.pods.max,
            Scenario::Install | Scenario::Update => set.pods.min,
        }
    }

    /// How many new pods an update of the set may have to start while all old ones run.
    pub fn surge(&self, set: usize) -> usize {
        self.sets[set].surge().min(self.pods(set, Scenario::Update))
    }

    /// The filters of one of the set's pods or, if `is_successor`, of a pod of its next revision.
    pub fn filters(&self, set: usize, is_successor: bool) -> impl Iterator<Item = &Filter> + Clone {
        let idle = if is_successor { Revisions::Same } else { Revisions::Others };
        self.filters[set].iter().filter(move |filter| filter.revisions() != idle)
    }

    /// The hard spread constraints of one of the set's pods.
    pub fn constraints(&self, set: usize) -> impl Iterator<Item = &Constraint> + Clone {
        self.filters(set, false).filter_map(Filter::constraint)
    }

    pub fn admits(&self, state: &State<'_>, set: usize, node: usize) -> bool {
        !self.is_served(state, set, node)
            && self.filters(set, false).all(|filter| filter.admits(state, node))
    }

    /// The set's nodes, less those that are `closed` to one of its filters.
    pub fn candidates(&self, state: &State<'_>, set: usize) -> NodeSet {
        let closed = self.filters(set, false).flat_map(|filter| filter.closed(state));
        closed.fold(self.sets[set].nodes.clone(), |nodes, closed| minus(nodes, &closed))
    }

    /// Whether the set has one pod for each node, and this node has its pod.
    fn is_served(&self, state: &State<'_>, set: usize, node: usize) -> bool {
        self.sets[set].is_per_node() && state.nodes_of(set).contains(&node)
    }

    /// Names the workloads of `sets` other than that of `set`, as in `Deployment web and 2 more`.
    pub fn others(&self, set: usize, sets: &[usize]) -> Option<String> {
        let id = |at: usize| &self.sets[at].workload.id;
        let mut others = sets.iter().map(|&at| id(at)).filter(|other| !other.is_same(id(set)));
        let first = others.next()?;
        Some(match others.filter(|other| !other.is_same(first)).count() {
            0 => first.to_string(),
            more => format!("{first} and {more} more"),
        })
    }

    /// Splits the sets so that no filter of one part reads a pod of another.
    /// The two sets of each of `links` stay together too.
    pub fn groups(&self, links: impl IntoIterator<Item = (usize, usize)>) -> Vec<Sets> {
        let mut parts = Partition((0..self.sets.len()).collect());
        links.into_iter().for_each(|(one, other)| parts.join(one, other));
        let mut joined = HashSet::new();
        for (set, filters) in self.filters.iter().enumerate() {
            for rivals in filters.iter().flat_map(|filter| filter.rivals(&self.tallies)) {
                rivals.first().inspect(|&&first| parts.join(set, first));
                if joined.insert(Arc::as_ptr(rivals)) {
                    rivals.windows(2).for_each(|pair| parts.join(pair[0], pair[1]));
                }
            }
        }
        let mut groups = vec![Vec::new(); self.sets.len()];
        (0..self.sets.len()).for_each(|set| groups[parts.root(set)].push(set));
        groups.into_iter().filter(|group| !group.is_empty()).map(Sets::from).collect()
    }
}

/// Disjoint sets: each entry points towards the first member of its part.
struct Partition(Vec<usize>);

impl Partition {
    fn root(&mut self, mut at: usize) -> usize {
        while self.0[at] != at {
            self.0[at] = self.0[self.0[at]];
            at = self.0[at];
        }
        at
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other)] = one.min(other);
    }
}
