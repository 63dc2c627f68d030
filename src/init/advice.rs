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
        "This cluster has no infra nodes, so routers and the platform stay where they are.\n{}\n\
         Then run `podplace init` again.",
        by_pool(&workers).unwrap_or_else(|| by_name(&workers)),
    ));
}

pub fn how_to_taint(selector: &str) -> String {
    format!(
        "\nOnly a taint keeps off them the pods that never pass through podplace:\n  \
         kubectl taint nodes -l {} {INFRA}:NoSchedule",
        quoted(selector)
    )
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
            let selector = format!("{}=infra", pools[0].key);
            let advice = "Applications need its only pool. Add one called infra, and taint it:";
            return Some(format!("{advice}{}", commands(&format!("-l {selector}"), true)));
        }
        _ => {}
    }
    if pools.iter().any(pool::Pool::is_likely_infra) {
        pools.retain(pool::Pool::is_likely_infra);
    }
    let mut text =
        "To set a pool aside, give its selector to `podplace init --infra-selector`, or\n\
         label it. Set the label and taint on the pool as well, or its new nodes will lack them."
            .to_owned();
    for pool in pools.iter().take(SHOWN) {
        let needs_taint = shared_taints(&pool.nodes).is_empty();
        text += &format!("\nThe pool {} has {}:", pool.name, listed(&pool.nodes));
        text += &commands(&format!("-l {}", pool.selector()), needs_taint);
    }
    Some(text)
}

fn by_name(workers: &[&Node]) -> String {
    let mut free: Vec<_> =
        workers.iter().filter(|node| shared_taints(&[node]).is_empty()).collect();
    if free.len() <= INFRA_NODES {
        let advice = "It has too few to set some aside. To do so with nodes that you add:";
        return format!("{advice}{}", commands("NODE...", true));
    }
    // The first node of each zone goes to the front, so that the choice reaches several zones.
    let mut zones = BTreeSet::new();
    free.sort_by_cached_key(|node| !zones.insert(node.labels.get(ZONE)));
    let chosen = free.iter().take(INFRA_NODES.min(free.len() / 2));
    let names = Vec::from_iter(chosen.map(|node| quoted(&node.name))).join(" ");
    format!("To set some aside, for example these:{}", commands(&names, true))
}

fn commands(nodes: &str, with_taint: bool) -> String {
    let label = format!("\n  kubectl label nodes {nodes} {INFRA}=");
    let taint = format!("\n  kubectl taint nodes {nodes} {INFRA}:NoSchedule");
    if with_taint { label + &taint } else { label }
}

/// As one word for a shell, on one line.
fn quoted(text: &str) -> String {
    let text = printable(text);
    shlex::try_quote(&text).map_or_else(|_| String::new(), Into::into)
}
