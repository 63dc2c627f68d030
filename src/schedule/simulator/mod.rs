//! Runs some controllers against the scheduler's filters, in every order that it has steps for.
//!
//! In an install, controllers only start pods. In a rollout, they stop pods too. In a loss, they
//! replace pods while some nodes are gone. Each of those questions sets up a [`Simulation`], and
//! passes an [`Observer`] to [`search`].
//!
//! An order reaches its *ending* when no controller can do more, since the scheduler tries a
//! Pending pod again whenever the cluster changes.

mod budget;
mod controller;
mod exhaustive;
mod hash;
mod likely;
mod position;
mod simulation;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Interrupt};
pub use controller::{Action, Controller, InstalledPod, PodStatus};
pub use hash::scramble;
pub use likely::{CANDIDATES, try_usual_order};
pub use simulation::{Move, Observer, Simulation};

/// Shows the observer the endings of likely orders, and then those of all orders. `Ok` means that it
/// has seen every ending. Either way, the simulation is left as it was.
///
/// `suspects` are the positions of the controllers that may fail. Some orders are made to hurt them.
pub fn search(
    simulation: &mut Simulation<'_, '_>,
    suspects: &[usize],
    observer: &mut impl Observer,
) -> Result<(), Interrupt> {
    try_usual_order(simulation, observer)?;
    try_other_orders(simulation, suspects, observer)
}

/// What is left of a [`search`] after [`try_usual_order`].
pub fn try_other_orders(
    simulation: &mut Simulation<'_, '_>,
    suspects: &[usize],
    observer: &mut impl Observer,
) -> Result<(), Interrupt> {
    likely::try_unusual_orders(simulation, suspects, observer)?;
    exhaustive::try_all_orders(simulation, observer)
}
