//! The installed workloads with their scale groups and budgets, and the harm that may come to one.

use crate::cluster::{Budgets, Cluster, Cohort, Snapshot, resources};
use crate::finding::{Finding, Id, Result, Severity};
use crate::plan::{self, Context};
use crate::policy::{ROUTER, Runs};
use crate::roles::Roles;
use crate::rules;
use crate::schedule::InUse;
use crate::settings::Settings;
use crate::survey::sources::ReleaseName;

pub struct Subjects<'a> {
    pub snapshot: &'a Snapshot,
    pub cluster: &'a Cluster<'a>,
    pub roles: &'a Roles,
    pub in_use: &'a InUse<'a>,
    pub budgets: Budgets<'a>,
    /// For each cohort, how many of its pods are ready.
    pub ready: Vec<usize>,
    /// The positions of the routers that are DaemonSets.
    pub routers_on_each_node: Vec<usize>,
    /// For each workload, the position of its scale group. One that is in none is a group by itself.
    group_of: Vec<usize>,
    groups: Vec<Group>,
}

#[derive(Default)]
pub struct Group {
    /// Its position.
    pub id: usize,
    pub workloads: usize,
    pub cohorts: Vec<usize>,
    pub pods: usize,
    pub ready: usize,
}

/// What a drill finds of one workload.
pub struct Harm {
    pub id: Id,
    /// The workload's position.
    pub at: usize,
    pub severity: Severity,
    pub why: String,
    pub advice: &'static str,
}

impl Subjects<'_> {
    pub fn with<T>(
        settings: &Settings,
        snapshot: &Snapshot,
        work: impl FnOnce(&Subjects<'_>) -> Result<T>,
    ) -> Result<T> {
        // The workloads are taken as they are, so nothing is looked for that they would replace.
        let cx = Context::on(settings.inventory.as_ref(), None, settings, &snapshot.release);
        let (cluster, inventory) = cx
            .cluster
            .as_ref()
            .zip(cx.inventory)
            .ok_or_else(|| Finding::new(Id::Internal, "no nodes"))?;
        let assignments = rules::assign(settings, &cx.roles, &snapshot.release.workloads)?;
        let mut group_of = Vec::from_iter(0..snapshot.live.len());
        for plan::Group { members, .. } in plan::proposal(&cx, &assignments).groups {
            for &at in &members {
                group_of[at] = members[0];
            }
        }

        let ready = Vec::from_iter(snapshot.cohorts.iter().map(Cohort::ready));
        let mut groups =
            Vec::from_iter((0..group_of.len()).map(|id| Group { id, ..Group::default() }));
        for (status, &group) in snapshot.live.iter().zip(&group_of) {
            let group = &mut groups[group];
            group.workloads += 1;
            for &cohort in &status.cohorts {
                group.cohorts.push(cohort);
                group.pods += snapshot.cohorts[cohort].pods.len();
                group.ready += ready[cohort];
            }
        }
        let is_such = |&at: &usize| {
            assignments[at].role.name == ROUTER
                && snapshot.release.workloads[at].runs() == Runs::PerNode
        };
        let routers_on_each_node = (0..assignments.len()).filter(is_such).collect();
        let (roles, budgets) = (&cx.roles, Budgets::new(snapshot));
        InUse::with(
            &Cluster::now(inventory),
            &snapshot.cohorts,
            |_| true,
            |in_use| {
                work(&Subjects {
                    snapshot,
                    cluster,
                    roles,
                    in_use,
                    budgets,
                    ready,
                    routers_on_each_node,
                    group_of,
                    groups,
                })
            },
        )
    }

    pub fn group(&self, workload: usize) -> &Group {
        &self.groups[self.group_of[workload]]
    }

    /// The names of the workloads whose harm of this sort is more than a note.
    pub fn harmed<'h>(&self, id: Id, harms: impl IntoIterator<Item = &'h Harm>) -> Vec<String> {
        let listed = harms.into_iter().filter(|it| it.id == id && it.severity > Severity::Note);
        listed.map(|harm| self.snapshot.release.workloads[harm.at].id.to_string()).collect()
    }

    pub fn finding(&self, harm: Harm, message: String) -> Finding {
        let workload = &self.snapshot.release.workloads[harm.at];
        let finding =
            workload.id.finding(harm.id, message).severity(harm.severity).detail(harm.why);
        let finding = ReleaseName::of(self.snapshot, workload).locate(finding);
        if harm.severity > Severity::Note { finding.help(harm.advice) } else { finding }
    }

    /// What the snapshot lacks. Without volumes or budgets, a loss may only seem safe.
    pub fn gaps(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for resource in &self.snapshot.lacks {
            let is_decisive = resources::decides_losses(resource);
            let severity = if is_decisive { Severity::Warning } else { Severity::Note };
            findings.push(resources::lacking(resource).severity(severity));
        }
        findings
    }
}
