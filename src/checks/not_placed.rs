//! `not-placed`: `podplace check` found manifests that podplace would still change.

use json_patch::Patch;

use crate::finding::{Finding, Id};
use crate::plan::Placement;
use crate::record;
use crate::workload::Identity;

pub fn check(p: &Placement<'_>) -> Option<Finding> {
    let (before, after) = (&p.workload.spec, &p.spec);
    let (old, new) = (&before.pod, &after.pod);
    let changes = [
        (old.node_selector != new.node_selector, "nodeSelector"),
        (old.node_terms != new.node_terms, "node affinity"),
        (old.tolerations != new.tolerations, "tolerations"),
        (before.replicas != after.replicas, "replicas"),
        (
            old.anti_affinity != new.anti_affinity
                || old.preferred_anti_affinity != new.preferred_anti_affinity,
            "anti-affinity",
        ),
        (old.constraints != new.constraints, "spread constraints"),
        (old.ports != new.ports, "ports"),
        (after.max_unavailable.is_some(), "maxUnavailable"),
        (after.max_surge.is_some(), "maxSurge"),
    ];
    let changed: Vec<_> = changes.iter().filter(|(is, _)| *is).map(|(_, what)| *what).collect();
    (!changed.is_empty()).then(|| finding(&p.workload.id, Some(p), &changed.join(", ")))
}

/// For an object with a record, which is placed from its source and so always changes. `due` is
/// what that makes of the object as it stands.
pub fn check_recorded(id: &Identity, p: Option<&Placement<'_>>, due: &Patch) -> Finding {
    let mut fields: Vec<_> = due.iter().map(|operation| record::field(operation.path())).collect();
    fields.dedup();
    finding(id, p, &fields.join(", "))
}

fn finding(id: &Identity, p: Option<&Placement<'_>>, fields: &str) -> Finding {
    let message = match p {
        Some(Placement { assignment, workload, .. }) => {
            format!(
                "is not placed as {} ({})",
                assignment.role.name,
                assignment.source.describe(workload)
            )
        }
        None => "has recorded edits, but is no longer a workload to podplace".to_owned(),
    };
    id.finding(Id::NotPlaced, message).detail(format!("podplace would change its {fields}"))
}
