//! The nodes that are too full for a request. Many pods make the same request, so the answer is kept,
//! and only the nodes that have changed since are looked at again.

use std::collections::HashMap;

use super::capacity::Amount;
use super::sizes::Request;
use crate::cluster::NodeSet;

#[derive(Clone, Default)]
pub struct FullNodes {
    /// Each answer, and how many of the changes it has seen.
    known: HashMap<Request, (NodeSet, usize)>,
    /// The node of each pod that has come or gone.
    changes: Vec<usize>,
}

impl FullNodes {
    pub fn note_change(&mut self, node: usize, all_nodes: usize) {
        // To catch up would cost more than to begin again.
        if self.changes.len() > all_nodes {
            self.known.clear();
            self.changes.clear();
        }
        if !self.known.is_empty() {
            self.changes.push(node);
        }
    }

    /// `free` has a row for each node.
    pub fn for_request(
        &mut self,
        free: &[Vec<Amount>],
        request @ (column, amount): Request,
    ) -> &NodeSet {
        let (nodes, seen) = self.known.entry(request).or_insert_with(|| {
            let mut nodes = NodeSet::with_capacity(free.len());
            nodes.extend((0..free.len()).filter(|&node| free[node][column] < amount));
            (nodes, self.changes.len())
        });
        for &node in &self.changes[*seen..] {
            nodes.set(node, free[node][column] < amount);
        }
        *seen = self.changes.len();
        nodes
    }
}
