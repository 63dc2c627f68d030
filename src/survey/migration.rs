//! `podplace plan`: what passing every installed release through podplace would do, and what the
//! cluster would be like afterwards.

use std::collections::HashSet;

use super::sources::Sources;
use super::upgrades::{self, Action, Interest, Step, Upgrade};
use super::{Progress, drill, role_too_small};
use crate::checks;
use crate::cluster::load::{Amounts, Load};
use crate::cluster::{Snapshot, count, resources};
use crate::finding::{Finding, Result, Severity};
use crate::plan::{self, Context};
use crate::release::Release;
use crate::settings::Settings;

pub struct Migration {
    /// In the order in which to make them.
    pub upgrades: Vec<Upgrade>,
    pub rooms: Vec<Room>,
    pub findings: Vec<Finding>,
}

/// The CPU and the memory of some nodes.
pub struct Room {
    /// All roles that have just these nodes.
    pub roles: Vec<String>,
    pub nodes: usize,
    pub allocatable: Amounts,
    pub before: Amounts,
    pub after: Amounts,
}

/// `manifests` stand in for their installed versions.
pub fn migration(
    settings: &Settings,
    mut snapshot: Snapshot,
    manifests: Option<Release>,
    progress: Progress<'_>,
) -> Result<Migration> {
    let mut findings = Vec::from_iter(snapshot.lacks.iter().map(|it| resources::lacking(it)));
    findings.extend_from_slice(&snapshot.release.unknown_roles);
    findings.extend(manifests.iter().flat_map(|it| it.findings.clone()));
    let has_manifests = manifests.is_some();
    let sources = Sources::new(settings, &snapshot, manifests);
    let proposed = {
        let cx =
            Context::on(settings.inventory.as_ref(), Some(&snapshot), settings, &sources.release);
        let assignments = plan::assign(&cx)?;
        let proposal = plan::proposal(&cx, &assignments);
        findings.extend(checks::of_the_run(&cx, &proposal.placements));
        upgrades::steps(&cx, &proposal, &sources, 0..)
    };
    let needs_verdict = |step: &Step| {
        step.changes_cluster
            || step.action == Action::Refuse
            || sources.origins[step.source].is_given
    };
    let is_changing = has_manifests || proposed.iter().any(needs_verdict);

    let mut rooms = rooms_now(settings, &snapshot);
    let known = if is_changing {
        drill::each_loss(settings, &snapshot, &[], progress)?.findings
    } else {
        Vec::new()
    };
    let upgrades = upgrades::upgrade_all(
        settings,
        &mut snapshot,
        &sources,
        proposed,
        &Interest { needs_verdict: &needs_verdict, needs_rule: &|_| true },
        progress,
    )?;
    snapshot.release.budgets.clone_from(&sources.release.budgets);
    for (room, later) in rooms.iter_mut().zip(rooms_now(settings, &snapshot)) {
        room.after = later.after;
    }

    let steps = upgrades::last_steps(&upgrades);
    let of_steps = steps.iter().flat_map(|step| &step.findings);
    findings.extend(of_steps.filter(|it| it.severity > Severity::Note).cloned());
    findings.extend(role_too_small::check(settings, &snapshot, &sources, &steps));
    if is_changing {
        findings.extend(new_harm(
            &known,
            drill::each_loss(settings, &snapshot, &[], progress)?.findings,
        ));
    }
    Ok(Migration { upgrades, rooms, findings })
}

fn rooms_now(settings: &Settings, snapshot: &Snapshot) -> Vec<Room> {
    let nothing = Release::default();
    let cx = Context::new(settings, &nothing);
    let Some(cluster) = &cx.cluster else { return Vec::new() };
    let load = Load::new(cluster, Some(snapshot));
    let mut rooms = Vec::new();
    for (nodes, roles) in cx.roles.by_nodes() {
        if let Some((allocatable, requested)) = load.allocatable(nodes).zip(load.requested(nodes)) {
            let roles = roles.iter().map(|role| role.name.clone()).collect();
            rooms.push(Room {
                roles,
                nodes: count(nodes),
                allocatable,
                before: requested,
                after: requested,
            });
        }
    }
    rooms
}

/// The warnings of a later drill that an earlier one did not have.
fn new_harm(earlier: &[Finding], later: Vec<Finding>) -> Vec<Finding> {
    let is_harm = |it: &Finding| it.severity > Severity::Note && it.object.is_some();
    let known: HashSet<_> =
        earlier.iter().filter(|it| is_harm(it)).map(|it| (it.id, it.object.clone())).collect();
    let mut new = Vec::new();
    for finding in later {
        if is_harm(&finding) && !known.contains(&(finding.id, finding.object.clone())) {
            new.push(Finding { message: format!("afterwards {}", finding.message), ..finding });
        }
    }
    new
}
