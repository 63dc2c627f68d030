//! Counts of pods by topology domain, which is all that most filters need to know of other pods.
//!
//! "No pod labelled app=web in this zone" is: the tally of those pods over the zone label is 0.

use std::collections::HashMap;
use std::sync::Arc;

use super::Sets;
use crate::cluster::{Cluster, NodeSet};
use crate::k8s::well_known::HOSTNAME;

/// How a label divides the nodes into domains. A domain is named by its first node.
pub struct Topology {
    pub key: String,
    /// `None` where each node is a domain of its own.
    domains: Option<Vec<Option<usize>>>,
}

impl Topology {
    fn new(cluster: &Cluster<'_>, key: &str) -> Self {
        let domains = (key != HOSTNAME).then(|| {
            let mut domains = vec![None; cluster.nodes.len()];
            for (_, nodes) in cluster.values(key) {
                nodes.iter().for_each(|&node| domains[node] = Some(nodes[0]));
            }
            domains
        });
        Self { key: key.to_owned(), domains }
    }

    pub fn is_per_node(&self) -> bool {
        self.domains.is_none()
    }

    /// `None` for a node that lacks the label.
    pub fn domain(&self, node: usize) -> Option<usize> {
        self.domains.as_ref().map_or(Some(node), |domains| domains[node])
    }

    /// The domains that hold some of `nodes`.
    pub fn domains(&self, nodes: &NodeSet) -> NodeSet {
        if self.is_per_node() {
            return nodes.clone();
        }
        let mut domains = NodeSet::with_capacity(nodes.len());
        domains.extend(nodes.ones().filter_map(|node| self.domain(node)));
        domains
    }

    /// Whether all of `nodes` have the label.
    pub fn covers(&self, nodes: &NodeSet) -> bool {
        self.is_per_node() || nodes.ones().all(|node| self.domain(node).is_some())
    }

    /// How many of `nodes` each of `domains` holds, the largest first.
    pub fn sizes(&self, nodes: &NodeSet, domains: &NodeSet) -> Vec<usize> {
        let mut sizes: HashMap<_, _> = domains.ones().map(|domain| (domain, 0)).collect();
        for domain in nodes.ones().filter_map(|node| self.domain(node)) {
            sizes.entry(domain).and_modify(|size| *size += 1);
        }
        let mut sizes: Vec<_> = sizes.into_values().collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        sizes
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TallyId(pub usize);

pub struct Tally {
    pub topology: Arc<Topology>,
    /// The sets whose pods count.
    pub members: Sets,
    /// The nodes whose pods count, if not all.
    pub within: Option<NodeSet>,
}

impl Tally {
    /// The domain that a pod on this node counts in.
    pub fn counts_in(&self, node: usize) -> Option<usize> {
        self.topology
            .domain(node)
            .filter(|_| self.within.as_ref().is_none_or(|it| it.contains(node)))
    }

    pub fn counts(&self, set: usize) -> bool {
        self.members.binary_search(&set).is_ok()
    }
}

/// Every tally that some filter reads. Filters that ask the same question share one.
pub struct Tallies {
    pub all: Vec<Tally>,
    /// For each set, the tallies that count its pods.
    pub counting: Vec<Vec<TallyId>>,
    known: HashMap<(String, Sets, Option<NodeSet>), TallyId>,
    topologies: HashMap<String, Arc<Topology>>,
}

impl Tallies {
    pub fn new(sets: usize) -> Self {
        let (all, known, topologies) = Default::default();
        Self { all, counting: vec![Vec::new(); sets], known, topologies }
    }

    pub fn of(
        &mut self,
        cluster: &Cluster<'_>,
        key: &str,
        members: Sets,
        within: Option<NodeSet>,
    ) -> TallyId {
        let entry = self.known.entry((key.to_owned(), members, within));
        *entry.or_insert_with_key(|(key, members, within)| {
            let id = TallyId(self.all.len());
            let topology = self.topologies.entry(key.clone());
            let topology =
                Arc::clone(topology.or_insert_with(|| Topology::new(cluster, key).into()));
            members.iter().for_each(|&set| self.counting[set].push(id));
            self.all.push(Tally { topology, members: Arc::clone(members), within: within.clone() });
            id
        })
    }
}

impl std::ops::Index<TallyId> for Tallies {
    type Output = Tally;

    fn index(&self, id: TallyId) -> &Tally {
        &self.all[id.0]
    }
}
