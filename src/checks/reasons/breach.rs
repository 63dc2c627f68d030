//! What a stated placement would break.

use crate::checks::subject::Subject;
use crate::checks::update_stuck::STOP_FIRST;
use crate::finding::{Finding, Id, Severity};
use crate::plan::reason::Breach;

pub fn word(subject: Subject<'_>, breach: &Breach) -> Finding {
    let (id, message, advice) = match breach {
        Breach::DataLeftBehind => (
            Id::HasVolumes,
            "would leave its data behind, in a path of the node that it runs on".to_owned(),
            "copy the data first",
        ),
        Breach::ClaimHeld(claim) => (
            Id::UpdateStuck,
            format!(
                "cannot finish this update: its new pod starts first, while the old one holds {claim}"
            ),
            STOP_FIRST,
        ),
        Breach::TooFewVolumes(volume) => (
            Id::TooFewNodes,
            format!("cannot run all of its pods: its nodes have too few volumes {volume}"),
            "make a volume for each pod there",
        ),
        Breach::InjectedSelector(selector) => (
            Id::NoEligibleNodes,
            format!("cannot run on its nodes: admission gives its pods the selector {selector}"),
            "exempt it from that, or give it another role",
        ),
        Breach::AgentMissing(agent) => (
            Id::AgentMissesNodes,
            format!("needs {agent}, which a taint keeps off its new nodes"),
            "let that agent tolerate the taint first",
        ),
        Breach::Conflict { field, manager } => (
            Id::FieldConflict,
            format!(
                "cannot be applied: its {} would conflict with what {manager} has set",
                field.name()
            ),
            "take that change back, or apply with --force-conflicts",
        ),
        Breach::QuotaStallsUpdate(quota) => (
            Id::UpdateStuck,
            format!("cannot finish this update: ResourceQuota {quota} has no room for a new pod"),
            "raise the quota, or let the update stop a pod first (maxUnavailable: 1)",
        ),
        Breach::QuotaExceeded(quota) => (
            Id::QuotaExceeded,
            format!("gets more replicas than ResourceQuota {quota} has room for"),
            "raise the quota, or lower the replicas",
        ),
    };
    subject.finding(id, message).severity(Severity::Error).help(advice)
}
