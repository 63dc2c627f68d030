//! The worst ending of each rollout in a group, and whether it has a good one too.

use std::collections::HashMap;
use std::sync::Arc;

use super::verdict::{Blocker, RolloutFailure};
use crate::schedule::simulator::{Controller, Interrupt, Observer, PodStatus, Simulation};
use crate::schedule::{Sets, Shortage};

pub struct Outcomes<'g> {
    group: &'g Sets,
    /// By the id of each owner that is to be judged.
    of_owners: HashMap<usize, Outcome>,
    /// What the current simulation assumes.
    pub have_all_templates_changed: bool,
}

#[derive(Default)]
struct Outcome {
    worst: Option<RolloutFailure>,
    /// Whether it finished in some order in which all pod templates had changed.
    can_finish: bool,
}

impl<'g> Outcomes<'g> {
    pub fn new(group: &'g Sets, judged: &[usize]) -> Self {
        let of_owners = judged.iter().map(|&id| (id, Outcome::default())).collect();
        Self { group, of_owners, have_all_templates_changed: true }
    }

    pub fn is_judged(&self, id: usize) -> bool {
        self.of_owners.contains_key(&id)
    }

    pub fn failure(&self, id: usize) -> Option<RolloutFailure> {
        let outcome = self.of_owners.get(&id)?;
        Some(RolloutFailure { is_certain: !outcome.can_finish, ..outcome.worst.clone()? })
    }

    /// `own` are the controllers of one owner. They begin at the position `first`.
    fn see_owner(&mut self, simulation: &Simulation<'_, '_>, own: &[Controller<'_>], first: usize) {
        let Some(outcome) = self.of_owners.get_mut(&own[0].id) else { return };
        let Some(failed) = own.iter().position(|controller| !controller.is_finished()) else {
            outcome.can_finish |= self.have_all_templates_changed;
            return;
        };
        let stalls = own.iter().any(|controller| controller.outdated() > 0);
        let running = own.iter().map(Controller::ready).sum();
        if outcome.worst.as_ref().is_some_and(|known| !is_worse(stalls, running, known)) {
            return;
        }
        let pending = own.iter().map(Controller::pending).sum();
        let shortage =
            Shortage { running, pending, ..simulation.shortage(first + failed, self.group) };
        outcome.worst = Some(RolloutFailure {
            shortage: Arc::new(shortage),
            is_certain: false,
            stalls,
            blocker: if stalls { blocker(&own[failed]).map(Box::new) } else { None },
        });
    }
}

impl Observer for Outcomes<'_> {
    fn see_ending(&mut self, simulation: &mut Simulation<'_, '_>) -> Result<(), Interrupt> {
        let mut first = 0;
        for own in simulation.controllers.chunk_by(|one, next| one.id == next.id) {
            self.see_owner(simulation, own, first);
            first += own.len();
        }
        Ok(())
    }
}

/// A stall is worse than a lack of new pods. Of two like endings, that with fewer ready pods is worse.
fn is_worse(stalls: bool, running: usize, known: &RolloutFailure) -> bool {
    if stalls == known.stalls { running < known.shortage.running } else { stalls }
}

fn blocker(controller: &Controller<'_>) -> Option<Blocker> {
    if controller.ordinal_rules()?.is_parallel {
        return None;
    }
    let replicas = controller.replicas;
    let not_ready =
        controller.remaining().filter(|pod| !pod.status.is_ready() && pod.ordinal < replicas);
    let awaited = not_ready.min_by_key(|pod| pod.ordinal)?;
    let mut to_delete = awaited;
    if awaited.status == PodStatus::Pending {
        let surplus =
            controller.remaining().filter(|pod| pod.status.is_ready() && pod.ordinal >= replicas);
        to_delete = surplus.max_by_key(|pod| pod.ordinal).unwrap_or(awaited);
    }
    Some(Blocker { waits_for: awaited.name.to_owned(), to_delete: to_delete.name.to_owned() })
}
