//! Proves that a set cannot fit: more pods must be kept apart than there are domains for them, or
//! they request more than their nodes have.

use std::collections::HashMap;
use std::sync::Arc;

use super::resources::Pools;
use crate::cluster::{NodeSet, count};
use crate::finding::plural;
use crate::schedule::filters::{Filter, Revisions};
use crate::schedule::model::{Model, Scenario};
use crate::schedule::tally::TallyId;
use crate::schedule::{Cause, Sets, Shortage};

pub struct Overflow<'m> {
    model: &'m Model<'m>,
    scenario: Scenario,
    pools: Pools<'m>,
    /// Cached: all members of a scale group compete with the same sets for the same nodes.
    confined: HashMap<(TallyId, &'m NodeSet), usize>,
}

impl<'m> Overflow<'m> {
    pub fn new(model: &'m Model<'m>, scenario: Scenario) -> Self {
        Self { model, scenario, pools: Pools::new(model), confined: HashMap::new() }
    }

    pub fn shortage(&mut self, set: usize, group: &Sets) -> Option<Shortage> {
        let filters = self.model.filters(set, self.scenario == Scenario::Update);
        filters.filter_map(|filter| self.by(filter, set, group)).min_by_key(|it| it.running)
    }

    fn by(&mut self, filter: &'m Filter, set: usize, group: &Sets) -> Option<Shortage> {
        let (model, scenario) = (self.model, self.scenario);
        if let Filter::NodeResources(requests) = filter {
            let (why, running) = self.pools.overfull(set, requests)?;
            let (pending, rivals) =
                (model.pods(set, scenario) - running, vec![Arc::clone(&requests.rivals)]);
            return Some(Shortage {
                is_in_usual_order: true,
                cause: Cause::Resources,
                why,
                running,
                pending,
                rivals,
                group: Arc::clone(group),
            });
        }
        // Pods that avoid only other revisions may share a node, so they cannot be counted against nodes.
        let id = filter.must_be_empty().filter(|_| filter.revisions() != Revisions::Others)?;
        let (tally, nodes) = (&model.tallies[id], &model.sets[set].nodes);
        if !tally.counts(set) || !tally.topology.covers(nodes) {
            return None;
        }
        let domains = tally.topology.domains(nodes);
        let confined = *self.confined.entry((id, nodes)).or_insert_with(|| {
            // Two sets that are both in the tally, and both need it to be 0, exclude each other.
            let is_mutual = |&&rival: &&usize| {
                model.filters(rival, false).any(|own| own.must_be_empty() == Some(id))
            };
            let must_take = |&rival: &usize| {
                let its = &model.sets[rival].nodes;
                if model.sets[rival].is_per_node() {
                    return its
                        .ones()
                        .filter(|&at| {
                            tally.topology.domain(at).is_some_and(|it| domains.contains(it))
                        })
                        .count();
                }
                let is_confined =
                    tally.topology.covers(its) && tally.topology.domains(its).is_subset(&domains);
                if is_confined { model.pods(rival, scenario) } else { 0 }
            };
            tally.members.iter().filter(is_mutual).map(must_take).sum()
        });

        let (own, room) = (model.pods(set, scenario), count(&domains));
        let surge = if scenario == Scenario::Update { model.surge(set) } else { 0 };
        if confined + surge <= room {
            return None;
        }
        let rule = match filter {
            Filter::NodePorts(port) => &port.name,
            _ => "required anti-affinity",
        };
        let places =
            plural(room, if tally.topology.is_per_node() { "node" } else { &tally.topology.key });
        let is_own_doing = own + surge > room;
        let whom = if is_own_doing {
            "apart".to_owned()
        } else {
            format!("from those of {}", model.others(set, &tally.members)?)
        };
        let running = match scenario {
            Scenario::Install => own.min(room),
            Scenario::Update => room.saturating_sub(confined - own),
        };
        Some(Shortage {
            is_in_usual_order: true,
            cause: if is_own_doing { Cause::Apart } else { filter.cause(&model.tallies) },
            why: format!("{rule} keeps its {} {whom}, on only {places}", plural(own, "pod")),
            running,
            pending: confined.saturating_sub(room).min(own),
            rivals: vec![Arc::clone(&tally.members)],
            group: Arc::clone(group),
        })
    }
}
