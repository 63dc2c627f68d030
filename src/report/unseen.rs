//! What the inputs did not show, so that nobody takes a quiet run for more than it is.

use crate::cluster::resources;
use crate::finding::plural;
use crate::plan::{Context, Placement};

pub fn list(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<String> {
    let Some(cluster) = &cx.cluster else {
        return vec!["the nodes and their pods: give -i a snapshot".to_owned()];
    };
    let mut unseen = Vec::new();
    match cluster.nodes.iter().filter(|node| node.allocatable.is_empty()).count() {
        0 => {}
        nodes if nodes == cluster.nodes.len() => {
            unseen.push("the nodes' CPU and memory".to_owned())
        }
        nodes => unseen.push(format!("the CPU and memory of {}", plural(nodes, "node"))),
    }
    let lacks = cx.any_snapshot.map_or(&[][..], |snapshot| &snapshot.lacks);
    unseen.extend(
        lacks.iter().map(|it| format!("{}: the snapshot lacks {it}", resources::shown_by(it))),
    );
    if cx.snapshot().is_none() && lacks.is_empty() {
        unseen.push("other pods, quotas, and what is installed: give --live".to_owned());
    }
    let has_unseen_volumes = |p: &&Placement<'_>| {
        let workload = p.workload;
        workload.has_volumes
            && (!workload.admission.knows_claims || workload.needs.has_unclaimed_data)
    };
    if let workloads @ 1.. = all.iter().filter(has_unseen_volumes).count() {
        unseen.push(format!("where the volumes of {} are", plural(workloads, "workload")));
    }
    unseen.push("what admission webhooks add to pods".to_owned());
    unseen
}
