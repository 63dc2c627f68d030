//! The nodes, grouped by the taints that keep pods off them.
//!
//! With a taint for each tenant, a pod tolerates one of thousands. Its tolerations then lead to the
//! few groups that could take it, and the other taints are never looked at.

use std::collections::{BTreeMap, HashMap};

use super::NodeSet;
use crate::k8s::{Taint, Toleration};

pub struct TaintSet<'a> {
    pub taints: Vec<&'a Taint>,
    pub nodes: NodeSet,
}

#[derive(Default)]
pub struct TaintSets<'a> {
    pub untainted: NodeSet,
    /// By the key and then the value of the rarest of their taints.
    sets: HashMap<&'a str, HashMap<&'a str, Vec<TaintSet<'a>>>>,
}

impl<'a> TaintSets<'a> {
    pub fn new(nodes: usize, taints: &BTreeMap<&'a Taint, NodeSet>) -> Self {
        let mut rarest_first: Vec<_> = taints.iter().filter(|(taint, _)| taint.repels()).collect();
        rarest_first.sort_by_cached_key(|(_, with)| with.count_ones(..));
        let mut of_node = vec![Vec::new(); nodes];
        for (&taint, with) in rarest_first {
            with.ones().for_each(|node| of_node[node].push(taint));
        }
        let (none, mut groups) = (|| NodeSet::with_capacity(nodes), HashMap::new());
        for (node, taints) in of_node.into_iter().enumerate() {
            groups.entry(taints).or_insert_with(none).insert(node);
        }

        let mut all = Self { untainted: none(), sets: HashMap::new() };
        for (taints, nodes) in groups {
            let Some(Taint { key, value, .. }) = taints.first().copied() else {
                all.untainted = nodes;
                continue;
            };
            all.sets
                .entry(key)
                .or_default()
                .entry(value)
                .or_default()
                .push(TaintSet { taints, nodes });
        }
        all
    }

    pub fn iter(&self) -> impl Iterator<Item = &TaintSet<'a>> {
        self.sets.values().flat_map(HashMap::values).flatten()
    }

    /// The sets whose rarest taint this toleration may be for.
    pub fn reached_by(&self, toleration: &Toleration) -> Vec<&TaintSet<'a>> {
        match self.sets.get(toleration.key.as_str()) {
            _ if toleration.key.is_empty() => self.iter().collect(),
            Some(by_value) if toleration.is_equality() => {
                by_value.get(toleration.value.as_str()).into_iter().flatten().collect()
            }
            by_value => by_value.into_iter().flat_map(HashMap::values).flatten().collect(),
        }
    }
}
