//! How much work a search may do.
//!
//! Work is counted in steps and never in time, so that the same inputs give the same verdict. A step
//! is one node tried for one pod.

/// The most steps that one group may take beyond its sets' shares.
const STEPS_OF_A_GROUP: usize = 400_000;
/// The same for all groups together.
const STEPS_OF_ALL_GROUPS: usize = 4_000_000;
/// Every set brings its share, so that a large stream is judged too, in linear time.
const STEPS_OF_A_SET: usize = 200;
/// The most that one loss may take after its first order.
const STEPS_OF_A_LOSS: usize = 200_000;
/// The same for all losses together, if a drill loses each node in turn.
const STEPS_OF_ALL_LOSSES: usize = 40_000_000;

/// Why a search stopped before it had seen every ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    OutOfSteps,
    /// There are too many pods to try all orders.
    TooManyPods,
    /// The observer has seen enough.
    Decided,
}

pub struct Budget {
    left: usize,
    /// How many of its steps came from another budget, and so may go back there.
    borrowed: usize,
}

impl Budget {
    pub fn new(steps: usize) -> Self {
        Self { left: steps, borrowed: 0 }
    }

    pub fn unlimited() -> Self {
        Self::new(usize::MAX)
    }

    /// What the groups of one model borrow from.
    pub fn of_all_groups() -> Self {
        Self::new(STEPS_OF_ALL_GROUPS)
    }

    /// Losses do not borrow, so that the answer on one does not depend on which came before it.
    pub fn of_a_loss(nodes_in_cluster: usize) -> Self {
        Self::new(STEPS_OF_A_LOSS.min(STEPS_OF_ALL_LOSSES / nodes_in_cluster))
    }

    pub fn lend_to_group(&mut self, sets: usize) -> Self {
        let mut loan = self.lend(self.left.min(STEPS_OF_A_GROUP));
        loan.left += STEPS_OF_A_SET * sets;
        loan
    }

    /// An equal share for one of so many searches.
    pub fn lend_to_one_of(&mut self, searches: usize) -> Self {
        self.lend(self.left / searches)
    }

    fn lend(&mut self, steps: usize) -> Self {
        self.left -= steps;
        Self { left: steps, borrowed: steps }
    }

    /// Takes back the part of a loan that was not spent.
    pub fn reclaim(&mut self, loan: Self) {
        self.left += loan.left.min(loan.borrowed);
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Interrupt> {
        if steps > self.left {
            self.left = 0;
            return Err(Interrupt::OutOfSteps);
        }
        self.left -= steps;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_spends_its_sets_shares_before_what_it_borrowed() {
        for (case, spent, cost_to_others) in [
            ("nothing", 0, 0),
            ("its shares", 2 * STEPS_OF_A_SET, 0),
            ("one step more", 2 * STEPS_OF_A_SET + 1, 1),
            ("more than it has", usize::MAX, STEPS_OF_A_GROUP),
        ] {
            let mut all = Budget::of_all_groups();
            let mut loan = all.lend_to_group(2);
            assert_eq!(loan.spend(spent).is_ok(), spent != usize::MAX, "{case}");
            all.reclaim(loan);
            assert_eq!(all.left, STEPS_OF_ALL_GROUPS - cost_to_others, "{case}");
        }
    }
}
