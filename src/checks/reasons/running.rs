//! Why a workload that is installed stays as it is.

use crate::checks::subject::{Subject, role_rule};
use crate::finding::{Finding, Id};
use crate::plan::reason::RunningTie;

pub fn word(subject: Subject<'_>, tie: &RunningTie) -> Finding {
    let (name, why) = match tie {
        RunningTie::Claims => ("data", "it has a volume".to_owned()),
        RunningTie::HostPath => ("data", "it mounts a path of its node".to_owned()),
        RunningTie::HostAddress => {
            ("address", "it has its node's network, or a port there".to_owned())
        }
        RunningTie::Service(service) => ("address", format!("{service} reaches it by its nodes")),
        RunningTie::Admission => (
            "admission",
            "its pods have a selector, an affinity or a scheduler that their template lacks"
                .to_owned(),
        ),
        RunningTie::Agent(agent) => ("agents", format!("a taint keeps {agent} off the new nodes")),
        RunningTie::Owner { field, manager } => {
            ("owner", format!("{manager} has set its {}", field.name()))
        }
        RunningTie::Quota(quota) => (
            "availability",
            format!("ResourceQuota {quota} has no room for the new pod of an update"),
        ),
        RunningTie::Downtime => ("availability", "its update would leave no pod ready".to_owned()),
        RunningTie::Unseen(resource) => {
            ("what is not seen", format!("the snapshot lacks {resource}"))
        }
        RunningTie::OlderSnapshot => (
            "what is not seen",
            "a snapshot of podplace 0.2 shows no quotas or field managers".to_owned(),
        ),
    };
    tied(subject, name, &why)
}

pub fn tied(subject: Subject<'_>, name: &str, why: &str) -> Finding {
    let finding = subject.finding(Id::Tied, format!("is left as it runs, tied by {name}: {why}"));
    with_rule(subject, finding, "to place it all the same")
}

pub fn needless(subject: Subject<'_>) -> Finding {
    let finding =
        subject.finding(Id::Skipped, "is left as it is: the edits would change none of its nodes");
    with_rule(subject, finding, "to make them all the same")
}

pub fn kept(subject: Subject<'_>) -> Finding {
    let role = subject.p.recorded_role();
    let how = if role.is_stated { "stated" } else { "installed" };
    let message = format!("keeps its {how} placement as {}, which no rule gives it now", role.name);
    subject
        .finding(Id::PlacementKept, message)
        .help("to end that, state a role for it, or the role none")
}

/// Adds the rule that states the workload's role.
pub fn with_rule(subject: Subject<'_>, finding: Finding, purpose: &str) -> Finding {
    finding.rule_help(&role_rule(subject.p, &[]), purpose)
}
