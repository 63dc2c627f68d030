//! The nodes, indexed by label and taint.

use std::collections::{BTreeMap, HashMap};
use std::sync::{LazyLock, Mutex, PoisonError};

use super::node_set::{NodeSet, and, minus, not};
use super::taint_sets::TaintSets;
use crate::inventory::{Growth, Inventory, Node};
use crate::k8s::taint_keys::UNSCHEDULABLE;
use crate::k8s::well_known::HOSTNAME;
use crate::k8s::{Operator, Requirement, Resources, Selector, Taint};

const OS: [&str; 2] = ["kubernetes.io/os", "beta.kubernetes.io/os"];
const ARCH: [&str; 2] = ["kubernetes.io/arch", "beta.kubernetes.io/arch"];

/// An inventory, indexed so that a question costs little however many nodes there are.
pub struct Cluster<'a> {
    pub nodes: &'a [Node],
    /// An Ansible inventory holds only some of a node's labels.
    partial: bool,
    labels: HashMap<&'a str, BTreeMap<&'a str, Vec<usize>>>,
    /// Without those of passing states.
    taints: BTreeMap<&'a Taint, NodeSet>,
    pub taint_sets: TaintSets<'a>,
    /// Declared unschedulable, which unlike a cordon is meant to last.
    pub closed: NodeSet,
    /// In a passing state that keeps new pods off.
    pub unavailable: NodeSet,
    /// In a pool that may get more nodes on demand.
    pub growing: NodeSet,
    matches: Mutex<HashMap<Requirement, NodeSet>>,
    /// Cached: most workloads share their nodes with many others.
    sums: Mutex<HashMap<NodeSet, Resources>>,
}

impl<'a> Cluster<'a> {
    pub fn new(inventory: &'a Inventory) -> Self {
        Self::with_taints(inventory, |taint| !taint.is_passing()).with_taint_sets()
    }

    /// The cluster at this moment: cordons and the taints of passing states count like any taint.
    pub fn now(inventory: &'a Inventory) -> Self {
        static CORDON: LazyLock<Taint> = LazyLock::new(|| Taint::no_schedule(UNSCHEDULABLE));
        let mut cluster = Self::with_taints(inventory, |_| true);
        if !cluster.unavailable.is_clear() {
            let cordoned = cluster.unavailable.clone();
            cluster.taints.entry(&CORDON).or_default().union_with(&cordoned);
        }
        cluster.with_taint_sets()
    }

    fn with_taint_sets(self) -> Self {
        Self { taint_sets: TaintSets::new(self.nodes.len(), &self.taints), ..self }
    }

    fn with_taints(inventory: &'a Inventory, counts: fn(&Taint) -> bool) -> Self {
        let nodes = inventory.nodes.as_slice();
        let none = || NodeSet::with_capacity(nodes.len());
        let mut cluster = Self {
            nodes,
            partial: inventory.installer.is_some(),
            labels: HashMap::new(),
            taints: BTreeMap::new(),
            taint_sets: TaintSets::default(),
            closed: none(),
            unavailable: none(),
            growing: none(),
            matches: Mutex::default(),
            sums: Mutex::default(),
        };
        for (at, node) in nodes.iter().enumerate() {
            let os = OS.iter().filter(|_| cluster.partial).map(|&key| (key, "linux"));
            let assumed = os.chain([(HOSTNAME, node.name.as_str())]);
            let own = node.labels.iter().map(|(key, value)| (key.as_str(), value.as_str()));
            for (key, value) in
                assumed.filter(|(key, _)| !node.labels.contains_key(*key)).chain(own)
            {
                cluster.labels.entry(key).or_default().entry(value).or_default().push(at);
            }
            for taint in &node.taints {
                if cluster.partial || counts(taint) {
                    cluster.taints.entry(taint).or_insert_with(none).insert(at);
                } else if taint.repels() {
                    cluster.unavailable.insert(at);
                }
            }
            cluster.growing.set(at, node.growth != Growth::None);
            match (node.schedulable, cluster.partial) {
                (true, _) => {}
                (false, true) => cluster.closed.insert(at),
                (false, false) => cluster.unavailable.insert(at),
            }
        }
        cluster
    }

    /// Takes the inventory's word on the labels that `selectors` name: the user chose them for it.
    pub fn trusting(mut self, selectors: impl IntoIterator<Item = &'a Selector>) -> Self {
        for requirement in selectors.into_iter().flat_map(Selector::requirements) {
            self.labels.entry(&requirement.key).or_default();
        }
        self
    }

