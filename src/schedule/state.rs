//! Where the pods are at one moment.

use std::collections::BTreeMap;

use super::sizes::{Amount, Sizes};
use super::tally::{Tallies, TallyId};

pub struct State<'m> {
    pub tallies: &'m Tallies,
    pub sizes: &'m Sizes,
    /// For each node, what is left of each resource.
    free: Vec<Vec<Amount>>,
    /// For each tally, the pods in each domain that has some.
    counts: Vec<BTreeMap<usize, usize>>,
    /// For each set, the node of each pod that has one.
    nodes: Vec<Vec<usize>>,
}

impl<'m> State<'m> {
    pub fn new(tallies: &'m Tallies, sizes: &'m Sizes) -> Self {
        let counts = vec![BTreeMap::new(); tallies.all.len()];
        Self {
            tallies,
            sizes,
            free: sizes.allocatable.clone(),
            counts,
            nodes: vec![Vec::new(); tallies.counting.len()],
        }
    }

    /// Empty where resources are not judged.
    pub fn free(&self, node: usize) -> &[Amount] {
        self.free.get(node).map_or(&[], Vec::as_slice)
    }

    /// How much is taken of the node's scarcest resource, in thousandths.
    pub fn load(&self, node: usize) -> u64 {
        let share = |(column, free): (usize, &Amount)| {
            let all = self.sizes.allocatable[node][column];
            ((all - free) * 1000).checked_div(all)?.try_into().ok()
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
        self.nodes[set].push(node);
        self.sizes.taken_by(set).iter().for_each(|&(it, amount)| self.free[node][it] -= amount);
        for &tally in &self.tallies.counting[set] {
            if let Some(domain) = self.tallies[tally].counts_in(node) {
                *self.counts[tally.0].entry(domain).or_default() += 1;
            }
        }
    }

    pub fn unbind(&mut self, set: usize, node: usize) {
        let Some(pod) = self.nodes[set].iter().rposition(|&own| own == node) else { return };
        self.nodes[set].swap_remove(pod);
        self.sizes.taken_by(set).iter().for_each(|&(it, amount)| self.free[node][it] += amount);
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
