//! Sets of nodes.

use std::iter::successors;

/// Positions in the inventory's list of nodes.
pub type NodeSet = fixedbitset::FixedBitSet;

pub fn count(nodes: &NodeSet) -> usize {
    nodes.count_ones(..)
}

pub fn and(mut nodes: NodeSet, other: &NodeSet) -> NodeSet {
    nodes.intersect_with(other);
    nodes
}

pub fn minus(mut nodes: NodeSet, other: &NodeSet) -> NodeSet {
    nodes.difference_with(other);
    nodes
}

pub fn not(mut nodes: NodeSet) -> NodeSet {
    nodes.toggle_range(..);
    nodes
}

/// The nodes from `first` on, and then those before it.
pub fn ones_from(nodes: &NodeSet, first: usize) -> impl Iterator<Item = usize> {
    let from = |start| successors(next_one(nodes, start), |&node| next_one(nodes, node + 1));
    from(first).chain(from(0).take_while(move |&node| node < first))
}

/// It goes by whole words, since a pod may have only a few nodes among thousands.
fn next_one(nodes: &NodeSet, from: usize) -> Option<usize> {
    const BITS: usize = usize::BITS as usize;
    let (head, later) = nodes.as_slice().get(from / BITS..)?.split_first()?;
    if let rest @ 1.. = head >> (from % BITS) {
        return Some(from + rest.trailing_zeros() as usize);
    }
    let word = later.iter().position(|&word| word != 0)?;
    Some((from / BITS + 1 + word) * BITS + later[word].trailing_zeros() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_node_comes_once_wherever_the_round_begins() {
        let all = [0, 5, 63, 64, 199, 255];
        let nodes = NodeSet::from_iter(all);
        for first in 0..=nodes.len() {
            let mut expected = all;
            expected.rotate_left(all.partition_point(|&node| node < first));
            assert_eq!(Vec::from_iter(ones_from(&nodes, first)), expected, "{first}");
        }
    }
}
