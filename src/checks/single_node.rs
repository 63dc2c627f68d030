//! `single-node`: replicas that are all on one node go down together.

use super::subject::Subject;
use crate::cluster::count;
use crate::finding::{Finding, Id};
use crate::plan::Pinning;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, group_pods: pods, .. } = subject;
    let nodes = p.eligible.as_ref().filter(|nodes| count(nodes) == 1)?;
    let name = cx.cluster.as_ref()?.names(nodes).next()?;
    (p.pinning == Pinning::Placed && pods > 1 && subject.shortage().is_none()).then(|| {
        let whose = if pods > p.pods().min { "its scale group's" } else { "its" };
        subject
            .finding(Id::SingleNode, format!("has all of {whose} {pods} pods on one node, {name}"))
    })
}
