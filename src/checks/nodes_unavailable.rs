//! `nodes-unavailable`: a cordon passes, so it changes no pin, but pods wait for as long as it lasts.

use super::Subject;
use crate::finding::{Finding, Id};
use crate::plan::Pinning;

pub fn check(Subject { cx, p, .. }: Subject<'_>) -> Option<Finding> {
    let nodes = p.eligible.as_ref().filter(|nodes| !nodes.is_clear())?;
    let is_held_up = nodes.is_subset(&cx.cluster.as_ref()?.unavailable);
    (p.pinning == Pinning::Placed && is_held_up).then(|| {
        let message = "will be Pending for now: each of its nodes is cordoned or not ready";
        p.finding(Id::NodesUnavailable, message)
    })
}
