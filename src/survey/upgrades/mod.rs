//! Passes one release after another through the planner, each on the cluster that those before it
//! have left. So a verdict here is the one that the real upgrade will get.

mod order;
mod step;

pub use step::{Action, Step, steps};

use std::collections::HashSet;

use super::Progress;
use super::sources::{ReleaseName, Sources};
use crate::cluster::{Applied, Cluster, Cohort, CohortPod, Snapshot, WantedPods};
use crate::finding::Result;
use crate::inventory::Inventory;
use crate::plan::{self, Context, Placement};
use crate::policy::Runs;
use crate::schedule::{InUse, Rehearsal};
use crate::settings::Settings;
use crate::workload::Workload;
use order::Turn;

/// Each planning looks at every cohort. On a cluster with many, several releases are planned at
/// once, so that all of the plannings together look at about so many.
const COHORTS_LOOKED_AT: usize = 50_000;

#[derive(serde::Serialize)]
pub struct Upgrade {
    #[serde(flatten)]
    pub release: ReleaseName,
    pub workloads: Vec<Step>,
}

/// `proposed` has a step for each source, by the proposal for all of them together. Only a release
/// with a step that `needs_verdict` is planned, and applied to the snapshot.
pub fn upgrade_all(
    settings: &Settings,
    snapshot: &mut Snapshot,
    sources: &Sources,
    proposed: Vec<Step>,
    needs_verdict: impl Fn(&Step) -> bool,
    progress: Progress<'_>,
) -> Result<Vec<Upgrade>> {
    let mut upgrader = Upgrader { settings, snapshot, sources, steps: proposed, done: Vec::new() };
    let (first, later, unchanged) = order::turns(sources, &upgrader.steps, needs_verdict);
    let stages = (COHORTS_LOOKED_AT / (upgrader.snapshot.cohorts.len() + 1)).max(1);
    let total = first.len() + later.len();
    let at_once = total.div_ceil(stages).max(1);

    for stage in first.chunks(at_once) {
        progress("Planning releases", upgrader.done.len(), total);
        upgrader.upgrade(stage, |_| true)?;
    }
    // A workload of an agent's release may have waited for an agent that came later.
    let waits = |turn: &Turn| turn.members.iter().any(|&at| upgrader.steps[at].waits_for_agent);
    let again = Vec::from_iter(first.into_iter().filter(waits));
    for stage in later.chunks(at_once) {
        progress("Planning releases", upgrader.done.len(), total);
        upgrader.upgrade(stage, |_| true)?;
    }
    for stage in again.chunks(at_once) {
        upgrader.upgrade(stage, |step| step.action != Action::Keep && !step.waits_for_agent)?;
    }
    for turn in &unchanged {
        upgrader.list(turn, |_| true);
    }
    Ok(upgrader.done)
}

/// The last step of each source, in their order.
pub fn last_steps(upgrades: &[Upgrade]) -> Vec<&Step> {
    let mut steps = Vec::from_iter(upgrades.iter().flat_map(|it| &it.workloads).rev());
    steps.sort_by_key(|step| step.source);
    steps.dedup_by_key(|step| step.source);
    steps
}

struct Upgrader<'a> {
    settings: &'a Settings,
    snapshot: &'a mut Snapshot,
    sources: &'a Sources,
    /// The latest for each source.
    steps: Vec<Step>,
    done: Vec<Upgrade>,
}

impl Upgrader<'_> {
    fn upgrade(&mut self, stage: &[Turn], is_listed: impl Fn(&Step) -> bool) -> Result<()> {
        let origins = &self.sources.origins;
        let mut members = Vec::from_iter(stage.iter().flat_map(|turn| &turn.members).copied());
        members.retain(|&at| origins[at].obstacle.is_none());
        let (release, inventory) = (self.sources.part(&members), self.settings.inventory.as_ref());
        let cx = Context::on(inventory, Some(self.snapshot), self.settings, &release);
        let assignments = plan::assign(&cx)?;
        let plan = plan::plan(&cx, &assignments);
        let mut steps = steps(&cx, &plan, self.sources, members);

        let errors = steps.iter().filter(|step| step.action == Action::Refuse);
        let refused: HashSet<_> = errors.map(|step| &origins[step.source].release).collect();
        let mut applied = Vec::new();
        for (step, p) in steps.iter_mut().zip(&plan.placements) {
            if refused.contains(&origins[step.source].release) {
                step.stop_with_its_release();
            } else if step.changes_cluster {
                applied.extend(as_applied(p, step));
            }
        }
        for step in steps {
            let at = step.source;
            self.steps[at] = step;
        }
        for turn in stage {
            self.list(turn, &is_listed);
        }
        if let Some(inventory) = inventory.filter(|_| !applied.is_empty()) {
            self.snapshot.apply(applied);
            schedule_new_pods(inventory, self.snapshot);
        }
        Ok(())
    }

    fn list(&mut self, turn: &Turn, is_listed: impl Fn(&Step) -> bool) {
        let steps = turn.members.iter().map(|&at| &self.steps[at]).filter(|it| is_listed(it));
        let workloads = Vec::from_iter(steps.cloned());
        if !workloads.is_empty() {
            self.done.push(Upgrade { release: turn.release.clone(), workloads });
        }
    }
}

/// `None` for a Job, whose pods come and go.
fn as_applied(p: &Placement<'_>, step: &Step) -> Option<Applied> {
    let pods = match p.workload.runs() {
        Runs::Replicas => WantedPods::Replicas(step.pods),
        Runs::PerNode => WantedPods::OnEach(p.eligible.clone()?),
        Runs::Jobs | Runs::Once => return None,
    };
    let workload = Workload { spec: p.spec.clone(), ..p.workload.clone() };
    Some(Applied { workload, pods, restarts: step.restarts > 0 })
}

fn schedule_new_pods(inventory: &Inventory, snapshot: &mut Snapshot) {
    let cohorts = &snapshot.cohorts;
    let is_waiting = |cohort: &Cohort| cohort.pods.iter().any(CohortPod::is_pending);
    let found = InUse::with(&Cluster::now(inventory), cohorts, is_waiting, |in_use| {
        let mut rehearsal = Rehearsal::new(in_use, 0);
        let waiting = rehearsal.pending();
        rehearsal.settle();
        let new_nodes = |at: usize| rehearsal.nodes_of(at)[cohorts[at].nodes().count()..].to_vec();
        Vec::from_iter(waiting.into_keys().map(|at| (at, new_nodes(at))))
    });
    for (cohort, nodes) in found {
        snapshot.bind(cohort, &nodes);
    }
}
