//! Proves that a cohort recovers from a loss: more nodes are open to it than the moving pods could close.
//!
//! A pod that it must be apart from closes one node. To fill a node takes a share of all that the
//! moving pods request of one resource, and with three resources those shares add up to 3 at most.

use crate::cluster::NodeSet;
use crate::schedule::bounds::PARTS;
use crate::schedule::capacity::Amount;
use crate::schedule::filters::Filter;
use crate::schedule::model::Model;
use crate::schedule::simulator::Controller;
use crate::schedule::state::State;

/// With more pods to move, the bound would have to look at most nodes for each.
const MOST_MOVING_PODS: usize = 500;

/// The positions of the controllers that are not proven to replace all of their pods.
pub fn unproven(
    model: &Model<'_>,
    state: &State<'_>,
    controllers: &[Controller<'_>],
    lost: &NodeSet,
) -> Vec<usize> {
    let mut unproven = Vec::from_iter(0..controllers.len());
    if controllers.iter().map(|it| it.replicas).sum::<usize>() > MOST_MOVING_PODS {
        return unproven;
    }
    let mut moving = vec![0; model.sizes.resources.len()];
    for controller in controllers {
        for &(column, amount) in model.sizes.held_by(controller.set) {
            moving[column] += amount * controller.replicas as Amount;
        }
    }
    let bound = Bound { model, state, controllers, lost, moving };
    unproven.retain(|&at| !bound.is_sure_of_nodes(controllers[at].set));
    unproven
}

struct Bound<'b> {
    model: &'b Model<'b>,
    state: &'b State<'b>,
    controllers: &'b [Controller<'b>],
    lost: &'b NodeSet,
    /// For each resource, what all of the moving pods request.
    moving: Vec<Amount>,
}

impl Bound<'_> {
    fn is_sure_of_nodes(&self, set: usize) -> bool {
        let Some(rivals) = self.repelling_pods(set) else { return false };
        let beyond_reach = PARTS * self.model.sizes.held_by(set).len() as Amount + 1;
        let mut shares_to_find = beyond_reach * (rivals as Amount + 1);
        for node in self.model.sets[set].nodes.difference(self.lost) {
            if self.model.admits(self.state, set, node) {
                shares_to_find -= self.share_to_fill(set, node).unwrap_or(beyond_reach);
                if shares_to_find <= 0 {
                    return true;
                }
            }
        }
        false
    }

    /// How many moving pods can each close one node to the set. `None` if one of its filters can
    /// close nodes in another way, which this bound cannot count.
    fn repelling_pods(&self, set: usize) -> Option<usize> {
        let mut pods = 0;
        for filter in self.model.filters(set, false) {
            if let Filter::NodeResources(_) = filter {
                continue;
            }
            let tally = &self.model.tallies[filter.excluded()?];
            if !tally.topology.is_per_node() {
                return None;
            }
            let rivals = self.controllers.iter().filter(|it| tally.counts(it.set));
            pods += rivals.map(|it| it.replicas).sum::<usize>();
        }
        Some(pods)
    }

    /// The least share of a moving resource that shuts the set out of the node. `None` if none does.
    fn share_to_fill(&self, set: usize, node: usize) -> Option<Amount> {
        let mut least = None;
        for &(column, amount) in self.model.sizes.held_by(set) {
            let needed = self.state.free(node)[column] - amount + 1;
            if needed <= self.moving[column] {
                let share = needed * PARTS / self.moving[column];
                least = Some(share.min(least.unwrap_or(share)));
            }
        }
        least
    }
}
