//! Whether a set that has just been installed has room to begin an update.

use std::collections::BTreeSet;

use crate::cluster::{NodeSet, count};
use crate::schedule::filters::{Filter, Revisions};
use crate::schedule::model::Model;
use crate::schedule::simulator::{Action, Interrupt, Move, Simulation};
use crate::schedule::state::State;

/// Starts the pods that an update needs beside the controller's others. Returns whether all of them
/// got a node. The caller takes the moves back.
pub fn start_surge_pods(
    simulation: &mut Simulation<'_, '_>,
    controller: usize,
) -> Result<bool, Interrupt> {
    let (model, set) = (simulation.model, simulation.controllers[controller].set);
    let eligible = &model.sets[set].nodes;
    let old_nodes = simulation.state.nodes_of(set).to_vec();
    // A filter that sees only other revisions is asked once, before new pods join the old ones.
    let (asked_once, asked_each_time): (Vec<_>, Vec<_>) =
        model.filters(set, true).partition(|filter| filter.revisions() == Revisions::Others);
    let clear_of_old_pods = passing(&asked_once, eligible, simulation.state);

    for extra in 0..model.surge(set) {
        simulation.budget.spend(count(eligible))?;
        let open = passing(&asked_each_time, &clear_of_old_pods, simulation.state);
        if open.is_clear() || !can_spread_new_revision(model, set, &old_nodes, &open) {
            return Ok(false);
        }
        let action = Action::Start { ordinal: old_nodes.len() + extra };
        simulation.make(Move { controller, action, node: open.minimum() });
    }
    Ok(true)
}

fn passing(filters: &[&Filter], nodes: &NodeSet, state: &State<'_>) -> NodeSet {
    let mut open = nodes.clone();
    for node in nodes.ones() {
        if !filters.iter().all(|filter| filter.admits(state, node)) {
            open.remove(node);
        }
    }
    open
}

/// A constraint on the new revision alone sends its last pod to the domain of the last old pod, or
/// to one that no pod uses. So either an unused domain must be open, or all of the used ones.
fn can_spread_new_revision(
    model: &Model<'_>,
    set: usize,
    old_nodes: &[usize],
    open: &NodeSet,
) -> bool {
    for filter in &model.filters[set] {
        let Filter::TopologySpread(constraint) = filter else { continue };
        if constraint.revisions != Revisions::Same {
            continue;
        }
        let topology = &model.tallies[constraint.matching].topology;
        let open = topology.domains(open);
        let used: BTreeSet<_> =
            old_nodes.iter().filter_map(|&node| topology.domain(node)).collect();
        let is_unused_open = open.ones().any(|domain| !used.contains(&domain));
        if !is_unused_open && !used.iter().all(|&domain| open.contains(domain)) {
            return false;
        }
    }
    true
}
