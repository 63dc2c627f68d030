//! One role, and the questions that planning asks of it.

use super::pin::Pin;
use super::selectors;
use super::tolerations::Tolerations;
use crate::cluster::{Cluster, NodeSet};
use crate::k8s::{Requirement, Selector};
use crate::policy::{AGENT, NONE, WORKER};

#[derive(Clone, Debug)]
pub struct Role {
    pub name: String,
    /// A node that any of these matches is the role's. Empty for every node.
    pub selectors: Vec<Selector>,
    /// Where the selectors came from, unless they are the default ones.
    pub source: Option<String>,
    /// Whether the user gave this very role's selector. A router may only have infra's.
    pub has_own_selector: bool,
    /// Whether workers are kept off its nodes.
    pub dedicated: bool,
    /// Whether its pool grows on demand, if the policy says.
    pub elastic: Option<bool>,
    /// `None` without an inventory, and for the built-in `agent`.
    pub nodes: Option<NodeSet>,
    /// The dedicated roles whose nodes it stays off.
    pub avoids: Vec<String>,
    pub pin: Pin,
    pub tolerations: Tolerations,
}

impl Role {
    /// Whether its workloads are drawn to its nodes, rather than only kept off others.
    pub fn is_pinned(&self) -> bool {
        !matches!(self.name.as_str(), WORKER | NONE) && !self.is_agent()
    }

    /// Whether it is the built-in `agent`, which has no nodes of its own and follows the others.
    pub fn is_agent(&self) -> bool {
        self.name == AGENT && self.selectors.is_empty()
    }

    /// Whether the policy says that its pool grows on demand, so that its nodes are not counted.
    pub fn is_elastic(&self) -> bool {
        self.elastic == Some(true)
    }

    pub fn has_node(&self, node: usize) -> bool {
        self.nodes.as_ref().is_some_and(|nodes| nodes.contains(node))
    }

    /// Whether the inventory shows that it has no node today.
    pub fn has_no_nodes(&self) -> bool {
        self.nodes.as_ref().is_some_and(NodeSet::is_clear)
    }

    /// Its nodes, if they are known and do not come and go.
    pub fn fixed_nodes(&self) -> Option<&NodeSet> {
        self.nodes.as_ref().filter(|_| !self.is_elastic())
    }

    /// Whether a `nodeSelector` entry is another way to name this role, and misses all of its nodes:
    /// `master` where they have `control-plane`, or `region=primary` where they have `region=infra`.
    pub fn is_misnamed_by(&self, key: &str, value: &str, cluster: &Cluster<'_>) -> bool {
        let Some(nodes) = self.fixed_nodes() else { return false };
        if self.source.is_some() || nodes.is_clear() {
            return false;
        }
        if !nodes.is_disjoint(&cluster.meeting(&Requirement::equals(key, value))) {
            return false;
        }
        let defaults = selectors::default_for(&self.name);
        let mut on_key =
            defaults.iter().flat_map(Selector::requirements).filter(|it| it.key == key);
        on_key.any(|it| it.equality().is_none() || nodes.is_subset(&cluster.meeting(it)))
    }
}
