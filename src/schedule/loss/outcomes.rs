//! How many pods of each cohort stay Pending after a loss, at best and at worst.

use std::collections::{BTreeMap, HashSet};

use crate::schedule::simulator::{Interrupt, Observer, Simulation};
use crate::schedule::{Sets, Shortage};

/// The pods of a cohort that may get no node.
pub struct Stranded {
    /// From the first ending that strands some, with the `pending` of the worst that was found.
    pub shortage: Shortage,
    /// How many get none even at the best.
    pub at_least: usize,
}

pub struct Outcomes<'s> {
    /// The positions of the controllers that are to be judged.
    suspects: &'s [usize],
    /// By cohort.
    pub stranded: BTreeMap<usize, Stranded>,
    /// The cohorts whose pods all got a node in some ending.
    can_recover: HashSet<usize>,
}

impl<'s> Outcomes<'s> {
    pub fn new(suspects: &'s [usize]) -> Self {
        Self { suspects, stranded: BTreeMap::new(), can_recover: HashSet::new() }
    }
}

impl Observer for Outcomes<'_> {
    fn see_ending(&mut self, simulation: &mut Simulation<'_, '_>) -> Result<(), Interrupt> {
        for &at in self.suspects {
            let controller = &simulation.controllers[at];
            let (cohort, pending) = (controller.id, controller.pending());
            if let Some(known) = self.stranded.get_mut(&cohort) {
                known.at_least = known.at_least.min(pending);
                known.shortage.pending = known.shortage.pending.max(pending);
            } else if pending == 0 {
                self.can_recover.insert(cohort);
            } else {
                let shortage = simulation.shortage(at, &Sets::from([]));
                let at_least = if self.can_recover.contains(&cohort) { 0 } else { pending };
                self.stranded.insert(cohort, Stranded { shortage, at_least });
            }
        }
        Ok(())
    }
}
