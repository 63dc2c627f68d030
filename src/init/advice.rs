//! The comments that tell how to set nodes aside for the platform.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::{is_linux, pool, shared_taints};
use crate::inventory::Node;
use crate::k8s::well_known::{INFRA, ZONE};
use crate::report::printable;

/// Enough infra nodes to lose one and still spread.
const INFRA_NODES: usize = 3;
/// How many nodes or pools a comment names.
const SHOWN: usize = 5;

pub fn no_infra_nodes(draft: &mut Draft, workers: &[&Node]) {
    let workers: Vec<_> = workers.iter().copied().filter(|node| is_linux(node)).collect();
    draft.gap();
    draft.comment(&format!(
        "This cluster has no infra nodes, so routers and the platform stay where they are.\n{}",
        by_pool(&workers).unwrap_or_else(|| by_name(&workers)),
    ));
}

pub fn how_to_taint(selectors: &[String]) -> String {
    let mut text =
        "\nOnly a taint keeps off them the pods that never pass through podplace:".to_owned();
    for selector in selectors {
        text += &format!("\n  kubectl taint nodes -l {} {INFRA}:NoSchedule", quoted(selector));
    }
    text
}

/// A few nodes by name, and more by their number.
pub fn listed(nodes: &[&Node]) -> String {
    let names = Vec::from_iter(nodes.iter().take(SHOWN).map(|node| printable(&node.name)));
    match nodes.len() {
        0 => "the nodes of this selector, of which there are none yet".to_owned(),
        1 => format!("the node {}", names[0]),
        2..=SHOWN => format!("the nodes {}", names.join(", ")),
        all => format!("{all} nodes, such as {}", names[0]),
    }
}

/// `None` where the nodes are in no pools.
fn by_pool(workers: &[&Node]) -> Option<String> {
    let mut pools = pool::all(workers);
    match pools.len() {
        0 => return None,
        1 => {
            return Some(format!(
                "Applications need its only pool. Add one called infra, with the taint\n\
                 {INFRA}:NoSchedule. Then run `podplace init` again."
            ));
        }
        _ => {}
    }
    if pools.iter().any(pool::Pool::is_likely_infra) {
        pools.retain(pool::Pool::is_likely_infra);
    }
    // A pool's own label is on its new nodes too, and a kubelet may not be given a node role.
    let mut text =
        "To set a pool aside, run the commands below it. Set the taint on the pool as well,\n\
                    or its new nodes will lack it."
            .to_owned();
    for pool in pools.iter().take(SHOWN) {
        let selector = quoted(&pool.selector());
        text += &format!("\nThe pool {} has {}:", printable(pool.name), listed(&pool.nodes));
        if shared_taints(&pool.nodes).is_empty() {
            text += &format!("\n  kubectl taint nodes -l {selector} {INFRA}:NoSchedule");
        }
        text += &format!("\n  podplace init -i NODES --infra-selector {selector}");
    }
    Some(text)
}

fn by_name(workers: &[&Node]) -> String {
    let mut free: Vec<_> =
        workers.iter().filter(|node| shared_taints(&[node]).is_empty()).collect();
    if free.len() <= INFRA_NODES {
        let advice = "It has too few to set some aside. To do so with nodes that you add:";
        return format!("{advice}{}", commands("NODE..."));
    }
    // The first node of each zone goes to the front, so that the choice reaches several zones.
    let mut zones = BTreeSet::new();
    free.sort_by_cached_key(|node| !zones.insert(node.labels.get(ZONE)));
    let chosen = free.iter().take(INFRA_NODES.min(free.len() / 2));
    let names = Vec::from_iter(chosen.map(|node| quoted(&node.name))).join(" ");
    format!("To set some aside, for example these:{}", commands(&names))
}

fn commands(nodes: &str) -> String {
    format!(
        "\n  kubectl label nodes {nodes} {INFRA}=\
         \n  kubectl taint nodes {nodes} {INFRA}:NoSchedule\
         \nThen run `podplace init` again."
    )
}

/// As one word for a shell, on one line.
fn quoted(text: &str) -> String {
    let text = printable(text);
    shlex::try_quote(&text).map_or_else(|_| String::new(), Into::into)
}
