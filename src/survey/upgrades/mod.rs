//! Passes one release after another through the planner, each on the cluster that those before it
//! have left. So a verdict here is the one that the real upgrade will get.

mod order;
mod rules;
mod step;

pub use step::{Action, Step, steps};

use std::collections::{HashMap, HashSet};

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

/// A release that waits for others is planned again after them, up to so many times.
const MOST_RETRIES: usize = 3;

/// Which steps the caller will show.
pub struct Interest<'i> {
    /// Only a release with such a step is planned, and applied to the snapshot.
    pub needs_verdict: &'i dyn Fn(&Step) -> bool,
    /// Only such a step's rule is tried, and kept if it works.
    pub needs_rule: &'i dyn Fn(&Step) -> bool,
}

/// `proposed` has a step for each source, by the proposal for all of them together.
pub fn upgrade_all(
    settings: &Settings,
    snapshot: &mut Snapshot,
    sources: &Sources,
    proposed: Vec<Step>,
    interest: &Interest<'_>,
    progress: Progress<'_>,
) -> Result<Vec<Upgrade>> {
    let needs_verdict = |step: &Step| {
        (interest.needs_verdict)(step) || step.rule.is_some() && (interest.needs_rule)(step)
    };
    let (mut turns, unchanged) = order::turns(sources, &proposed, needs_verdict);
    let stages = (COHORTS_LOOKED_AT / (snapshot.cohorts.len() + 1)).max(1);
    let at_once = turns.len().div_ceil(stages).max(1);
    let needs_rule = interest.needs_rule;
    let mut upgrader = Upgrader {
        settings,
        snapshot,
        sources,
        needs_rule,
        steps: proposed,
        done: Vec::new(),
        listed: HashMap::new(),
    };

    for _ in 0..=MOST_RETRIES {
        let (mut done, mut outdated) = (0, 0);
        for stage in turns
            .chunk_by(|one, next| one.has_agents == next.has_agents)
            .flat_map(|it| it.chunks(at_once))
        {
            progress("Planning releases", done, turns.len());
            if upgrader.upgrade(stage)? {
                // A release's own agents come too late for the same upgrade.
                outdated = if stage[0].has_agents { done + stage.len() } else { done };
            }
            done += stage.len();
        }
        turns.truncate(outdated);
        turns.retain(|turn| turn.members.iter().any(|&at| upgrader.steps[at].waits_for_others()));
    }
    for turn in &unchanged {
        upgrader.list(turn);
    }
    upgrader.done.retain(|it| !it.workloads.is_empty());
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
    needs_rule: &'a dyn Fn(&Step) -> bool,
    /// The latest for each source.
    steps: Vec<Step>,
    done: Vec<Upgrade>,
    /// Where each release is in `done`.
    listed: HashMap<ReleaseName, usize>,
}

impl Upgrader<'_> {
    /// Returns whether the cluster has changed.
    fn upgrade(&mut self, stage: &[Turn]) -> Result<bool> {
        let origins = &self.sources.origins;
        let mut members = Vec::from_iter(stage.iter().flat_map(|turn| &turn.members).copied());
        members.retain(|&at| origins[at].obstacle.is_none());
        let (release, inventory) = (self.sources.part(&members), self.settings.inventory.as_ref());
        let cx = Context::on(inventory, Some(self.snapshot), self.settings, &release);
        let assignments = plan::assign(&cx)?;
        let plan = plan::plan(&cx, &assignments);
        let mut steps = steps(&cx, &plan, self.sources, members);
        rules::try_each(&cx, &mut steps, self.needs_rule)?;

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
            self.list(turn);
        }
        let Some(inventory) = inventory.filter(|_| !applied.is_empty()) else { return Ok(false) };
        self.snapshot.apply(applied);
        schedule_new_pods(inventory, self.snapshot);
        Ok(true)
    }

    /// An earlier upgrade of the release that changed nothing gives way to this one. After one that
    /// did, only what changes now is listed.
    fn list(&mut self, turn: &Turn) {
        let mut workloads = Vec::from_iter(turn.members.iter().map(|&at| self.steps[at].clone()));
        let earlier = self.listed.entry(turn.release.clone()).or_insert(self.done.len());
        match self.done.get_mut(*earlier).map(|it| &mut it.workloads) {
            Some(steps) if steps.iter().any(|it| it.changes_cluster) => {
                workloads.retain(|it| it.changes_cluster)
            }
            Some(steps) => {
                steps.clear();
                *earlier = self.done.len();
            }
            None => {}
        }
        self.done.push(Upgrade { release: turn.release.clone(), workloads });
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
