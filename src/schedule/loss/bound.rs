//! Proves that a cohort recovers from a loss: its last pod is sure of a node wherever the others go.

use crate::cluster::{NodeSet, minus};
use crate::schedule::bounds::{MOST_MOVERS, Mover, Room};
use crate::schedule::filters::Filter;
use crate::schedule::model::Model;
use crate::schedule::simulator::Controller;
use crate::schedule::state::State;

/// The positions of the controllers that are not proven to replace all of their pods.
pub fn unproven(
    model: &Model<'_>,
    state: &State<'_>,
    controllers: &[Controller<'_>],
    lost: &NodeSet,
) -> Vec<usize> {
    let mut unproven = Vec::from_iter(0..controllers.len());
    if controllers.len() > MOST_MOVERS {
        return unproven;
    }
    let mut movers = Vec::from_iter(
        controllers.iter().map(|it| Mover { sets: vec![it.set], pods: it.replicas }),
    );
    unproven.retain(|&at| {
        movers[at].pods -= 1;
        let is_sure = is_sure_of_node(
            &Room { model, state, set: controllers[at].set, movers: &movers },
            lost,
        );
        movers[at].pods += 1;
        !is_sure
    });
    unproven
}

fn is_sure_of_node(room: &Room<'_>, lost: &NodeSet) -> bool {
    let &Room { model, state, set, movers } = room;
    let nodes = minus(model.sets[set].nodes.clone(), lost);
    // Where no other pod that its constraints count is on the move, they will say what they say now.
    let is_settled = |filter: &Filter| {
        let tally = &model.tallies[filter.tallies()[0]];
        filter.tells_all_closed(&model.tallies, &nodes)
            && movers.iter().all(|it| it.pods == 0 || !tally.counts(it.sets[0]))
    };
    if model
        .filters(set, false)
        .filter(|it| matches!(it, Filter::TopologySpread(_)))
        .all(is_settled)
    {
        return room.is_sure_but_for_spread(&minus(model.candidates(state, set), lost));
    }
    room.is_sure_among(&nodes)
}
