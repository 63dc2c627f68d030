//! Compares where a cluster's pods run with where podplace would put them.
//!
//! Each check holds the pods against the proposal for all installed workloads. The releases that a
//! check complains of are then planned in full, so that an upgrade is advised only where it helps.

mod agent_misses_nodes;
mod complaint;
mod inventory_drift;
mod nodes_unavailable;
mod piled_up;
mod pods_pending;
mod rollout_stuck;
mod router_count;
mod subject;
mod wrong_node;

use std::collections::{BTreeMap, HashSet};
use std::mem;

use super::sources::Sources;
use super::upgrades::{self, Action, Interest, Step};
use super::{Progress, role_too_small};
use crate::checks;
use crate::cluster::{Snapshot, resources};
use crate::finding::{Finding, Id, Result, Severity};
use crate::inventory::Inventory;
use crate::plan::{self, Context};
use crate::policy::{NONE, WORKER};
use crate::settings::Settings;
use complaint::Complaint;
use subject::Subject;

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

/// What the checks have found, before the planner has had its say.
struct Inspection {
    audit: Audit,
    complaints: Vec<Complaint>,
    /// One for each workload.
    proposed: Vec<Step>,
    /// For each workload, whether some of its pods are not on its role's nodes.
    has_strays: Vec<bool>,
}

/// `settings` hold the live nodes, and `given` is the inventory to compare them with.
pub fn audit(
    settings: &Settings,
    mut snapshot: Snapshot,
    given: Option<&Inventory>,
    progress: Progress<'_>,
) -> Result<Audit> {
    let mut findings = snapshot.release.unknown_roles.clone();
    // The upgrade will see the whole cluster, so what this snapshot lacks is no tie.
    snapshot.is_older = false;
    let lacks = mem::take(&mut snapshot.lacks);
    findings.extend(lacks.iter().map(|it| resources::lacking(it).severity(Severity::Note)));

    let sources = Sources::new(settings, &snapshot, None);
    let Inspection { audit, complaints, proposed, has_strays } =
        inspect(settings, &snapshot, &sources, given)?;
    findings.extend(audit.findings);

    // A worker that only gets its exclusion takes no room from any other role.
    let complained_of: HashSet<_> = complaints.iter().map(|it| it.workload).collect();
    let harming: HashSet<_> =
        complaints.iter().filter(|it| it.harms_others).map(|it| it.workload).collect();
    let needs_verdict = |step: &Step| {
        let matters = step.role != WORKER || complained_of.contains(&step.source);
        step.changes_cluster && matters || step.action == Action::Refuse
    };
    let upgrades = upgrades::upgrade_all(
        settings,
        &mut snapshot,
        &sources,
        proposed,
        &Interest { needs_verdict: &needs_verdict, needs_rule: &|it| harming.contains(&it.source) },
        progress,
    )?;
    let steps = upgrades::last_steps(&upgrades);

    findings.extend(role_too_small::check(settings, &snapshot, &sources, &steps));
    findings.extend(complaints.into_iter().map(|it| it.advised(&sources, &steps)));
    for (step, has_strays) in steps.iter().zip(has_strays) {
        findings.extend(explanations(step, has_strays));
    }
    Ok(Audit { findings, ..audit })
}

fn inspect(
    settings: &Settings,
    snapshot: &Snapshot,
    sources: &Sources,
    given: Option<&Inventory>,
) -> Result<Inspection> {
    let mut cx =
        Context::on(settings.inventory.as_ref(), Some(snapshot), settings, &sources.release);
    if let Some((cluster, given)) = cx.cluster.as_mut().zip(given) {
        cluster.closed.extend(inventory_drift::lasting_cordons(given, cluster.nodes));
    }
    let cluster = cx.cluster.as_ref().ok_or_else(|| Finding::new(Id::Internal, "no nodes"))?;
    let assignments = plan::assign(&cx)?;
    let proposal = plan::proposal(&cx, &assignments);
    let all = Vec::from_iter(proposal.placements.iter().enumerate().map(|(at, placement)| {
        Subject { cluster, snapshot, at, placement, live: &snapshot.live[at] }
    }));

    let mut findings = Vec::from_iter(
        given.into_iter().flat_map(|it| inventory_drift::check(it, settings, cluster.nodes)),
    );
    findings.extend(nodes_unavailable::check(&cx, cluster));
    findings.extend(
        checks::of_the_run(&cx, &proposal.placements)
            .into_iter()
            .filter(|it| it.severity > Severity::Note),
    );
    for &subject in &all {
        let found =
            [pods_pending::check(subject), rollout_stuck::check(subject), subject.unaudited()];
        findings.extend(
            found.into_iter().flatten().map(|it| sources.origins[subject.at].release.locate(it)),
        );
    }
    let mut complaints =
        Vec::from_iter(all.iter().filter_map(|&it| agent_misses_nodes::check(&cx, it)));
    complaints.extend(all.iter().filter_map(|&it| wrong_node::check(&cx, it)));
    complaints.extend(piled_up::check(&cx, &proposal.groups, &all));
    complaints.extend(all.iter().filter_map(|&it| router_count::check(it)));

    let tallies = tally(&cx, &all);
    let roles = cx.roles.iter().map(|role| role.name.as_str()).chain([NONE]);
    let roles = roles.filter(|role| tallies.iter().any(|tally| tally.pods.contains_key(*role)));
    let roles = roles.map(str::to_owned).collect();
    let nodes = cluster.nodes.iter().map(|node| node.name.clone()).zip(tallies).collect();
    Ok(Inspection {
        audit: Audit { roles, nodes, findings },
        complaints,
        proposed: upgrades::steps(&cx, &proposal, sources, 0..),
        has_strays: all.iter().map(|subject| subject.strays().next().is_some()).collect(),
    })
}

/// One for each node.
fn tally(cx: &Context<'_>, all: &[Subject<'_>]) -> Vec<Tally> {
    let nodes = cx.inventory.map_or(0, |inventory| inventory.nodes.len());
    let mut pods = vec![BTreeMap::<&str, usize>::new(); nodes];
    for Subject { placement, live, .. } in all {
        for &node in &live.nodes {
            *pods[node].entry(&placement.assignment.role.name).or_default() += 1;
        }
    }
    let mut tallies = Vec::with_capacity(nodes);
    for (node, pods) in pods.into_iter().enumerate() {
        tallies.push(Tally {
            roles: cx.roles.of_node(node).map(str::to_owned).collect(),
            pods: pods.into_iter().map(|(role, pods)| (role.to_owned(), pods)).collect(),
        });
    }
    tallies
}

/// Of an upgrade's findings: what it would refuse and, as notes, what it keeps and why it leaves pods astray.
fn explanations(step: &Step, has_strays: bool) -> impl Iterator<Item = Finding> {
    let is_left = has_strays && matches!(step.action, Action::Hold | Action::Keep);
    step.findings.iter().filter_map(move |finding| match finding.severity {
        Severity::Error => Some(finding.clone()),
        _ if finding.id == Id::PlacementKept => Some(finding.clone()),
        _ => is_left.then(|| finding.clone().severity(Severity::Note)),
    })
}