    pub fn none(&self) -> NodeSet {
        NodeSet::with_capacity(self.nodes.len())
    }

    pub fn all(&self) -> NodeSet {
        not(self.none())
    }

    pub fn names(&self, nodes: &NodeSet) -> impl Iterator<Item = &'a str> {
        nodes.ones().map(|at| self.nodes[at].name.as_str())
    }

    /// `nodes`, less those declared unschedulable.
    pub fn open(&self, nodes: &NodeSet) -> NodeSet {
        minus(nodes.clone(), &self.closed)
    }

    /// What these nodes have together.
    pub fn allocatable(&self, nodes: &NodeSet) -> Resources {
        let mut sums = self.sums.lock().unwrap_or_else(PoisonError::into_inner);
        let sum = sums.entry(nodes.clone()).or_insert_with(|| {
            let mut sum = Resources::default();
            nodes.ones().for_each(|node| sum.add(&self.nodes[node].allocatable));
            sum
        });
        sum.clone()
    }

    /// Each lasting taint, with the nodes that carry it.
    pub fn taints(&self) -> impl Iterator<Item = (&'a Taint, &NodeSet)> {
        self.taints.iter().map(|(taint, nodes)| (*taint, nodes))
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.labels.iter().filter(|(_, values)| !values.is_empty()).map(|(key, _)| *key)
    }

    /// Each value of a label, with the nodes that have it.
    pub fn values(&self, key: &str) -> impl Iterator<Item = (&'a str, &[usize])> {
        self.labels.get(key).into_iter().flatten().map(|(value, nodes)| (*value, nodes.as_slice()))
    }

    /// Whether nodes may have this label without the inventory showing it.
    pub fn is_unknown(&self, key: &str) -> bool {
        self.partial && !self.labels.contains_key(key) && !ARCH.contains(&key)
    }

    /// The nodes whose labels, as far as they are known, match.
    pub fn matching(&self, selector: &Selector) -> NodeSet {
        let requirements = selector.requirements().iter();
        requirements.fold(self.all(), |nodes, wanted| and(nodes, &self.meeting(wanted)))
    }

    pub fn meeting(&self, requirement: &Requirement) -> NodeSet {
        let matches = || self.matches.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(nodes) = matches().get(requirement) {
            return nodes.clone();
        }
        let key = requirement.key.as_str();
        let mut nodes = self.none();
        let with_value = |value: &String| self.labels.get(key)?.get(value.as_str());
        match requirement.operator {
            Operator::In | Operator::NotIn => {
                nodes.extend(requirement.values.iter().filter_map(with_value).flatten().copied());
            }
            Operator::Exists | Operator::DoesNotExist => {
                nodes.extend(self.values(key).flat_map(|(_, nodes)| nodes).copied());
            }
            Operator::Gt | Operator::Lt => {
                let admitted =
                    self.values(key).filter(|(value, _)| requirement.admits(Some(value)));
                nodes.extend(admitted.flat_map(|(_, nodes)| nodes).copied());
            }
        }
        if requirement.admits(None) {
            nodes = not(nodes);
        }
        if self.partial && ARCH.contains(&key) {
            nodes.extend(self.all().ones().filter(|&at| !self.nodes[at].labels.contains_key(key)));
        }
        matches().insert(requirement.clone(), nodes.clone());
        nodes
    }

    /// The topology domains that hold some of `nodes`, each named by its first node; and those of
    /// `nodes` that lack the label, and so are in no domain.
    pub fn domains(&self, key: &str, nodes: &NodeSet) -> (NodeSet, NodeSet) {
        if key == HOSTNAME {
            return (nodes.clone(), self.none());
        }
        let mut domains = self.none();
        let held = self.values(key).filter(|(_, all)| all.iter().any(|&at| nodes.contains(at)));
        domains.extend(held.map(|(_, all)| all[0]));
        (domains, minus(nodes.clone(), &self.meeting(&Requirement::exists(key))))
    }

    pub fn named(&self, names: &[String]) -> NodeSet {
        let position = |name| self.nodes.binary_search_by(|node| node.name.cmp(name)).ok();
        let mut nodes = self.none();
        nodes.extend(names.iter().filter_map(position));
        nodes
    }
}
