//! TaintToleration: a pod must tolerate each of a node's taints but those that only prefer.

use super::check::{Check, Reason};
use crate::cluster::{Cluster, not};
use crate::k8s::{Effect, PodSpec, Taint};

/// One for each taint that keeps the pod off some nodes.
pub fn checks<'c>(cluster: &Cluster<'c>, pod: &PodSpec) -> impl Iterator<Item = Check<'c>> {
    // A pod with `nodeName` skips the scheduler, and the kubelet minds only NoExecute.
    let applies = |taint: &Taint| match pod.node_name {
        Some(_) => taint.effect == Effect::NoExecute,
        None => taint.repels(),
    };
    let untolerated = cluster.taints().filter(move |(taint, _)| {
        applies(taint) && !pod.tolerations.iter().any(|own| own.tolerates(taint))
    });
    untolerated.map(|(taint, with)| Check {
        passing: not(with.clone()),
        reason: Reason::Untolerated(taint),
    })
}
