//! `not-placed`: `podplace check` found manifests that podplace would still change.

use crate::finding::{Finding, Id};
use crate::plan::Placement;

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
    (!changed.is_empty()).then(|| {
        let (role, reason) = (&p.assignment.role.name, &p.assignment.reason);
        let finding =
            p.workload.id.finding(Id::NotPlaced, format!("is not placed as {role} ({reason})"));
        finding.detail(format!("podplace would change its {}", changed.join(", ")))
    })
}
