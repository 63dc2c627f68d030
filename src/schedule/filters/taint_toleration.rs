//! TaintToleration: a pod must tolerate each of a node's taints but those that only prefer.

use super::check::{Check, Reason};
use crate::cluster::{Cluster, NodeSet, not};
use crate::k8s::{Effect, PodSpec, Taint};

/// One for each taint that keeps the pod off some nodes.
pub fn checks<'c>(cluster: &Cluster<'c>, pod: &PodSpec) -> impl Iterator<Item = Check<'c>> {
    // A pod with `nodeName` skips the scheduler, and the kubelet minds only NoExecute.
    let applies = |taint: &Taint| match pod.node_name {
        Some(_) => taint.effect == Effect::NoExecute,
        None => taint.repels(),
    };
    let refusal = move |(taint, with): (&'c Taint, &NodeSet)| {
        let reason = match pod.tolerations.iter().find(|own| own.tolerates(taint)) {
            _ if !applies(taint) => return None,
            None => Reason::Untolerated(taint),
            // Eviction goes by the first toleration that matches, and these taints do not pass.
            Some(first)
                if first.toleration_seconds.is_some() && taint.effect == Effect::NoExecute =>
            {
                Reason::Evicting(taint)
            }
            Some(_) => return None,
        };
        Some(Check { passing: not(with.clone()), reason })
    };
    cluster.taints().filter_map(refusal)
}
