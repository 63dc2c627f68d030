//! `workloads-hidden`: a HelmRelease or an Application stands for workloads that podplace never
//! sees. Where there are no others, a `check` that passed would have checked nothing.

use super::subject::Purpose;
use crate::finding::{Finding, Id, Severity};
use crate::plan::Context;

/// What reading the stream found, with that note as a warning where it hides every workload.
pub fn raise(cx: &Context<'_>, purpose: Purpose) -> Vec<Finding> {
    let hides_all = purpose == Purpose::Check && cx.release.workloads.is_empty();
    let raise = |finding: &Finding| match finding.id {
        Id::WorkloadsHidden if hides_all => finding.clone().severity(Severity::Warning),
        _ => finding.clone(),
    };
    cx.release.findings.iter().map(raise).collect()
}
