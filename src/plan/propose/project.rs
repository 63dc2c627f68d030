//! OpenShift 3 adds its default node selector to the pods of a project that has none.

use super::Step;
use crate::cluster::{NodeSet, count};
use crate::finding::{Finding, Id, plural};
use crate::k8s::PodSpec;
use crate::plan::{Context, Placement};
use crate::policy::ROUTER;

/// Warns if that selector would take away nodes that `pod` is pinned to, or a worker's last ones.
pub fn check(
    cx: &Context<'_>,
    p: &Placement<'_>,
    pod: &PodSpec,
    eligible: Option<&NodeSet>,
) -> Step<Option<Finding>> {
    let default = cx.settings.variables().and_then(|given| given.project_selector.as_ref());
    let (Some(default), Some(cluster), Some(eligible), Some(name)) =
        (default, &cx.cluster, eligible, p.workload.namespace())
    else {
        return Ok(None);
    };
    let (role, namespace) = (p.assignment.role, p.workload.admission.namespace.as_deref());
    let is_exempt = matches!(name, "default" | "logging")
        || name.starts_with("kube-")
        || name.starts_with("openshift-")
        || namespace.is_some_and(|own| own.has_project_selector);
    let (total, left) =
        (count(eligible), eligible.intersection_count(&cluster.matching(&default.value)));
    if is_exempt || left == total || left > 0 && !role.is_pinned() {
        return Ok(None);
    }

    // Only a Namespace in the stream shows for sure that the default applies.
    let breaks = namespace.is_some() && (left == 0 || role.name == ROUTER);
    let stays = breaks && !p.assignment.stated && *pod != p.spec.pod;
    let message = format!(
        "{}can use {left} of its {} unless project {name} has a node selector",
        if stays { "is not moved, since it " } else { "" },
        plural(total, &format!("{} node", role.name)),
    );
    let finding = (p.finding(Id::ProjectSelector, message))
        .detail(format!("without one it gets {}, from {}", default.value, default.source))
        .help("give the Namespace the annotation openshift.io/node-selector: \"\"");
    if stays { Err(finding.into()) } else { Ok(Some(finding)) }
}
