//! `karpenter-restricted-label`: Karpenter up to 1.8 ignores a Pending pod whose selector or node
//! affinity names a `node-role.kubernetes.io` label, even to stay off it, and adds no node for it.

use std::collections::BTreeMap;

use crate::finding::{Finding, Id, plural};
use crate::k8s::Requirement;
use crate::plan::{Context, Pinning, Placement};

const NODE_POOL: &str = "karpenter.sh/nodepool";

/// One note for each role, since all of its workloads get the same label.
pub fn check(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Finding> {
    let Some(cluster) = &cx.cluster else { return Vec::new() };
    let managed = cluster.meeting(&Requirement::exists(NODE_POOL));
    let mut by_role = BTreeMap::<_, usize>::new();
    for p in all.iter().filter(|p| p.pinning == Pinning::Placed) {
        let role = p.assignment.role;
        // An elastic role may have no node today, and then any pool may be its own.
        let nodes = p.eligible.as_ref().or(role.nodes.as_ref().filter(|it| !it.is_clear()));
        if nodes.map_or(managed.is_clear(), |nodes| nodes.is_disjoint(&managed)) {
            continue;
        }
        let demanded = role.pin.affinity.iter().flatten().flatten().map(|wanted| &wanted.key);
        let mut keys = role.pin.labels.iter().map(|(key, _)| key).chain(demanded);
        if let Some(key) = keys.find(|key| key.starts_with("node-role.kubernetes.io/")) {
            *by_role.entry((&role.name, key)).or_default() += 1;
        }
    }
    let note = |((role, key), workloads)| {
        let workloads = plural(workloads, &format!("{role} workload"));
        let message = format!("Karpenter 1.8 and older would add no node for {workloads}");
        Finding::new(Id::KarpenterRestrictedLabel, message)
            .detail(format!("it ignores a pod whose placement names {key}"))
            .help("select by another label, as in --infra-selector node-restriction.kubernetes.io/infra")
    };
    by_role.into_iter().map(note).collect()
}
