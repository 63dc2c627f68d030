//! The plan: each workload as it is to be written, with the changes that made it so, and why.

use super::change::{Authority, Edit};
use super::earlier::Earlier;
use super::reason::{Reason, UpdateNote};
use super::verdicts::Verdicts;
use crate::cluster::{Installed, ManagedField, NodeSet, count};
use crate::k8s::{PodSpec, Selector};
use crate::policy::{Mode, Runs};
use crate::record::RecordedRole;
use crate::rules::Assignment;
use crate::schedule::{Cause, Shortage};
use crate::workload::{Pods, Spec, Workload};

pub struct Plan<'a> {
    /// One for each workload, in the stream's order. A workload is known by its position here.
    pub placements: Vec<Placement<'a>>,
    pub groups: Vec<Group>,
}

pub struct Placement<'a> {
    pub workload: &'a Workload,
    pub assignment: &'a Assignment<'a>,
    /// `None` if it is new, or if the inputs do not show what is installed.
    pub installed: Option<&'a Installed<'a>>,
    /// What podplace wrote into the installed one.
    pub(super) earlier: Option<&'a Earlier>,
    /// Its own spec with `changes` made.
    pub spec: Spec,
    changes: Vec<(Edit, Authority)>,
    /// Whether it is installed with just these edits, so that podplace asks for nothing new.
    pub is_as_installed: bool,
    /// Whether it is installed, and a guess gives it another pod template.
    pub(super) is_restarted_by_guess: bool,
    pub pinning: Pinning,
    /// Whether it has one replica for each of its nodes.
    pub is_counted: bool,
    pub spreading: Spreading,
    /// Whether installed pods of its scale group share a node, while another has fewer by two.
    pub(super) is_piled_up: bool,
    /// The nodes that its pods may use with `spec`. `None` where those are not known.
    pub eligible: Option<NodeSet>,
    /// What was not done as its role would have it, and what was done beside that.
    pub reasons: Vec<Reason>,
    pub verdicts: Verdicts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pinning {
    /// On its role's nodes.
    Placed,
    /// Where its volumes are, but spread as its role would have it.
    HeldByVolumes,
    /// As it came.
    Left,
}

/// What keeps a workload's pods apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spreading {
    None,
    /// A rule that it came with.
    Own,
    AntiAffinity(Mode),
    Topology(Mode),
    HostPort(u16),
}

impl Spreading {
    pub fn is_one_a_node(self) -> bool {
        matches!(self, Self::AntiAffinity(Mode::Required) | Self::HostPort(_))
    }
}

/// A scale group: pods that are to be kept apart.
pub struct Group {
    /// The workloads that get its rule, ascending. They are spread in the same way.
    pub members: Vec<usize>,
    /// Never empty.
    pub selector: Selector,
    /// Whether it is, or may grow to be, more than one workload.
    pub is_wide: bool,
    /// Whether its selector also takes in workloads that are not members.
    pub has_strangers: bool,
    /// Whether it has one pod too many for a required term, which it may be installed with.
    pub is_outgrown: bool,
}

impl Group {
    pub fn pods(&self, all: &[Placement<'_>]) -> Pods {
        let mut total = Pods::exactly(0);
        for &member in &self.members {
            let Pods { min, max } = all[member].pods();
            total = Pods { min: total.min + min, max: total.max + max };
        }
        total
    }
}

impl<'a> Placement<'a> {
    pub(super) fn untouched(
        workload: &'a Workload,
        assignment: &'a Assignment<'a>,
        installed: Option<&'a Installed<'a>>,
        earlier: Option<&'a Earlier>,
        eligible: Option<NodeSet>,
    ) -> Self {
        Self {
            workload,
            assignment,
            installed,
            earlier,
            is_as_installed: false,
            is_restarted_by_guess: false,
            spec: workload.spec.clone(),
            changes: Vec::new(),
            pinning: Pinning::Left,
            is_counted: false,
            spreading: Spreading::None,
            is_piled_up: false,
            eligible,
            reasons: Vec::new(),
            verdicts: Verdicts::default(),
        }
    }

    /// Records a change, and gives the spec to make it in.
    pub(super) fn change(&mut self, edit: Edit, authority: Authority) -> &mut Spec {
        self.changes.push((edit, authority));
        &mut self.spec
    }

