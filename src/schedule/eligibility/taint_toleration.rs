//! TaintToleration: a pod must tolerate each of a node's taints but those that only prefer.

use super::screening::{Objection, Screening};
use crate::cluster::{Cluster, not};
use crate::k8s::{Effect, PodSpec, Taint};

/// The nodes whose taints admit the pod.
pub fn screen(cluster: &Cluster<'_>, pod: &PodSpec) -> Screening<'static> {
    let sets = &cluster.taint_sets;
    let candidates: Vec<_> = match pod.node_name {
        Some(_) => sets.iter().collect(),
        None => pod.tolerations.iter().flat_map(|own| sets.reached_by(own)).collect(),
    };
    let mut passing = sets.untainted.clone();
    for set in candidates {
        if set.taints.iter().all(|taint| objection(pod, taint).is_none()) {
            passing.union_with(&set.nodes);
        }
    }
    Screening::new(passing, "had other untolerated taints")
}

/// The same as one check for each taint that keeps the pod off some nodes, so that each is named.
pub fn screenings<'c>(cluster: &Cluster<'c>, pod: &PodSpec) -> impl Iterator<Item = Screening<'c>> {
    cluster.taints().filter_map(|(taint, with)| {
        objection(pod, taint).map(|reason| Screening { passing: not(with.clone()), reason })
    })
}

fn objection<'c>(pod: &PodSpec, taint: &'c Taint) -> Option<Objection<'c>> {
    // A pod with `nodeName` skips the scheduler, and the kubelet minds only NoExecute.
    let applies = match pod.node_name {
        Some(_) => taint.effect == Effect::NoExecute,
        None => taint.repels(),
    };
    match pod.tolerations.iter().find(|own| own.tolerates(taint)) {
        _ if !applies => None,
        None => Some(Objection::Untolerated(taint)),
        // Eviction goes by the first toleration that matches, and these taints do not pass.
        Some(first) if first.toleration_seconds.is_some() && taint.effect == Effect::NoExecute => {
            Some(Objection::Evicting(taint))
        }
        Some(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::{Scene, app};

    #[test]
    fn each_taint_that_repels_must_be_tolerated() {
        let nodes = [
            "evicts;;; {key: tier, value: '7', effect: NoExecute}",
            "prefers;;; {key: tier, effect: PreferNoSchedule}",
            "repels;;; {key: tier, value: '3', effect: NoSchedule}",
            "waits;;; {key: node.kubernetes.io/not-ready, effect: NoSchedule}",
        ];
        let tolerating = |fields: &str| format!("tolerations: [{{{fields}}}]");
        for (case, fields, open) in [
            ("none, and one taint passes", String::new(), "prefers waits"),
            ("everything", tolerating("operator: Exists"), "evicts prefers repels waits"),
            ("a value", tolerating("key: tier, value: '3'"), "prefers repels waits"),
            ("no value is the empty one", tolerating("key: tier"), "prefers waits"),
            (
                "an effect",
                tolerating("key: tier, operator: Exists, effect: NoExecute"),
                "evicts prefers waits",
            ),
            ("Gt", tolerating("key: tier, operator: Gt, value: '5'"), "evicts prefers waits"),
            (
                "for a while",
                tolerating("operator: Exists, effect: NoExecute, tolerationSeconds: 60"),
                "prefers waits",
            ),
            ("nodeName skips NoSchedule", "nodeName: repels".into(), "repels"),
            ("but not NoExecute", "nodeName: evicts".into(), ""),
        ] {
            assert_eq!(
                Scene::new(&nodes, &[app("web", 1, &fields)]).open_to_first(&[]),
                open,
                "{case}"
            );
        }
    }
}
