//! Proves that a set fits: however the other pods lie, they cannot close all of its nodes.
//!
//! Say a set has 3 pods and 5 nodes, and shares a host port with a set of 2 pods. When its last
//! pod comes, the others have closed at most 2 + 2 nodes, so one is left.

use std::collections::{BTreeMap, HashMap};

use super::resources::Pools;
use crate::cluster::{NodeSet, and, count};
use crate::schedule::filters::Filter;
use crate::schedule::filters::pod_affinity::Terms;
use crate::schedule::filters::topology_spread::Constraint;
use crate::schedule::model::{Model, Scenario};
use crate::schedule::tally::{TallyId, Topology};

/// A set may need its affinity's target to be proven first. Passes go back and forth, so two
/// prove a chain that is written in either direction.
const PASSES: usize = 8;

/// For each set, whether it is proven to fit.
pub fn always_fit(model: &Model<'_>, scenario: Scenario) -> Vec<bool> {
    let (rivalries, reaches, totals, evened) = Default::default();
    let fits = vec![false; model.sets.len()];
    let mut proof = Proof {
        model,
        scenario,
        fits,
        pools: Pools::new(model),
        rivalries,
        reaches,
        totals,
        evened,
    };
    let mut open: Vec<_> = (0..model.sets.len()).collect();
    for _ in 0..PASSES {
        let before = open.len();
        open.retain(|&set| {
            let pods = model.pods(set, scenario);
            proof.fits[set] =
                pods == 0 || model.sets[set].is_running() || proof.has_node(set, pods - 1, false);
            !proof.fits[set]
        });
        if open.len() == before {
            break;
        }
        open.reverse();
    }
    if scenario == Scenario::Install {
        return proof.fits;
    }
    let has_spare = |set: usize| match (model.pods(set, scenario), model.surge(set)) {
        (0, _) => true,
        // With no surge, only an autoscaler's maximum can need more nodes than the install.
        (pods, 0) => proof.fits[set] || pods == model.pods(set, Scenario::Install),
        (pods, surge) => proof.fits[set] && proof.has_node(set, pods + surge - 1, true),
    };
    (0..model.sets.len()).map(has_spare).collect()
}

