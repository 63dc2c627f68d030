//! `not-judged`: the judge found no trouble, but could not rule it out. Silence would promise more.

use super::Subject;
use crate::finding::{Finding, Id};
use crate::schedule::{Doubt, RolloutVerdict, Verdict};

pub fn check(Subject { p, outlook, .. }: Subject<'_>) -> Option<Finding> {
    let what = match (&outlook.install, &outlook.update) {
        (Verdict::Unknown(Doubt::TooManyOrders), _) => "all of its pods get a node",
        (Verdict::Fits, Verdict::Unknown(Doubt::TooManyOrders)) => "an update finds room",
        _ if matches!(outlook.course, RolloutVerdict::Unknown) => {
            "its rollout finishes on the cluster as it is now"
        }
        _ => return None,
    };
    let finding =
        p.finding(Id::NotJudged, format!("is not fully judged: it is not proven that {what}"));
    Some(
        finding.detail(
            "no order of scheduling that was tried failed, but there are too many to try all",
        ),
    )
}
