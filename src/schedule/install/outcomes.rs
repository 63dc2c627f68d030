//! Which sets failed in the endings of an install, and the verdicts that follow from that.

use std::collections::BTreeSet;

use super::surge::start_surge_pods;
use crate::schedule::model::Scenario;
use crate::schedule::refusal::Refusal;
use crate::schedule::simulator::{Interrupt, Observer, Simulation};
use crate::schedule::{Doubt, Sets, Shortage, Verdict};

pub struct Outcomes<'g> {
    scenario: Scenario,
    group: &'g Sets,
    suspects: Vec<Suspect>,
    /// For each ending, the controllers that failed in it, ascending.
    failures: BTreeSet<Vec<usize>>,
}

/// The controller of a set that is to be judged.
struct Suspect {
    controller: usize,
    /// From the most telling of the endings in which it failed.
    shortage: Option<Shortage>,
    fails_in_usual_order: bool,
}

impl<'g> Outcomes<'g> {
    pub fn new(scenario: Scenario, group: &'g Sets, suspects: &[usize]) -> Self {
        let suspects = suspects.iter().map(|&controller| Suspect {
            controller,
            shortage: None,
            fails_in_usual_order: false,
        });
        Self { scenario, group, suspects: suspects.collect(), failures: BTreeSet::new() }
    }

    /// One for each suspect.
    pub fn verdicts(self, saw_all_orders: bool) -> Vec<Verdict> {
        let to_blame = if saw_all_orders { self.failed_in_best_endings() } else { BTreeSet::new() };
        let mut verdicts = Vec::new();
        for Suspect { controller, shortage, fails_in_usual_order } in self.suspects {
            let shortage =
                shortage.map(|it| Shortage { is_in_usual_order: fails_in_usual_order, ..it });
            verdicts.push(match shortage {
                Some(shortage) if to_blame.contains(&controller) => Verdict::Never(shortage.into()),
                Some(shortage) => Verdict::Depends(shortage.into()),
                None if saw_all_orders => Verdict::Fits,
                None => Verdict::Unknown(Doubt::TooManyOrders),
            });
        }
        verdicts
    }

    /// The controllers that fail in an ending which no other ending betters. If A and B need the
    /// same node, the endings fail {A} or {B}, and both are to blame. If they fail {A} or {A, B}, B
    /// is only unlucky. And if one ending fails nobody, it betters all the others.
    fn failed_in_best_endings(&self) -> BTreeSet<usize> {
        let mut by_size: Vec<_> = self.failures.iter().collect();
        by_size.sort_by_key(|failed| failed.len());
        let mut best: Vec<&Vec<usize>> = Vec::new();
        for failed in by_size {
            if !best.iter().any(|fewer| is_subset(fewer, failed)) {
                best.push(failed);
            }
        }
        best.into_iter().flatten().copied().collect()
    }

    /// Whether no further ending could change a verdict: each set has failed, and all can succeed.
    fn is_decided(&self) -> bool {
        self.failures.first().is_some_and(Vec::is_empty)
            && self.suspects.iter().all(|suspect| suspect.shortage.is_some())
    }
}

impl Observer for Outcomes<'_> {
    fn see_ending(&mut self, simulation: &mut Simulation<'_, '_>) -> Result<(), Interrupt> {
        let mut failed = Vec::new();
        for suspect in &mut self.suspects {
            simulation.budget.spend(1)?;
            let controller = &simulation.controllers[suspect.controller];
            let (set, running, pending) =
                (controller.set, controller.ready(), controller.pending());
            // A search begins with the usual order.
            suspect.fails_in_usual_order |= self.failures.is_empty() && pending > 0;
            let moves_before = simulation.moves_made();
            let has_failed = pending > 0
                || self.scenario == Scenario::Update
                    && !start_surge_pods(simulation, suspect.controller)?;
            if has_failed {
                failed.push(suspect.controller);
                if suspect.would_learn_from(running, self.scenario) {
                    let shortage = refusal_of_next_pod(simulation, self.group, set, pending);
                    suspect.shortage = Some(Shortage { running, ..shortage });
                }
            }
            simulation.undo_to(moves_before);
        }
        self.failures.insert(failed);
        if self.is_decided() { Err(Interrupt::Decided) } else { Ok(()) }
    }
}

impl Suspect {
    /// Whether a failure with so many running pods tells more than the known one. An install is told
    /// by its best ending, and an update by the fewest pods that leave no room.
    fn would_learn_from(&self, running: usize, scenario: Scenario) -> bool {
        let Some(known) = &self.shortage else { return true };
        match scenario {
            Scenario::Install => running > known.running,
            Scenario::Update => running < known.running,
        }
    }
}

fn is_subset(some: &[usize], ascending: &[usize]) -> bool {
    some.iter().all(|one| ascending.binary_search(one).is_ok())
}

/// The scheduler's account of the set's next pod. If none is pending, that is a pod of an update.
fn refusal_of_next_pod(
    simulation: &Simulation<'_, '_>,
    group: &Sets,
    set: usize,
    pending: usize,
) -> Shortage {
    let (model, state) = (simulation.model, &*simulation.state);
    let (running, is_successor) = (state.nodes_of(set).len(), pending == 0);
    let mut tried = model.sets[set].nodes.clone();
    if !is_successor && model.sets[set].is_per_node() {
        state.nodes_of(set).iter().for_each(|&node| tried.remove(node));
    }
    Refusal { model, state, group, set, is_successor, running, pending }.among(tried)
}
