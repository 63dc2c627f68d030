//! Why a workload is not spread as its role or its rule would have it.

use crate::checks::subject::Subject;
use crate::finding::{Finding, Id, Severity};
use crate::plan::reason::{NoConstraint, SpreadNote};
use crate::policy::Field;

pub fn word(subject: Subject<'_>, note: &SpreadNote) -> Finding {
    let no_field = subject.p.workload.layout.why_not(Field::PodAntiAffinity);
    match note {
        SpreadNote::TakenBack => subject.finding(
            Id::OwnPlacementKept,
            "gets only preferred anti-affinity: a required term could strand a pod, or hold up an update",
        ),
        SpreadNote::NoFieldForAntiAffinity => {
            warn_if_asked_for(subject, format!("is not spread: {no_field}"))
        }
        SpreadNote::NoFieldForZones => subject
            .finding(Id::CannotSpread, format!("is not spread over zones: {no_field}"))
            .severity(Severity::Note),
        SpreadNote::NoFieldForAvoid => {
            subject.finding(Id::CannotSpread, format!("cannot avoid other pods: {no_field}"))
        }
        SpreadNote::NoConstraint(obstacle) => no_constraint(subject, obstacle),
        SpreadNote::KeyUnknown(key) => subject.finding(
            Id::LabelUnknown,
            format!("is spread over {key}, a label that no node in the inventory has"),
        ),
        SpreadNote::KeyMissing(key) => subject
            .finding(Id::CannotSpread, format!("is spread over {key}, which some of its nodes lack")),
        SpreadNote::NodeForEachPod => subject
            .finding(Id::CannotSpread, "gets no anti-affinity on hosts: Karpenter would keep a node for each pod")
            .severity(Severity::Note),
        SpreadNote::KindIsNeverSpread => {
            subject.finding(Id::Skipped, "is not spread: its kind never is")
        }
        SpreadNote::AvoidsInOwnNamespaceOnly(pods) => {
            let version = subject.cx.settings.kube_version;
            subject
                .finding(Id::CannotSpread, format!("avoids {pods} only in its own namespace"))
                .help(format!("name their namespace: Kubernetes {version} cannot select all"))
        }
        SpreadNote::LacksGroupByLabel(key) => subject.finding(
            Id::CannotSpread,
            format!("is spread on its own: its pods lack the groupBy label {key}"),
        ),
        SpreadNote::CopiesShareNoLabel => {
            let message = "is not kept apart from its copies: their pods share no label";
            warn_if_asked_for(subject, message.to_owned())
        }
        SpreadNote::NoLabels => subject
            .finding(Id::CannotSpread, "is not spread: its pods have no labels to select them by"),
        SpreadNote::SharedClaim(claim) => {
            let message = format!("is not spread: its pods share the ReadWriteOnce claim {claim}");
            warn_if_asked_for(subject, message)
        }
    }
}

fn no_constraint(subject: Subject<'_>, obstacle: &NoConstraint) -> Finding {
    let why = match obstacle {
        NoConstraint::KubernetesTooOld => {
            format!("Kubernetes {} has none", subject.cx.settings.kube_version)
        }
        NoConstraint::NoField => {
            subject.p.workload.layout.why_not(Field::TopologySpreadConstraints)
        }
        NoConstraint::KeyTaken(key) => format!("it has another on {key}"),
    };
    let message = format!("gets preferred anti-affinity, not a spread constraint: {why}");
    subject.finding(Id::CannotSpread, message)
}

fn warn_if_asked_for(subject: Subject<'_>, message: String) -> Finding {
    let is_asked_for = subject.p.assignment.is_spread_stated();
    let severity = if is_asked_for { Severity::Warning } else { Severity::Note };
    subject.finding(Id::CannotSpread, message).severity(severity)
}
