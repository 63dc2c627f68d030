//! Compares where a cluster's pods run with where podplace would have put them.
//!
//! The dump is folded into workloads and planned like any stream, so that roles, scale groups and
//! eligible nodes are the plan's own. Each check then holds the pods against that plan.

mod inventory_drift;
mod nodes_unavailable;
mod piled_up;
mod pods_pending;
mod rollout_stuck;
mod router_count;
mod wrong_node;

use std::collections::BTreeMap;

use super::subject::Purpose;
use crate::cluster::{Cluster, Cohort, NodeSet, Phase, Snapshot, WorkloadStatus, minus, resources};
use crate::finding::{Finding, Id, Result, Severity, plural};
use crate::inventory::Inventory;
use crate::plan::{self, Context, Pinning, Placement, Plan};
use crate::policy::NONE;
use crate::settings::Settings;

const BYPASS: &str = "`podplace export admission` places the pods that bypass podplace";

/// How many names a finding lists.
const NAMES_SHOWN: usize = 5;

pub struct Audit {
    /// The roles that have pods, in the policy's order.
    pub roles: Vec<String>,
    pub nodes: BTreeMap<String, Tally>,
    pub findings: Vec<Finding>,
}

#[derive(serde::Serialize)]
pub struct Tally {
    pub roles: Vec<String>,
    /// By the role of their workload.
    pub pods: BTreeMap<String, usize>,
}

/// A workload as it would be placed, and as it runs.
#[derive(Clone, Copy)]
struct Subject<'a> {
    cluster: &'a Cluster<'a>,
    placement: &'a Placement<'a>,
    /// What placing it would find.
    planned: &'a [Finding],
    live: &'a WorkloadStatus,
    /// All of the cluster's.
    cohorts: &'a [Cohort],
}

/// What is wrong with the dump itself.
fn of_the_dump(snapshot: &Snapshot) -> Vec<Finding> {
    let mut findings = snapshot.release.unknown_roles.clone();
    let lacks = snapshot.lacks.iter().map(|resource| resources::lacking(resource));
    findings.extend(lacks.map(|finding| finding.severity(Severity::Note)));
    findings
}

/// A live object is found by its name. Its line in a dump that was piped in tells nobody anything.
pub(super) fn by_name(finding: Finding) -> Finding {
    Finding { location: finding.location.filter(|_| finding.object.is_none()), ..finding }
}

/// `settings` hold the live nodes, and `given` is the inventory to compare them with.
pub fn audit(snapshot: Snapshot, settings: &Settings, given: Option<&Inventory>) -> Result<Audit> {
    let nodes = settings.inventory.as_ref().map_or(&[][..], |inventory| &inventory.nodes);
    let mut findings = of_the_dump(&snapshot);
    let Snapshot { release, live, cohorts, .. } = &snapshot;
    let mut cx = Context::new(settings, release);
    if let Some((cluster, given)) = cx.cluster.as_mut().zip(given) {
        cluster.closed.extend(inventory_drift::lasting_cordons(given, nodes));
    }
    let cluster = cx.cluster.as_ref().ok_or_else(|| Finding::new(Id::Internal, "no nodes"))?;
    let assignments = plan::assign_running(&cx, &snapshot)?;
    let plan = plan::lasting_plan(&cx, &assignments);
    let planned = super::of_workloads(&cx, &plan, Purpose::Place);
    let Plan { placements, groups } = plan;
    let mut all = Vec::with_capacity(placements.len());
    for ((placement, planned), live) in placements.iter().zip(&planned).zip(live) {
        all.push(Subject { cluster, placement, planned, live, cohorts });
    }

    findings
        .extend(given.into_iter().flat_map(|given| inventory_drift::check(given, settings, nodes)));
    findings.extend(nodes_unavailable::check(&cx, cluster));
    findings.extend(all.iter().filter_map(|&subject| pods_pending::check(subject)));
    findings.extend(all.iter().filter_map(|&subject| rollout_stuck::check(subject)));
    findings.extend(all.iter().filter_map(|&subject| wrong_node::check(&cx, subject)));
    findings.extend(piled_up::check(&cx, &groups, &all));
    findings.extend(all.iter().filter_map(|&subject| router_count::check(subject)));
    findings.extend(all.iter().flat_map(|subject| subject.explanations()));
    findings.extend(all.iter().flat_map(|subject| subject.unaudited()));

    let mut tallies = tally(&cx, cluster);
    for Subject { placement, live, .. } in all {
        for &node in &live.nodes {
            *tallies[node].pods.entry(placement.assignment.role.name.clone()).or_default() += 1;
        }
    }
    let roles = cx.roles.iter().map(|role| role.name.as_str()).chain([NONE]);
    let roles = roles.filter(|role| tallies.iter().any(|tally| tally.pods.contains_key(*role)));
    Ok(Audit {
        roles: roles.map(str::to_owned).collect(),
        nodes: nodes.iter().map(|node| node.name.clone()).zip(tallies).collect(),
        findings: findings.into_iter().map(by_name).collect(),
    })
}