struct Proof<'m> {
    model: &'m Model<'m>,
    scenario: Scenario,
    fits: Vec<bool>,
    pools: Pools<'m>,
    /// Cached: all members of a scale group compete with the same sets for the same nodes.
    rivalries: HashMap<(Vec<TallyId>, &'m NodeSet), Rivalry>,
    reaches: HashMap<(Vec<TallyId>, bool, &'m NodeSet), Reach>,
    totals: HashMap<TallyId, usize>,
    evened: HashMap<TallyId, bool>,
}

/// What the sets in some tallies can take of some nodes' domains.
struct Rivalry {
    /// How many domains they can hold, if no two share one.
    taken: usize,
    /// The domains that some of them can get to.
    reached: NodeSet,
}

/// For each target of some affinity terms, the fewest nodes that its pods can open.
type Reach = Vec<(usize, usize)>;

impl<'m> Proof<'m> {
    /// Whether a pod of the set is sure of a node while `own` of its pods have one.
    fn has_node(&mut self, set: usize, own: usize, is_successor: bool) -> bool {
        let constraints =
            Vec::from_iter(self.model.filters[set].iter().filter_map(Filter::constraint));
        self.has_node_within(&constraints, set, own, is_successor)
            || matches!(constraints[..], [only] if !is_successor && self.is_evened_by_volumes(set, only))
    }

    /// Say that volumes hold each pod that a constraint counts in one zone, and that all of them
    /// together are within its skew. Then it always admits the one that waits in the emptiest zone.
    fn is_evened_by_volumes(&mut self, set: usize, constraint: &Constraint) -> bool {
        let (model, id) = (self.model, constraint.matching);
        let tally = &model.tallies[id];
        if !tally.counts(set) || constraint.domains < constraint.min_domains {
            return false;
        } else if let Some(&known) = self.evened.get(&id) {
            return known;
        }
        let mut counts = HashMap::<_, usize>::new();
        let all_are_held = tally.members.iter().all(|&member| {
            let pods = model.pods(member, self.scenario);
            let mut own = model.filters[member].iter().filter_map(Filter::constraint);
            let has_just_this =
                own.next().is_some_and(|it| it == constraint) && own.next().is_none();
            pods == 0
                || tally.only_domain(&model.sets[member].nodes).is_some_and(|domain| {
                    *counts.entry(domain).or_default() += pods;
                    has_just_this && self.has_node_within(&[], member, pods - 1, false)
                })
        });
        let least = if counts.len() < constraint.domains {
            0
        } else {
            counts.values().copied().min().unwrap_or(0)
        };
        let is_even =
            all_are_held && counts.values().all(|&pods| pods <= least + constraint.lead + 1);
        *self.evened.entry(id).or_insert(is_even)
    }

    /// The same as `has_node`, with these constraints in place of its own.
    fn has_node_within(
        &mut self,
        constraints: &[&Constraint],
        set: usize,
        own: usize,
        is_successor: bool,
    ) -> bool {
        let model = self.model;
        let nodes = &model.sets[set].nodes;
        let mut exclusions = BTreeMap::<&str, Vec<TallyId>>::new();
        for tally in model.filters(set, is_successor).filter_map(Filter::excluded) {
            exclusions.entry(&model.tallies[tally].topology.key).or_default().push(tally);
        }
        let mut closed: usize =
            exclusions.into_values().map(|it| self.closed_by_rivals(set, own, it)).sum();

        let mut open = count(nodes);
        for filter in &model.filters[set] {
            match filter {
                Filter::PodAffinity(terms) => open = self.opened_by_targets(set, terms),
                Filter::NodeResources(requests) => closed += self.pools.filled(set, own, requests),
                Filter::NodePorts(_) | Filter::PodAntiAffinity(_) | Filter::TopologySpread(_) => {}
            }
        }
        let needed = if model.sets[set].is_per_node() { count(nodes) } else { 1 };
        if let ([only], 1) = (constraints, needed)
            && self.emptiest_domain_is_open(set, only, closed + count(nodes) - open)
        {
            return true;
        }
        closed += constraints.iter().map(|it| self.closed_by_skew(set, own, it)).sum::<usize>();
        closed + needed <= open
    }

    /// The most nodes that the pods in these tallies, all over one topology, can close.
    fn closed_by_rivals(&mut self, set: usize, own: usize, mut tallies: Vec<TallyId>) -> usize {
        let (model, scenario) = (self.model, self.scenario);
        let (nodes, topology) = (&model.sets[set].nodes, &model.tallies[tallies[0]].topology);
        let domains = topology.domains(nodes);
        let repels_itself = tallies.iter().any(|&tally| model.tallies[tally].counts(set));
        // What concerns only itself is left out of the question, so that others can share it.
        tallies.retain(|&tally| *model.tallies[tally].members != [set]);
        let is_counted = tallies.iter().any(|&tally| model.tallies[tally].counts(set));
        let rivalry = self.rivalries.entry((tallies, nodes)).or_insert_with_key(|(tallies, _)| {
            let mut rivals: Vec<_> =
                tallies.iter().flat_map(|&it| &*model.tallies[it].members).collect();
            rivals.sort_unstable();
            rivals.dedup();
            let (mut taken, mut reached) = (0, NodeSet::with_capacity(nodes.len()));
            for &rival in rivals.into_iter().filter(|&&rival| model.pods(rival, scenario) > 0) {
                let shared = and(topology.domains(&model.sets[rival].nodes), &domains);
                taken += model.pods(rival, scenario).min(count(&shared));
                reached.union_with(&shared);
            }
            Rivalry { taken, reached }
        });

        let as_rival = if is_counted { model.pods(set, scenario).min(count(&domains)) } else { 0 };
        let taken = rivalry.taken - as_rival;
        // A DaemonSet's pod never meets another of its own on its node.
        if !repels_itself || model.sets[set].is_per_node() && topology.is_per_node() {
            return nodes_in_largest(topology, nodes, &rivalry.reached, taken);
        }
        nodes_in_largest(topology, nodes, &domains, taken + own)
    }

    /// With one constraint, the emptiest domain always passes it. That is enough if every domain
    /// that counts has more nodes than the other filters can close.
    fn emptiest_domain_is_open(&self, set: usize, constraint: &Constraint, closed: usize) -> bool {
        let (nodes, tally) =
            (&self.model.sets[set].nodes, &self.model.tallies[constraint.matching]);
        let Some(counted) =
            tally.within.as_ref().filter(|_| constraint.domains >= constraint.min_domains)
        else {
            return false;
        };
        if tally.topology.is_per_node() {
            return closed == 0 && !counted.is_clear() && counted.is_subset(nodes);
        }
        let sizes = tally.topology.sizes(nodes, &tally.topology.domains(counted));
        sizes.last().is_some_and(|&smallest| smallest > closed)
    }

    /// A constraint closes the nodes that lack its label, and domains with more pods than its lead.
    fn closed_by_skew(&mut self, set: usize, own: usize, constraint: &Constraint) -> usize {
        let (model, scenario) = (self.model, self.scenario);
        let (nodes, tally) = (&model.sets[set].nodes, &model.tallies[constraint.matching]);
        let total = || tally.members.iter().map(|&member| model.pods(member, scenario)).sum();
        let mut pods = *self.totals.entry(constraint.matching).or_insert_with(total);
        if tally.counts(set) {
            pods = pods - model.pods(set, scenario) + own;
        }
        let domains = tally.topology.domains(nodes);
        let unlabelled =
            count(nodes) - nodes_in_largest(&tally.topology, nodes, &domains, usize::MAX);
        unlabelled
            + nodes_in_largest(&tally.topology, nodes, &domains, pods / (constraint.lead + 1))
    }

    /// The fewest of the set's nodes that meet its affinity once the other pods have settled.
    fn opened_by_targets(&mut self, set: usize, terms: &Terms) -> usize {
        let (model, scenario) = (self.model, self.scenario);
        let nodes = &model.sets[set].nodes;
        let domains = |node: usize| -> Option<Vec<usize>> {
            terms.targets.iter().map(|&tally| model.tallies[tally].topology.domain(node)).collect()
        };
        if terms.is_unseen {
            return nodes.ones().filter_map(domains).count();
        }
        let reach = self
            .reaches
            .entry((terms.targets.clone(), terms.selects_itself, nodes))
            .or_insert_with(|| {
                let mut sizes = HashMap::<_, usize>::new();
                nodes.ones().filter_map(domains).for_each(|it| *sizes.entry(it).or_default() += 1);
                let opened = |target: usize| {
                    let mut places: Vec<_> = model.sets[target].nodes.ones().map(domains).collect();
                    places.sort_unstable();
                    places.dedup();
                    let each = places
                        .iter()
                        .map(|it| it.as_ref().and_then(|it| sizes.get(it)).map_or(0, |n| *n));
                    // A DaemonSet is in all of its places, and so are pods that run. Any other set
                    // may be in just the worst.
                    let its = &model.sets[target];
                    let is_everywhere =
                        (its.is_per_node() || its.is_running()) && !terms.selects_itself;
                    (target, if is_everywhere { each.sum() } else { each.min().unwrap_or(0) })
                };
                let targets = model.tallies[terms.targets[0]].members.iter().copied();
                targets.filter(|&target| model.pods(target, scenario) > 0).map(opened).collect()
            });
        if terms.selects_itself {
            // Whichever matching pod comes first decides where all of its own may go.
            return reach.iter().map(|&(_, opened)| opened).min().unwrap_or(0);
        }
        let proven = reach.iter().filter(|&&(target, _)| self.fits[target]);
        proven.map(|&(_, opened)| opened).max().unwrap_or(0)
    }
}

/// How many of `nodes` the largest `number` of `domains` hold.
fn nodes_in_largest(
    topology: &Topology,
    nodes: &NodeSet,
    domains: &NodeSet,
    number: usize,
) -> usize {
    if topology.is_per_node() || number == 0 {
        return number.min(count(domains));
    }
    topology.sizes(nodes, domains).into_iter().take(number).sum()
}
