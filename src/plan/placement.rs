//! One workload as it is to be written, with the changes that made it so.

use std::fmt;

use super::change::{Authority, Changes, Edit};
use crate::cluster::NodeSet;
use crate::finding::{Finding, Id};
use crate::policy::Mode;
use crate::rules::Assignment;
use crate::workload::{Pods, Spec, Workload};

pub struct Placement<'a> {
    pub workload: &'a Workload,
    pub assignment: &'a Assignment<'a>,
    /// Its own spec with `changes` made.
    pub spec: Spec,
    changes: Changes,
    pub pinning: Pinning,
    pub scaling: Scaling,
    pub spreading: Spreading,
    /// `None` without an inventory.
    pub eligible: Option<NodeSet>,
    /// What was not done as its role would have it, and why.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pinning {
    /// On its role's nodes.
    Placed,
    /// Where its volumes are, but spread as its role would have it.
    Unpinned,
    /// As it came.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scaling {
    /// As it came, or a number that the user gave.
    Given,
    /// One replica for each of its nodes.
    Counted,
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

impl fmt::Display for Spreading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |mode| if mode == Mode::Required { "required" } else { "preferred" };
        match *self {
            Self::None => f.write_str("none"),
            Self::Own => f.write_str("its own rule"),
            Self::AntiAffinity(mode) => write!(f, "{} anti-affinity", name(mode)),
            Self::Topology(mode) => write!(f, "{} topology", name(mode)),
            Self::HostPort(port) => write!(f, "host port {port}"),
        }
    }
}

impl<'a> Placement<'a> {
    pub(super) fn untouched(
        workload: &'a Workload,
        assignment: &'a Assignment<'a>,
        eligible: Option<NodeSet>,
    ) -> Self {
        Self {
            workload,
            assignment,
            spec: workload.spec.clone(),
            changes: Changes::default(),
            pinning: Pinning::Left,
            scaling: Scaling::Given,
            spreading: Spreading::None,
            eligible,
            findings: Vec::new(),
        }
    }

    /// Records a change, and gives the spec to make it in.
    pub(super) fn change(&mut self, edit: Edit, authority: Authority) -> &mut Spec {
        self.changes.insert(edit, authority);
        &mut self.spec
    }

    pub fn has(&self, edit: Edit, authority: Authority) -> bool {
        self.changes.contains(edit, authority)
    }

    pub fn changes(&self, edit: Edit) -> bool {
        self.has(edit, Authority::Stated) || self.has(edit, Authority::Guess)
    }

    pub fn is_changed_by(&self, authority: Authority) -> bool {
        self.changes.has_any_by(authority)
    }

    /// How many of so many pods a rolling update may have down at once.
    pub fn max_unavailable(&self, pods: usize) -> Option<usize> {
        let own = self.workload.controller.update.max_unavailable(pods)?;
        Some(self.spec.max_unavailable.unwrap_or(own))
    }

    pub fn is_changed(&self) -> bool {
        self.changes != Changes::default()
    }

    /// Whether its pod template changes.
    pub fn changes_pods(&self) -> bool {
        self.spec.pod != self.workload.spec.pod
    }

    /// Whether a guess changed its nodes or its replicas.
    pub fn is_moved_by_guess(&self) -> bool {
        self.has(Edit::Pin, Authority::Guess) || self.has(Edit::Replicas, Authority::Guess)
    }

    pub fn is_counted(&self) -> bool {
        self.scaling == Scaling::Counted
    }

    pub fn pods(&self) -> Pods {
        self.workload.pods(&self.spec)
    }

    pub fn finding(&self, id: Id, message: impl Into<String>) -> Finding {
        self.workload.id.finding(id, message)
    }

    pub(super) fn report(&mut self, id: Id, message: impl Into<String>) {
        self.findings.push(self.finding(id, message));
    }
}
