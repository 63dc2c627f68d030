//! Why a workload's replicas stay as they are.

use super::harm;
use crate::checks::subject::Subject;
use crate::finding::{Finding, Id, Severity, plural};
use crate::plan::reason::{NotScaled, State};
use crate::policy::Replicas;

const HOW_TO_COUNT: &str =
    "give an inventory with its labels, --router-replicas, or a rule's replicas";

pub fn word(subject: Subject<'_>, why: &NotScaled) -> Finding {
    let Subject { p, all, .. } = subject;
    match why {
        NotScaled::TakenBack(harm) if subject.cx.settings.router_replicas.is_none() => {
            kept(subject, &harm::word(all, harm))
        }
        // The number is that of --router-replicas or the inventory. For a guessed router it is a guess too.
        NotScaled::TakenBack(harm) => {
            let why = format!("with the number that was given, {}", harm::word(all, harm));
            kept(subject, &why).severity(Severity::Warning)
        }
        NotScaled::KindHasNoReplicas => kept(subject, "its kind has no replicas"),
        NotScaled::Autoscaled { by } => {
            not_scaled(subject, Id::ReplicasAutoscaled, &format!("{by} decides its replicas"))
        }
        NotScaled::OtherManager(manager) => {
            kept(subject, &format!("{manager} has set its replicas"))
        }
        NotScaled::Quota(quota) => {
            let message =
                format!("gets no replica for some of its nodes: ResourceQuota {quota} has no room");
            subject.finding(Id::ReplicasKept, message)
        }
        NotScaled::NoField => {
            let why = "it has no field for replicas, or a template parameter holds it";
            not_scaled(subject, Id::CannotExpress, why)
        }
        NotScaled::ScaledToZero => kept(subject, "it is scaled to 0"),
        NotScaled::GuessWithVolumes => kept(subject, "its role is a guess, and it has volumes"),
        NotScaled::ElasticRole => {
            let role = &p.assignment.role.name;
            kept(subject, &format!("the {role} nodes come and go, so they are not counted"))
        }
        NotScaled::NoInventory => {
            let why = "there is no inventory to count its nodes in";
            not_scaled(subject, Id::ReplicasNotCounted, why).help(HOW_TO_COUNT)
        }
        NotScaled::NodesUncertain => {
            let why = "the inventory does not show for sure which nodes it fits";
            not_scaled(subject, Id::ReplicasNotCounted, why).help(HOW_TO_COUNT)
        }
        NotScaled::KeepsState { state, wanted } => kept(subject, &word_state(state))
            .severity(severity_of_ignoring(*wanted))
            .help("to scale it all the same, give it `replicas` in a rule"),
        NotScaled::GuessWouldLower { to, wanted } => {
            let own = plural(p.workload.spec.replicas.unwrap_or(1), "replica");
            kept(subject, &format!("it has {own}, and a guess never lowers that to {to}"))
                .severity(severity_of_ignoring(*wanted))
                .help("state its role, for example with --router-selector")
        }
    }
}

pub fn holds_pool(subject: Subject<'_>) -> Finding {
    let role = &subject.p.assignment.role.name;
    subject
        .finding(
            Id::PoolCannotShrink,
            "gets a pod on each node of a pool that an autoscaler may want to shrink",
        )
        .help(format!("say whether it has one, with roles.{role}.elastic"))
}

fn word_state(state: &State) -> String {
    match state {
        State::ReadWriteOnceClaim(claim) => format!("its claim {claim} is ReadWriteOnce"),
        State::NotKnownToScale => {
            "it is not known to work with more replicas, as it is installed".to_owned()
        }
        State::AcmeCertificates => {
            "it orders its own ACME certificates, which several pods would each do anew".to_owned()
        }
    }
}

/// A number that the user gave and that is not obeyed must not go unseen.
fn severity_of_ignoring(wanted: Replicas) -> Severity {
    if wanted == Replicas::NODES { Severity::Note } else { Severity::Warning }
}

fn kept(subject: Subject<'_>, why: &str) -> Finding {
    not_scaled(subject, Id::ReplicasKept, why)
}

fn not_scaled(subject: Subject<'_>, id: Id, why: &str) -> Finding {
    subject.finding(id, format!("is not scaled: {why}"))
}
