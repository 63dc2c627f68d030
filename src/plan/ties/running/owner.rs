//! Whoever else has set a field means it to stay, and a server-side apply that changes it fails.

use crate::cluster::{Installed, ManagedField};
use crate::plan::reason::RunningTie;
use crate::plan::ties::proposed::Move;

pub fn tie(proposed: &Move<'_>, installed: &Installed<'_>) -> Option<RunningTie> {
    let (field, manager) = contested(proposed, installed)?;
    Some(RunningTie::Owner { field, manager })
}

/// A field that would change and has another manager, with that manager's name.
pub fn contested(proposed: &Move<'_>, installed: &Installed<'_>) -> Option<(ManagedField, String)> {
    let (old, new) = (proposed.before, proposed.pod);
    let fields = [
        (ManagedField::NodeSelector, old.node_selector != new.node_selector),
        (ManagedField::NodeAffinity, old.node_terms != new.node_terms),
        (ManagedField::Tolerations, old.tolerations != new.tolerations),
        (ManagedField::TopologySpreadConstraints, old.constraints != new.constraints),
        (
            ManagedField::PodAntiAffinity,
            old.anti_affinity != new.anti_affinity
                || old.preferred_anti_affinity != new.preferred_anti_affinity,
        ),
    ];
    let mut changed = fields.into_iter().filter(|(_, changes)| *changes);
    changed.find_map(|(field, _)| Some((field, installed.other_manager(field)?.to_owned())))
}
