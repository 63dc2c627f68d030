//! `unschedulable`: the scheduler gives no node to a second pod that mounts a ReadWriteOncePod claim.

use super::subject::Subject;
use crate::finding::{Finding, Id};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let claim = p.workload.admission.single_pod_claim.as_ref().filter(|_| p.pods().min > 1)?;
    let finding = subject
        .finding(Id::Unschedulable, "cannot run all of its pods")
        .detail(format!("its claim {claim} is ReadWriteOncePod"))
        .help("give it one replica");
    Some(subject.refuse_if(p.workload.pods(&p.workload.spec).min <= 1, finding))
}
