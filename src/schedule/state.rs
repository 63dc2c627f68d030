//! Where the pods are at one moment.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use super::PodSet;
use super::capacity::Amount;
use super::full_nodes::FullNodes;
use super::sizes::{Request, Sizes};
use super::tally::{Tallies, TallyId};
use crate::cluster::NodeSet;

#[derive(Clone)]
pub struct State<'m> {
    pub tallies: &'m Tallies,
    pub sizes: &'m Sizes,
    /// For some tallies, how many of their domains have lost all of their nodes.
    pub lost_domains: HashMap<TallyId, usize>,
    /// For each node, what is left of each resource.
    free: Vec<Vec<Amount>>,
    full: RefCell<FullNodes>,
    /// For each tally, the pods in each domain that has some.
    counts: Vec<BTreeMap<usize, usize>>,
    /// For each set, the node of each pod that has one.
    nodes: Vec<Vec<usize>>,
}

impl<'m> State<'m> {
    /// With just the pods that run already.
    pub fn new(sets: &[PodSet<'_>], tallies: &'m Tallies, sizes: &'m Sizes) -> Self {
        let mut state = Self {
            tallies,
            sizes,
            lost_domains: HashMap::new(),
            free: sizes.allocatable.clone(),
            full: RefCell::default(),
            counts: vec![BTreeMap::new(); tallies.all.len()],
            nodes: vec![Vec::new(); sets.len()],
        };
        for (at, set) in sets.iter().enumerate() {
            set.bound.iter().for_each(|&node| state.count(at, node));
        }
        state
    }

    /// Empty where resources are not judged.
    pub fn free(&self, node: usize) -> &[Amount] {
        self.free.get(node).map_or(&[], Vec::as_slice)
    }

    pub fn too_full_for(&self, request: Request) -> NodeSet {
        self.full.borrow_mut().for_request(&self.free, request).clone()
    }

    /// How much is taken of the node's scarcest resource, in thousandths.
    pub fn load(&self, node: usize) -> u64 {
        let share = |(column, free): (usize, &Amount)| {
            let all = self.sizes.allocatable[node][column];
            ((all - free) * 1000).checked_div(all.max(0))?.try_into().ok()
        };
        self.free(node).iter().enumerate().filter_map(share).max().unwrap_or(0)
    }

    pub fn nodes_of(&self, set: usize) -> &[usize] {
        &self.nodes[set]
    }

    /// The pods in each domain that has some.
    pub fn counts(&self, tally: TallyId) -> &BTreeMap<usize, usize> {
        &self.counts[tally.0]
    }

    /// The pods in a node's domain. `None` if the node is in no domain.
    pub fn around(&self, tally: TallyId, node: usize) -> Option<usize> {
        let domain = self.tallies[tally].topology.domain(node)?;
        Some(self.counts(tally).get(&domain).copied().unwrap_or(0))
    }

    pub fn bind(&mut self, set: usize, node: usize) {
        self.sizes.held_by(set).iter().for_each(|&(it, amount)| self.free[node][it] -= amount);
        self.full.get_mut().note_change(node, self.free.len());
        self.count(set, node);
    }

    fn count(&mut self, set: usize, node: usize) {
        self.nodes[set].push(node);
        for &tally in &self.tallies.counting[set] {
            if let Some(domain) = self.tallies[tally].counts_in(node) {
                *self.counts[tally.0].entry(domain).or_default() += 1;
            }
        }
    }

    pub fn unbind(&mut self, set: usize, node: usize) {
        let Some(pod) = self.nodes[set].iter().rposition(|&own| own == node) else { return };
        self.nodes[set].swap_remove(pod);
        self.sizes.held_by(set).iter().for_each(|&(it, amount)| self.free[node][it] += amount);
        self.full.get_mut().note_change(node, self.free.len());
        for &tally in &self.tallies.counting[set] {
            let Some(domain) = self.tallies[tally].counts_in(node) else { continue };
            let counts = &mut self.counts[tally.0];
            match counts.get_mut(&domain) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = counts.remove(&domain),
            }
        }
    }
}
