//! What comes of applying workloads to a cluster that is in use: by a bound where that settles it,
//! and else by simulating controllers that stop pods as well as start them.

mod bound;
mod in_place;
mod missed_retry;
mod outcomes;
mod setup;
mod verdict;

pub use setup::Rollout;
pub use verdict::{Blocker, RolloutFailure, RolloutVerdict};

use std::collections::HashMap;

use super::filters::Reading;
use super::model::Model;
use super::simulator::{Budget, Controller, Simulation, search, try_usual_order};
use super::sizes::Sizes;
use super::state::State;
use crate::cluster::{Cluster, Cohort};
use outcomes::Outcomes;
use setup::{Owner, Setup};

/// Up to so many pod templates that may or may not have changed, every combination is simulated.
const MOST_UNCERTAIN_TEMPLATES: usize = 3;

/// One for each rollout. `cohorts` are all the pods of the cluster, the rollouts' own included.
pub fn judge_rollouts<'a>(
    cluster: &Cluster<'_>,
    rollouts: &[Rollout<'a>],
    cohorts: &'a [Cohort],
) -> Vec<RolloutVerdict> {
    let Setup { sets, owners, .. } = Setup::new(cluster, rollouts, cohorts);
    let model = Model::new(cluster, &sets, Sizes::new(cluster, &sets), Reading::Matches);
    let mut unproven = bound::unproven(&model, &owners[..rollouts.len()]);
    let mut verdicts = vec![RolloutVerdict::Finishes; rollouts.len()];
    if unproven.is_empty() {
        return verdicts;
    }

    let by_set: HashMap<_, _> = owners.iter().map(|owner| (owner.main_set(), owner)).collect();
    let (mut state, mut budget) = (model.state(), Budget::of_all_groups());
    let finishing = in_place::finishing(&model, &mut state, &owners, &unproven);
    unproven.retain(|id| !finishing.contains(id));
    for id in finishing.into_iter().filter(|&id| missed_retry::is_possible(&model, &owners, id)) {
        verdicts[id] = RolloutVerdict::Waits;
    }
    for group in model.groups(links(&model, &owners, &unproven)) {
        let members: Vec<_> = group.iter().filter_map(|set| by_set.get(set).copied()).collect();
        let mut judged: Vec<_> = members.iter().map(|owner| owner.id).collect();
        judged.retain(|id| unproven.binary_search(id).is_ok());
        if judged.is_empty() {
            continue;
        }
        let mut outcomes = Outcomes::new(&group, &judged);
        let mut loan = budget.lend_to_group(group.len());
        let saw_all_orders = simulate(&model, &mut state, &members, &mut loan, &mut outcomes);
        budget.reclaim(loan);

        for id in judged {
            verdicts[id] = match outcomes.failure(id) {
                Some(failure) => RolloutVerdict::Fails(failure),
                None if missed_retry::is_possible(&model, &owners, id) => RolloutVerdict::Waits,
                None if saw_all_orders => RolloutVerdict::Finishes,
                None => RolloutVerdict::Unknown,
            };
        }
    }
    verdicts
}

/// The pairs of sets that must be simulated together though no filter says so: those of one owner,
/// and old pods with the new ones that may need the room that they leave.
fn links(model: &Model<'_>, owners: &[Owner<'_>], unproven: &[usize]) -> Vec<(usize, usize)> {
    let mut links = Vec::new();
    for owner in owners {
        for &set in owner.new_sets.iter().chain(&owner.old_sets) {
            links.push((owner.main_set(), set));
        }
    }
    // Many sets have the same nodes, and each node needs just one of them to stand for all.
    let (mut pools, mut needed_by) = (HashMap::new(), HashMap::new());
    let new_sets = unproven.iter().flat_map(|&id| &owners[id].new_sets);
    for &new in new_sets.filter(|&&new| model.may_find_node_full(new)) {
        let nodes = &model.sets[new].nodes;
        let first = *pools.entry(nodes).or_insert(new);
        links.push((new, first));
        if first == new {
            links.extend(nodes.ones().map(|node| (new, *needed_by.entry(node).or_insert(new))));
        }
    }
    for &old in owners.iter().flat_map(|owner| &owner.old_sets) {
        let needing = model.sets[old].bound.iter().filter_map(|node| needed_by.get(node));
        links.extend(needing.map(|&new| (new, old)));
    }
    links
}

/// Simulates the owners of one group. Returns whether it saw all orders.
fn simulate<'m>(
    model: &'m Model<'m>,
    state: &mut State<'m>,
    owners: &[&Owner<'m>],
    budget: &mut Budget,
    outcomes: &mut Outcomes<'_>,
) -> bool {
    if owners.iter().any(|owner| owner.has_unlisted_pods) {
        return false;
    }
    // A snapshot does not show all of a pod template, so one that looks the same may not be.
    let uncertain = owners.iter().filter(|owner| owner.may_be_unchanged).count();
    let mut saw_all_orders = uncertain <= MOST_UNCERTAIN_TEMPLATES;
    let combinations = combinations(uncertain);
    for (done, unchanged) in combinations.iter().enumerate() {
        let controllers = controllers(owners, unchanged);
        let mut suspects = Vec::from_iter(0..controllers.len());
        suspects.retain(|&at| outcomes.is_judged(controllers[at].id));
        // The nodes of a DaemonSet do not bear on each other, so alone it has just one ending.
        let has_one_ending =
            owners.len() == 1 && controllers.iter().all(|it| it.only_node.is_some());

        outcomes.have_all_templates_changed = !unchanged.contains(&true);
        let loan = budget.lend_to_one_of(combinations.len() - done);
        let mut simulation = Simulation::new(model, state, controllers, loan);
        let result = if has_one_ending {
            try_usual_order(&mut simulation, outcomes)
        } else {
            search(&mut simulation, &suspects, outcomes)
        };
        saw_all_orders &= result.is_ok();
        budget.reclaim(simulation.budget);
    }
    saw_all_orders
}

/// Each combination says, for each of so many uncertain templates, whether it is unchanged.
fn combinations(uncertain: usize) -> Vec<Vec<bool>> {
    if uncertain > MOST_UNCERTAIN_TEMPLATES {
        return vec![vec![false; uncertain], vec![true; uncertain]];
    }
    let mut combinations = Vec::new();
    for bits in 0..1_usize << uncertain {
        combinations.push((0..uncertain).map(|bit| (bits >> bit) & 1 == 1).collect());
    }
    combinations
}

/// `unchanged` has an entry for each owner whose template may be unchanged.
fn controllers<'m>(owners: &[&Owner<'m>], unchanged: &[bool]) -> Vec<Controller<'m>> {
    let mut unchanged = unchanged.iter();
    let mut controllers = Vec::new();
    for owner in owners {
        if owner.may_be_unchanged && unchanged.next() == Some(&true) {
            controllers.extend(owner.controllers.iter().map(Controller::with_unchanged_template));
        } else {
            controllers.extend_from_slice(&owner.controllers);
        }
    }
    controllers
}