    /// Forgets the changes of these sorts. The caller puts the spec back.
    pub(super) fn forget(&mut self, edits: &[Edit]) {
        self.changes.retain(|(edit, _)| !edits.contains(edit));
    }

    pub(super) fn note(&mut self, reason: impl Into<Reason>) {
        self.reasons.push(reason.into());
    }

    pub fn has(&self, edit: Edit, authority: Authority) -> bool {
        self.changes.contains(&(edit, authority))
    }

    pub fn has_edit(&self, edit: Edit) -> bool {
        self.changes.iter().any(|(own, _)| *own == edit)
    }

    pub fn is_changed(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Whether it keeps an installed placement that today's rules would not give it.
    pub fn is_kept(&self) -> bool {
        self.reasons.iter().any(|it| matches!(it, Reason::Kept))
    }

    /// The role that its edits were made for.
    pub fn recorded_role(&self) -> RecordedRole {
        let is_as_before =
            self.is_kept() || self.is_as_installed && self.pinning != Pinning::Placed;
        let earlier = self.earlier.and_then(|it| it.role.clone()).filter(|_| is_as_before);
        let (name, is_stated) = (&self.assignment.role.name, self.assignment.is_stated());
        earlier.unwrap_or_else(|| RecordedRole { name: name.clone(), is_stated })
    }

    /// How many pods it has unless this run counts them anew.
    pub(super) fn pods_without_counting(&self) -> usize {
        let own = self.workload.pods(&self.workload.spec).min;
        match (self.installed, self.earlier) {
            _ if self.workload.runs() == Runs::PerNode => self.eligible.as_ref().map_or(0, count),
            (_, Some(Earlier { replicas: Some(replicas), .. })) => own.max(*replicas),
            (Some(installed), _) => installed.pods_after(self.workload, &self.workload.spec),
            _ => own,
        }
    }

    /// Whether podplace may set its update strategy.
    pub(super) fn has_adjustable_strategy(&self) -> bool {
        let is_anothers =
            self.installed.is_some_and(|it| it.other_manager(ManagedField::Strategy).is_some());
        self.is_steered() && self.workload.controller.update.is_adjustable() && !is_anothers
    }

    /// The lack of nodes for its autoscaler's maximum, if hard rules bring that about.
    pub fn shortage_at_maximum(&self) -> Option<&Shortage> {
        self.workload.links.scaler.as_ref()?;
        let shortage = self.verdicts.update.shortage()?;
        (shortage.cause != Cause::Resources && shortage.running < self.pods().max)
            .then_some(shortage)
    }

    /// Whether it is installed with another pod template, as far as a snapshot shows that.
    pub fn replaces_template(&self) -> bool {
        self.earlier.is_some_and(|it| it.differs_from(self.workload, &self.spec.pod))
    }

    /// The installed pod template.
    pub fn installed_template(&self) -> Option<&'a PodSpec> {
        Some(&self.earlier?.template)
    }

    /// Whether podplace has a hand in where its pods go, and so answers for its updates.
    fn is_steered(&self) -> bool {
        let is_spread = !matches!(self.spreading, Spreading::None | Spreading::Own);
        self.pinning == Pinning::Placed
            || self.has_edit(Edit::Replicas)
            || is_spread && self.pinning == Pinning::Left
    }

    /// Whether it is installed with all that the pin adds. `None` if it is not installed.
    pub fn has_pin_installed(&self) -> Option<bool> {
        Some(self.installed?.has_pin(&self.workload.spec.pod, &self.spec.pod))
    }

    /// Whether podplace's update strategy lets all of its pods be down at once.
    pub(super) fn has_downtime(&self) -> bool {
        self.reasons.iter().any(|it| matches!(it, Reason::Update(UpdateNote::Downtime(_))))
    }

    /// The lack of a spare node, if its update would wait for one.
    pub fn missing_spare_node(&self) -> Option<&Shortage> {
        self.verdicts.missing_spare_node(self.workload, &self.spec)
    }

    /// How many of so many pods a rolling update may have down at once.
    pub(super) fn max_unavailable(&self, pods: usize) -> Option<usize> {
        let own = self.workload.controller.update.max_unavailable(pods)?;
        Some(self.spec.max_unavailable.unwrap_or(own))
    }

    pub fn pods(&self) -> Pods {
        self.workload.pods(&self.spec)
    }
}