fn tally(cx: &Context<'_>, cluster: &Cluster<'_>) -> Vec<Tally> {
    let empty = |at| Tally {
        roles: cx.roles.of_node(at).map(str::to_owned).collect(),
        pods: BTreeMap::new(),
    };
    (0..cluster.nodes.len()).map(empty).collect()
}

impl<'a> Subject<'a> {
    /// Of the plan's findings: what it would refuse and, as notes, what it keeps and why it leaves pods astray.
    fn explanations(self) -> impl Iterator<Item = Finding> {
        let is_left = self.placement.pinning != Pinning::Placed && self.strays().next().is_some();
        self.planned.iter().filter_map(move |finding| match finding.severity {
            Severity::Error => Some(finding.clone()),
            _ if finding.id == Id::PlacementKept => Some(finding.clone()),
            _ => is_left.then(|| finding.clone().severity(Severity::Note)),
        })
    }

    /// The node of each pod that is not on one of its role's.
    fn strays(self) -> impl Iterator<Item = usize> {
        let own = self.placement.assignment.role.nodes.as_ref();
        self.live.nodes.iter().copied().filter(move |&at| own.is_some_and(|own| !own.contains(at)))
    }

    /// A note for each reason that leaves some of its pods out of the audit.
    fn unaudited(self) -> impl Iterator<Item = Finding> {
        let pods = self.live.pods(self.cohorts);
        let lost = pods.clone().filter(|pod| matches!(pod.phase, Phase::Lost)).count();
        let untried =
            pods.filter(|pod| matches!(pod.phase, Phase::Pending { refusal: None })).count();
        let reasons = [(lost, "the dump lacks the node of"), (untried, "no node has taken")];
        reasons.into_iter().filter(|(pods, _)| *pods > 0).map(move |(pods, why)| {
            let message = format!("is not fully audited: {why} {}", plural(pods, "pod"));
            self.placement.workload.id.finding(Id::Skipped, message)
        })
    }

    /// The nodes that a pod could go to now, once the workload is placed.
    fn usable(self) -> NodeSet {
        minus(self.placement.eligible.clone().unwrap_or_default(), &self.cluster.unavailable)
    }

    /// Ends a finding with its cure. One that podplace cannot cure becomes a note.
    fn advise(self, finding: Finding, is_changed: bool) -> Finding {
        let finding = finding.help(self.cure(is_changed));
        if self.live.foreign_operator.is_some() {
            finding.severity(Severity::Note)
        } else {
            finding
        }
    }

    fn cure(self, is_changed: bool) -> String {
        let workload = self.placement.workload;
        match (&self.live.foreign_operator, workload.id.kind.as_str()) {
            (Some(operator), _) => {
                format!(
                    "it comes from {operator}: add that kind to the policy's `kinds`; or {BYPASS}"
                )
            }
            (None, "Pod") => format!("a bare Pod cannot be moved, so delete it; {BYPASS}"),
            (None, "Job") if is_changed => {
                format!(
                    "a Job cannot be changed: delete it, and apply it through podplace; or {BYPASS}"
                )
            }
            (None, kind) if is_changed && workload.id.part.is_some() => {
                format!("pass the manifest of its {kind} through podplace, and apply it")
            }
            (None, _) if is_changed => {
                "pass its manifest through podplace, and apply it".to_owned()
            }
            (None, _) => "its manifest is placed already: restart those pods".to_owned(),
        }
    }

    /// The scheduler's reason for each of its pods that it has turned down, by the pod's name.
    fn refusals(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.live.pods(self.cohorts).filter_map(|pod| Some((&*pod.name, pod.refusal()?)))
    }
}

/// `a, b, c, d, e and 7 more`.
pub(super) fn listed<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> String {
    let mut names = names.into_iter();
    let shown: Vec<_> = names.by_ref().take(NAMES_SHOWN).collect();
    let shown = shown.iter().map(T::as_ref).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
