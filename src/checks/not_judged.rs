//! `not-judged`: the judge found no trouble, but could not rule it out. Silence would promise more.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::schedule::{Doubt, RolloutVerdict, Verdict};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let what = match (&p.verdicts.install, &p.verdicts.update) {
        (Verdict::Unknown(Doubt::TooManyOrders), _) => "all of its pods get a node",
        (Verdict::Fits, Verdict::Unknown(Doubt::TooManyOrders)) => "an update finds room",
        _ if matches!(p.verdicts.rollout, RolloutVerdict::Unknown) => {
            "its rollout finishes on the cluster as it is now"
        }
        _ => return None,
    };
    let finding = subject
        .finding(Id::NotJudged, format!("is not fully judged: it is not proven that {what}"));
    Some(
        finding.detail(
            "no order of scheduling that was tried failed, but there are too many to try all",
        ),
    )
}
