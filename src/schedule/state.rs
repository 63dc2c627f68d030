//! Where the pods are at one moment.

use std::collections::BTreeMap;

use super::tally::{Tallies, TallyId};

pub struct State<'m> {
    pub tallies: &'m Tallies,
    /// For each tally, the pods in each domain that has some.
    counts: Vec<BTreeMap<usize, usize>>,
    /// For each set, the node of each pod that has one.
    nodes: Vec<Vec<usize>>,
}

impl<'m> State<'m> {
    pub fn new(tallies: &'m Tallies) -> Self {
        let counts = vec![BTreeMap::new(); tallies.all.len()];
        Self { tallies, counts, nodes: vec![Vec::new(); tallies.counting.len()] }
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
        for &tally in &self.tallies.counting[set] {
            if let Some(domain) = self.tallies[tally].counts_in(node) {
                *self.counts[tally.0].entry(domain).or_default() += 1;
            }
        }
    }

    pub fn unbind(&mut self, set: usize, node: usize) {
        let Some(pod) = self.nodes[set].iter().rposition(|&own| own == node) else { return };
        self.nodes[set].swap_remove(pod);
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
