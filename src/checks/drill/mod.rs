//! Asks what the loss of some nodes would do to the pods that are installed.

mod blocks_drain;
mod goes_down;
mod loss;
mod no_room_after_loss;

pub use loss::Loss;

use std::collections::BTreeMap;

use super::audit::{by_name, listed};
use crate::cluster::{Cluster, Snapshot, resources};
use crate::finding::{Finding, Id, Result, Severity};
use crate::plan::{self, Context};
use crate::rules;
use crate::schedule::Losses;
use crate::settings::Settings;

pub struct Drill {
    pub scenarios: Vec<Scenario>,
    pub findings: Vec<Finding>,
}

#[derive(serde::Serialize)]
pub struct Scenario {
    pub lose: String,
    /// Of the node, if it is the loss of one.
    #[serde(skip)]
    pub roles: Option<Vec<String>>,
    pub down: Vec<String>,
    pub stranded: Vec<String>,
    pub blocked: Vec<String>,
}

/// The installed workloads, with the scale groups that they form.
struct Subjects<'a> {
    snapshot: &'a Snapshot,
    cluster: &'a Cluster<'a>,
    /// For each workload, the first member of its scale group, or else itself.
    group_of: Vec<usize>,
    /// For each such first member, the pods of the whole group, and those of them that are ready.
    pods: Vec<(usize, usize)>,
}

/// What one loss does to one workload.
struct Harm {
    /// The workload's position.
    at: usize,
    severity: Severity,
    why: String,
    advice: &'static str,
}

/// `settings` hold the live nodes. With no `lose`, each node and each zone is tried by itself.
pub fn drill(snapshot: Snapshot, settings: &Settings, lose: &[Loss]) -> Result<Drill> {
    let cx = Context::new(settings, &snapshot.release);
    let no_nodes = || Finding::new(Id::Internal, "no nodes");
    let (cluster, inventory) =
        cx.cluster.as_ref().zip(settings.inventory.as_ref()).ok_or_else(no_nodes)?;
    let losses =
        if lose.is_empty() { loss::each(cluster) } else { vec![loss::together(cluster, lose)?] };

    let assignments = rules::assign(settings, &cx.roles, &snapshot.release.workloads)?;
    let subjects = Subjects::new(&snapshot, cluster, &plan::scale_groups(&cx, &assignments));
    let budgets = blocks_drain::Budgets::new(&snapshot);
    let mut found = BTreeMap::<_, (Harm, Vec<&str>)>::new();
    let scenarios = Losses::with(&Cluster::now(inventory), &snapshot.cohorts, |judge| {
        let mut scenarios = Vec::new();
        for loss::Lost { name, nodes, node } in &losses {
            let (pods, stranded) = (judge.pods_on(nodes), judge.judge(nodes));
            let mut names = |id: Id, harms: Vec<Harm>| {
                let mut names = Vec::new();
                for harm in harms {
                    let is_listed = harm.severity > Severity::Note;
                    names.extend(
                        is_listed.then(|| snapshot.release.workloads[harm.at].id.to_string()),
                    );
                    found
                        .entry((id, harm.at, harm.severity))
                        .or_insert((harm, Vec::new()))
                        .1
                        .push(name);
                }
                names
            };
            scenarios.push(Scenario {
                lose: name.clone(),
                roles: node.map(|node| cx.roles.of_node(node).map(str::to_owned).collect()),
                down: names(Id::GoesDown, goes_down::check(&subjects, nodes, &pods)),
                stranded: names(
                    Id::NoRoomAfterLoss,
                    no_room_after_loss::check(&subjects, &stranded),
                ),
                blocked: names(Id::BlocksDrain, budgets.check(judge, nodes, &pods, &stranded)),
            });
        }
        scenarios
    });

    let finding = |((id, ..), (harm, losses)): ((Id, _, _), (Harm, Vec<&str>))| {
        let message = match id {
            Id::GoesDown => goes_down::MESSAGE,
            Id::NoRoomAfterLoss => no_room_after_loss::MESSAGE,
            _ => blocks_drain::MESSAGE,
        };
        let any = if losses.len() > 1 { "any of " } else { "" };
        let message = format!("{message} {any}{}", listed(losses));
        let finding = snapshot.release.workloads[harm.at].id.finding(id, message);
        let finding = by_name(finding).severity(harm.severity).detail(harm.why);
        if harm.severity > Severity::Note { finding.help(harm.advice) } else { finding }
    };
    let lacking = |resource: &String| {
        let is_decisive = resources::decides_losses(resource);
        resources::lacking(resource).severity(if is_decisive {
            Severity::Warning
        } else {
            Severity::Note
        })
    };
    let findings = snapshot.lacks.iter().map(lacking).chain(found.into_iter().map(finding));
    Ok(Drill { scenarios, findings: findings.collect() })
}

impl<'a> Subjects<'a> {
    fn new(snapshot: &'a Snapshot, cluster: &'a Cluster<'a>, groups: &[plan::Group]) -> Self {
        let mut group_of = Vec::from_iter(0..snapshot.live.len());
        for plan::Group { members, .. } in groups {
            members.iter().for_each(|&at| group_of[at] = members[0]);
        }
        let mut pods = vec![(0, 0); group_of.len()];
        for (live, &group) in snapshot.live.iter().zip(&group_of) {
            pods[group].0 += live.pods(&snapshot.cohorts).count();
            pods[group].1 += live.pods(&snapshot.cohorts).filter(|pod| pod.is_ready()).count();
        }
        Self { snapshot, cluster, group_of, pods }
    }
}
