//! The move that a tie is asked about.

use crate::cluster::{Installed, NodeSet};
use crate::k8s::PodSpec;
use crate::plan::context::Context;
use crate::roles::Role;
use crate::workload::Workload;

pub struct Move<'m> {
    pub cx: &'m Context<'m>,
    pub workload: &'m Workload,
    pub installed: Option<&'m Installed<'m>>,
    pub role: &'m Role,
    /// Its pods' spec with the pin and the tolerations.
    pub pod: &'m PodSpec,
    /// Its eligible nodes as it came. `None` without an inventory.
    pub from: Option<&'m NodeSet>,
    /// Its eligible nodes with `pod`. `None` too for an elastic role.
    pub to: Option<&'m NodeSet>,
}

impl Move<'_> {
    /// Whether it takes nodes away, or may for all that the inputs show.
    pub fn narrows(&self) -> bool {
        self.from.zip(self.to).is_none_or(|(from, to)| !from.is_subset(to))
    }

    /// Whether the installed workload has this pin already. `None` if none is seen to be installed.
    pub fn is_installed(&self) -> Option<bool> {
        Some(self.installed?.has_pin(&self.workload.spec.pod, self.pod))
    }
}
