//! Sets of nodes.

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
