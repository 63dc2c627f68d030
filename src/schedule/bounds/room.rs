//! Proves that a pod finds a node beside the pods that run, wherever some other pods go.
//!
//! A pod that it must be apart from can close one node. The others can only fill nodes, and they
//! are too few if the open nodes hold more than they take: counted in nodes, in pods of its size,
//! or in shares of what they request.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::resources::{PARTS, largest_share};
use crate::cluster::{NodeSet, and};
use crate::schedule::capacity::Amount;
use crate::schedule::filters::Filter;
use crate::schedule::filters::topology_spread::Constraint;
use crate::schedule::model::Model;
use crate::schedule::sizes::Request;
use crate::schedule::state::State;

/// Each is held against each other, and many would need most nodes to be looked at.
pub const MOST_MOVERS: usize = 300;

/// Pods that may be on any of their nodes.
#[derive(Clone)]
pub struct Mover {
    /// Each pod may be of any of these.
    pub sets: Vec<usize>,
    pub pods: usize,
}

pub struct Room<'r> {
    pub model: &'r Model<'r>,
    /// Without the movers. Its pods may stop.
    pub state: &'r State<'r>,
    /// The set of the pod that looks for a node. That pod is not among the movers.
    pub set: usize,
    pub movers: &'r [Mover],
}

/// What the movers can do to some nodes.
#[derive(Default)]
struct Threat {
    closed_nodes: usize,
    pods: Amount,
    /// How many pods of the set's size they can displace.
    slots: Amount,
    /// The sum of each pod's largest share of `requested`.
    shares: Amount,
    requested: Vec<Amount>,
}

impl Room<'_> {
    /// Whether the pod is sure of one of these nodes, whatever the counts of its spread constraints.
    pub fn is_sure_among(&self, nodes: &NodeSet) -> bool {
        let mut constraints = self.model.constraints(self.set);
        match (constraints.next(), constraints.next()) {
            (None, _) => self.is_sure_but_for_spread(nodes),
            (Some(only), None) => self.is_sure_of_emptiest_domain(nodes, only),
            _ => false,
        }
    }

    /// The same, for nodes that its spread constraints are known to admit.
    pub fn is_sure_but_for_spread(&self, nodes: &NodeSet) -> bool {
        self.is_sure(nodes, |mover| mover.pods)
    }

    /// The emptiest domain always passes a constraint. It may be any of them, but it has no more
    /// than its share of the pods.
    fn is_sure_of_emptiest_domain(&self, nodes: &NodeSet, constraint: &Constraint) -> bool {
        let tally = &self.model.tallies[constraint.matching];
        let Some(counted) =
            tally.within.as_ref().filter(|_| constraint.domains >= constraint.min_domains.max(1))
        else {
            return false;
        };
        let moving = self.movers.iter().filter(|it| it.sets.iter().any(|&set| tally.counts(set)));
        let staying = self.state.counts(constraint.matching).values().sum::<usize>();
        let share = (staying + moving.map(|it| it.pods).sum::<usize>()) / constraint.domains;
        let is_counted = |&set: &usize| tally.counts(set);
        let most_there = |mover: &Mover| match mover.sets.iter().all(is_counted) {
            true => mover.pods.min(share),
            false => mover.pods,
        };
        let nodes = and(nodes.clone(), counted);
        if tally.topology.is_per_node() {
            return counted.is_subset(&nodes)
                && counted
                    .ones()
                    .all(|node| self.is_sure(&NodeSet::from_iter([node]), most_there));
        }
        let mut domains =
            tally.topology.shared_domains.values().filter(|it| !it.is_disjoint(counted));
        domains.all(|domain| self.is_sure(&and(nodes.clone(), domain), most_there))
    }

    fn is_sure(&self, nodes: &NodeSet, pods_of: impl Fn(&Mover) -> usize) -> bool {
        let (model, state) = (self.model, self.state);
        let filters =
            model.filters(self.set, false).filter(|it| !matches!(it, Filter::TopologySpread(_)));
        let own = filters.clone().find_map(Filter::requests).unwrap_or_default();
        let Some(threat) = self.threat(nodes, own, pods_of) else { return false };
        let open = || nodes.ones().filter(|&node| filters.clone().all(|it| it.admits(state, node)));

        let slots = |node| least(own, |(column, amount)| state.free(node)[column] / amount);
        let share_to_fill = |node| {
            least(own, |(column, amount)| {
                let needed = state.free(node)[column] - amount + 1;
                if needed > threat.requested[column] {
                    Amount::MAX
                } else {
                    needed * PARTS / threat.requested[column]
                }
            })
        };
        threat.leaves_more(open().map(share_to_fill), threat.shares)
            || threat.leaves_more(open().map(slots), threat.slots)
            || threat.leaves_more(open().map(|_| 1), threat.pods)
    }

    /// `None` if a filter can close nodes in a way that this bound cannot count.
    fn threat(
        &self,
        nodes: &NodeSet,
        own: &[Request],
        pods_of: impl Fn(&Mover) -> usize,
    ) -> Option<Threat> {
        let Model { sets, tallies, sizes, .. } = self.model;
        let mut repelling = Vec::new();
        for filter in self.model.filters(self.set, false) {
            if !matches!(filter, Filter::NodeResources(_) | Filter::TopologySpread(_)) {
                repelling.push(&tallies[filter.excluded()?]);
            }
        }

        let mut threat = Threat { requested: vec![0; sizes.resources.len()], ..Threat::default() };
        let mut fillers = Vec::new();
        for mover in self.movers.iter().filter(|it| it.pods > 0) {
            let repels =
                repelling.iter().filter(|tally| mover.sets.iter().any(|&it| tally.counts(it)));
            if repels.clone().any(|tally| !tally.topology.is_per_node()) {
                return None;
            } else if mover.sets.iter().all(|&it| sets[it].nodes.is_disjoint(nodes)) {
                continue;
            } else if repels.count() > 0 {
                threat.closed_nodes += pods_of(mover);
                continue;
            }
            let largest = |&(column, _): &Request| {
                let held = mover.sets.iter().flat_map(|&it| sizes.held_by(it));
                (column, held.filter(|it| it.0 == column).map(|it| it.1).max().unwrap_or(0))
            };
            fillers.push((pods_of(mover) as Amount, Vec::from_iter(own.iter().map(largest))));
        }
        for (pods, requests) in &fillers {
            let displaced = requests.iter().zip(own).map(|(its, own)| (its.1 + own.1 - 1) / own.1);
            threat.pods += pods;
            threat.slots += pods * displaced.max().unwrap_or(0);
            for &(column, amount) in requests {
                threat.requested[column] += pods * amount;
            }
        }
        let unit = Vec::from_iter(threat.requested.iter().map(|&it| it.max(1)));
        threat.shares = fillers.iter().map(|(pods, it)| pods * largest_share(it, &unit)).sum();
        Some(threat)
    }
}

impl Threat {
    /// Whether the nodes have more than is `taken`, even without the best ones, which may be closed.
    fn leaves_more(&self, nodes: impl Iterator<Item = Amount>, mut taken: Amount) -> bool {
        let mut best = BinaryHeap::new();
        for has in nodes {
            best.push(Reverse(has));
            if best.len() > self.closed_nodes {
                taken -= best.pop().map_or(0, |Reverse(least)| least);
                if taken < 0 {
                    return true;
                }
            }
        }
        false
    }
}

fn least(requests: &[Request], of: impl Fn(Request) -> Amount) -> Amount {
    requests.iter().copied().map(of).min().unwrap_or(Amount::MAX)
}
