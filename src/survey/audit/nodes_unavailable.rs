//! `nodes-unavailable`: nodes that take no new pod, so that their roles have less room than they seem to.

use std::collections::BTreeMap;

use crate::cluster::{Cluster, minus};
use crate::finding::{Finding, Id, listed, plural};
use crate::k8s::taint_keys::{NOT_READY, UNREACHABLE};
use crate::plan::Context;

/// One finding for each state, with all the nodes that are in it.
pub fn check(cx: &Context<'_>, cluster: &Cluster<'_>) -> Vec<Finding> {
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for at in minus(cluster.unavailable.clone(), &cluster.closed).ones() {
        let node = &cluster.nodes[at];
        let mut passing = node.taints.iter().filter(|taint| taint.is_passing() && taint.repels());
        let state = match passing
            .clone()
            .any(|taint| [NOT_READY, UNREACHABLE].contains(&taint.key.as_str()))
        {
            true => ("not ready".to_owned(), "repair or replace"),
            false => match passing.next().filter(|_| node.schedulable) {
                Some(taint) => (format!("tainted {}", taint.key), "if that lasts, look into"),
                None => ("cordoned".to_owned(), "once the work is done, uncordon"),
            },
        };
        let roles = cx.roles.of_node(at).collect::<Vec<_>>().join(", ");
        let name =
            if roles.is_empty() { node.name.clone() } else { format!("{} ({roles})", node.name) };
        found.entry(state).or_default().push(name);
    }
    let finding = |((state, advice), names): ((String, &str), Vec<String>)| {
        let (is, them) = if names.len() == 1 { ("is", "it") } else { ("are", "them") };
        let message = format!("{} {is} {state}", plural(names.len(), "node"));
        Finding::new(Id::NodesUnavailable, message)
            .detail(listed(names))
            .help(format!("{advice} {them}"))
    };
    found.into_iter().map(finding).collect()
}
