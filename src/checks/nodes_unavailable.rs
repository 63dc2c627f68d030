//! `nodes-unavailable`: a cordon passes, so it changes no pin, but pods wait for as long as it lasts.

use super::subject::Subject;
use crate::cluster::{and, count};
use crate::finding::{Finding, Id, Severity, plural};
use crate::plan::Pinning;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let (cluster, nodes) = (cx.cluster.as_ref()?, p.eligible.as_ref()?);
    let down = Some(and(nodes.clone(), &cluster.unavailable)).filter(|down| !down.is_clear())?;
    if down == *nodes && p.pinning == Pinning::Placed {
        let message = "will be Pending for now: each of its nodes is cordoned or not ready";
        let is_new = p.installed.is_some() && subject.is_narrowed();
        return Some(subject.refuse_if(is_new, subject.finding(Id::NodesUnavailable, message)));
    }
    let failure =
        p.verdicts.rollout.failure().filter(|it| !it.stalls && subject.shortage().is_none())?;
    let is_serious = failure.is_certain || p.verdicts.is_worsened;
    let message = format!(
        "may have {} Pending for now: {} of its {} cordoned or not ready",
        plural(failure.shortage.pending, "pod"),
        count(&down),
        plural(count(nodes), "node") + if count(&down) == 1 { " is" } else { " are" },
    );
    let finding = subject.finding(Id::NodesUnavailable, message).detail(&failure.shortage.why);
    Some(finding.severity(if is_serious { Severity::Warning } else { Severity::Note }))
}
