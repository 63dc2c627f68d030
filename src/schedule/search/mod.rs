//! Plays out the orders in which a group's pods could be scheduled.
//!
//! A game goes on until no waiting pod passes the filters anywhere, since the scheduler tries a
//! Pending pod again whenever the cluster changes. Likely games come first, then all games. Work
//! is counted in steps and never in time, so that the same inputs give the same verdict.

mod ending;
mod exhaustive;
mod game;
mod likely;

pub use ending::Endings;
pub use game::OutOfSteps;
pub use likely::scramble;

use super::Sets;
use super::model::{Model, Scenario};
use super::state::State;
use game::Game;

/// Searches one group, and leaves `state` as it was. `open` are the sets that bounds have not
/// settled. Returns the steps that are left, too.
pub fn search<'m>(
    model: &'m Model<'m>,
    state: &mut State<'m>,
    scenario: Scenario,
    (group, open): (&Sets, &[usize]),
    steps: usize,
) -> (Endings, usize) {
    let mut game = Game::new(model, state, scenario, group, steps);
    let mut endings = Endings::new(open);
    likely::play(&mut game, &mut endings);
    if !endings.is_decided() {
        exhaustive::play(&mut game, &mut endings);
    }
    (endings, game.steps)
}
