//! The games that most often show trouble, or show that there need be none.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::ending::Endings;
use super::game::{Game, OutOfSteps};
use crate::cluster::count;

/// Like the scheduler on a large cluster, a pod chooses among the first nodes that pass.
const CANDIDATES: usize = 16;
/// How many sets get games that are played against them.
const VICTIMS: usize = 16;
const RANDOM_GAMES: u64 = 24;

/// How a pod chooses among the nodes that pass.
#[derive(Clone, Copy)]
enum Choice {
    /// The one with the least load, as the scheduler tends to.
    Emptiest,
    Fullest,
    /// One that this set could still use.
    InTheWayOf(usize),
    /// One that this set cannot use, and so cannot follow to.
    OutOfReachOf(usize),
    Random(u64),
}

pub fn play(game: &mut Game<'_, '_>, endings: &mut Endings) {
    let sets = game.model.sets;
    let as_written = game.group.to_vec();
    let mut choosiest_first = as_written.clone();
    choosiest_first.sort_by_key(|&set| count(&sets[set].nodes));
    let size = |&set: &usize| {
        Reverse(sets[set].workload.admission.requests.iter().map(|(_, it)| it).collect::<Vec<_>>())
    };
    let mut largest_first = as_written.clone();
    largest_first.sort_by_cached_key(size);

    let usual = [
        (as_written.clone(), Choice::Emptiest),
        (choosiest_first, Choice::Fullest),
        (largest_first, Choice::Emptiest),
    ];
    let mut victims: Vec<_> = endings.open().collect();
    victims.sort_by_cached_key(size);
    let hostile = victims.into_iter().take(VICTIMS).flat_map(|victim| {
        let mut order = as_written.clone();
        order.sort_by_key(|&set| set == victim);
        [(order.clone(), Choice::InTheWayOf(victim)), (order, Choice::OutOfReachOf(victim))]
    });
    let random = (0..RANDOM_GAMES).map(|seed| {
        let mut order = as_written.clone();
        order.sort_by_key(|&set| scramble(seed, set));
        (order, Choice::Random(seed))
    });

    for (order, choice) in usual.into_iter().chain(hostile).chain(random) {
        let played = finish(game, order, choice).and_then(|()| endings.record(game));
        game.rewind(0);
        if played.is_err() || endings.is_decided() {
            return;
        }
    }
}

/// Places the sets in this order, and then what has come to fit, until nothing does.
fn finish(
    game: &mut Game<'_, '_>,
    mut order: Vec<usize>,
    choice: Choice,
) -> Result<(), OutOfSteps> {
    let mut pods_on = HashMap::new();
    loop {
        let before = game.depth();
        for &set in &order {
            game.spend(1)?;
            while game.waiting(set) > 0
                && let Some(node) = choose(game, set, choice, &pods_on)?
            {
                game.bind(set, node);
                *pods_on.entry(node).or_default() += 1;
            }
        }
        order.retain(|&set| game.waiting(set) > 0);
        if order.is_empty() || game.depth() == before {
            return Ok(());
        }
        // A chain of affinities may be written with its last link first.
        order.reverse();
    }
}

fn choose(
    game: &mut Game<'_, '_>,
    set: usize,
    choice: Choice,
    pods_on: &HashMap<usize, u64>,
) -> Result<Option<usize>, OutOfSteps> {
    let (sets, nodes) = (game.model.sets, &game.model.sets[set].nodes);
    // Each pod starts where an earlier one left off, or filling n nodes would take n² steps.
    let start = game.last_node().map_or(0, |node| node + 1);
    let later = (start..nodes.len()).chain(0..start).filter(|&node| nodes.contains(node));
    let mut best = None;
    let mut candidates = 0;
    for node in later {
        if !game.admits(set, node)? {
            continue;
        }
        let load = game.state.load(node) + pods_on.get(&node).copied().unwrap_or(0);
        let rank = match choice {
            Choice::Emptiest => (false, load),
            Choice::Fullest => (false, u64::MAX - load),
            Choice::InTheWayOf(it) => {
                (!(sets[it].nodes.contains(node) && game.admits(it, node)?), load)
            }
            Choice::OutOfReachOf(it) => (sets[it].nodes.contains(node), u64::MAX - load),
            Choice::Random(seed) => (false, scramble(scramble(seed, game.depth()), node)),
        };
        if best.is_none_or(|(least, _)| rank < least) {
            best = Some((rank, node));
        }
        candidates += 1;
        if candidates == CANDIDATES {
            break;
        }
    }
    Ok(best.map(|(_, node)| node))
}

/// SplitMix64, spelled out: with another hash, other games could give another verdict.
pub fn scramble(seed: u64, value: usize) -> u64 {
    let mut bits =
        seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(value as u64).wrapping_add(1);
    for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)] {
        bits = (bits ^ (bits >> shift)).wrapping_mul(factor);
    }
    bits
}
