//! OpenShift 3 adds its default node selector to the pods of a project that has none.

use crate::cluster::count;
use crate::plan::reason::{NotMoved, PinNote, ProjectNodes};
use crate::plan::ties::Move;
use crate::policy::ROUTER;
use crate::rules::RoleSource;
use crate::workload::Workload;

/// A guess yields where that selector would surely break it. Any other loss of nodes is a note.
pub fn check(proposed: &Move<'_>, source: RoleSource<'_>) -> Result<Option<PinNote>, NotMoved> {
    let Some(nodes) = nodes_if_some_are_lost(proposed) else { return Ok(None) };
    let Move { workload, role, pod, .. } = *proposed;
    // Only a Namespace in the stream shows for sure that the default applies.
    let breaks =
        workload.admission.namespace.is_some() && (nodes.usable == 0 || role.name == ROUTER);
    if breaks && !source.is_stated() && *pod != workload.spec.pod {
        return Err(NotMoved::ProjectSelector(nodes));
    }
    Ok(Some(PinNote::ProjectSelector(nodes)))
}

/// `None` unless it would lose nodes that it is pinned to or, as a worker, its last ones.
fn nodes_if_some_are_lost(proposed: &Move<'_>) -> Option<ProjectNodes> {
    let default = proposed.cx.settings.variables()?.project_selector.as_ref()?;
    if !gets_default_selector(proposed.workload) {
        return None;
    }
    let (cluster, eligible) = (proposed.cx.cluster.as_ref()?, proposed.to?);
    let usable = eligible.intersection_count(&cluster.matching(&default.value));
    let total = count(eligible);
    (usable < total && (usable == 0 || proposed.role.is_pinned()))
        .then_some(ProjectNodes { usable, total })
}

fn gets_default_selector(workload: &Workload) -> bool {
    let Some(name) = workload.namespace() else { return false };
    let is_system = matches!(name, "default" | "logging")
        || name.starts_with("kube-")
        || name.starts_with("openshift-");
    let namespace = workload.admission.namespace.as_deref();
    !is_system && !namespace.is_some_and(|own| own.has_project_selector)
}
