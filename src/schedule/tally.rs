//! Counts of pods by topology domain, which is all that most filters need to know of other pods.
//!
//! "No pod labelled app=web in this zone" is: the tally of those pods over the zone label is 0.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Sets;
use crate::cluster::{Cluster, NodeSet};
use crate::k8s::well_known::HOSTNAME;

/// How a label divides the nodes into domains. A domain is named by its first node.
pub struct Topology {
    pub key: String,
    /// For each node, its domain. `None` where each node is a domain of its own.
    of_nodes: Option<Vec<Option<usize>>>,
    /// The nodes of each domain. Empty where each node is a domain of its own.
    pub shared_domains: BTreeMap<usize, NodeSet>,
    labelled: NodeSet,
}

impl Topology {
    fn new(cluster: &Cluster<'_>, key: &str) -> Self {
        let mut shared_domains = BTreeMap::new();
        if key == HOSTNAME {
            return Self {
                key: key.to_owned(),
                of_nodes: None,
                shared_domains,
                labelled: cluster.all(),
            };
        }
        let (mut of_nodes, mut labelled) = (vec![None; cluster.nodes.len()], cluster.none());
        for (_, nodes) in cluster.values(key) {
            let domain = shared_domains.entry(nodes[0]).or_insert_with(|| cluster.none());
            for &node in nodes {
                of_nodes[node] = Some(nodes[0]);
                domain.insert(node);
                labelled.insert(node);
            }
        }
        Self { key: key.to_owned(), of_nodes: Some(of_nodes), shared_domains, labelled }
    }

    pub fn is_per_node(&self) -> bool {
        self.of_nodes.is_none()
    }

    /// `None` for a node that lacks the label.
    pub fn domain(&self, node: usize) -> Option<usize> {
        self.of_nodes.as_ref().map_or(Some(node), |domains| domains[node])
    }

    /// The domains that hold some of `nodes`.
    pub fn domains(&self, nodes: &NodeSet) -> NodeSet {
        if self.is_per_node() {
            return nodes.clone();
        }
        let mut domains = NodeSet::with_capacity(nodes.len());
        let held = self.shared_domains.iter().filter(|(_, own)| !own.is_disjoint(nodes));
        domains.extend(held.map(|(&domain, _)| domain));
        domains
    }

    /// Whether all of `nodes` have the label.
    pub fn covers(&self, nodes: &NodeSet) -> bool {
        nodes.is_subset(&self.labelled)
    }

    /// How many of `nodes` each of `domains` holds, the largest first. They must be shared ones.
    pub fn sizes(&self, nodes: &NodeSet, domains: &NodeSet) -> Vec<usize> {
        let sizes = domains.ones().map(|it| self.shared_domains[&it].intersection_count(nodes));
        let mut sizes = Vec::from_iter(sizes);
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

    /// The shared domain that a pod counts in on any of these nodes, if there is one.
    pub fn only_domain(&self, nodes: &NodeSet) -> Option<usize> {
        let domain = self.topology.domain(nodes.minimum()?)?;
        let all_count = self.within.as_ref().is_none_or(|it| nodes.is_subset(it));
        (all_count && nodes.is_subset(self.topology.shared_domains.get(&domain)?)).then_some(domain)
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
