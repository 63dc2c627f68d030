//! Plays every game, but only one of those that differ just in the names of like nodes.
//!
//! Two nodes are alike if no filter of the group can tell them apart. A position is then known by
//! what each node holds, whatever the order of the moves and whichever of two like nodes it is.

use std::collections::{BTreeSet, HashSet};

use super::ending::Endings;
use super::game::{Game, OutOfSteps};
use super::likely::scramble;
use crate::cluster::NodeSet;
use crate::schedule::filters::Filter;

/// Each move is a level of recursion.
const MOST_PODS: usize = 256;

pub fn play(game: &mut Game<'_, '_>, endings: &mut Endings) {
    if game.group.iter().map(|&set| game.waiting(set)).sum::<usize>() > MOST_PODS {
        return;
    }
    let played = likenesses(game)
        .and_then(|nodes| Walk { nodes, seen: HashSet::new() }.from(0, game, endings));
    game.rewind(0);
    endings.is_complete = played.is_ok() && !endings.is_decided();
}

struct Walk {
    /// For each node, a hash of what it is like and of what it holds.
    nodes: Vec<u64>,
    /// The hashes of the positions that have been played out.
    seen: HashSet<u64>,
}

impl Walk {
    fn from(
        &mut self,
        position: u64,
        game: &mut Game<'_, '_>,
        endings: &mut Endings,
    ) -> Result<(), OutOfSteps> {
        let (model, group, depth) = (game.model, game.group, game.depth());
        let mut is_over = true;
        for &set in group.iter() {
            if game.waiting(set) == 0 {
                continue;
            }
            for node in model.sets[set].nodes.ones() {
                if !game.admits(set, node)? {
                    continue;
                }
                is_over = false;
                // Sums do not depend on order, so neither do the hashes of nodes and positions.
                let before = self.nodes[node];
                let after = before.wrapping_add(scramble(1, set));
                let next =
                    position.wrapping_sub(scramble(before, 0)).wrapping_add(scramble(after, 0));
                if self.seen.insert(next) {
                    self.nodes[node] = after;
                    game.bind(set, node);
                    self.from(next, game, endings)?;
                    game.rewind(depth);
                    self.nodes[node] = before;
                }
                if endings.is_decided() {
                    return Ok(());
                }
            }
        }
        if is_over { endings.record(game) } else { Ok(()) }
    }
}

/// For each node, a hash of all that the group's filters can see of it.
fn likenesses(game: &mut Game<'_, '_>) -> Result<Vec<u64>, OutOfSteps> {
    let (model, group) = (game.model, game.group);
    let mut used = NodeSet::new();
    group.iter().for_each(|&set| used.union_with(&model.sets[set].nodes));
    let filters = group.iter().flat_map(|&set| &model.filters[set]);
    let tallies: BTreeSet<_> = filters.flat_map(Filter::tallies).copied().collect();

    let mut hashes = vec![0; used.len()];
    for node in used.ones() {
        game.spend(group.len() + tallies.len())?;
        let eligible = group.iter().map(|&set| model.sets[set].nodes.contains(node).into());
        let counted = tallies.iter().flat_map(|&id| {
            let tally = &model.tallies[id];
            let domain = tally.topology.domain(node).filter(|_| !tally.topology.is_per_node());
            let running = game.state.around(id, node).unwrap_or(0);
            [domain.map_or(0, |domain| domain + 1), tally.counts_in(node).is_some().into(), running]
        });
        let free = game.state.free(node).iter().flat_map(|&it| [it as usize, (it >> 64) as usize]);
        hashes[node] = eligible.chain(counted).chain(free).fold(2, scramble);
    }
    Ok(hashes)
}
