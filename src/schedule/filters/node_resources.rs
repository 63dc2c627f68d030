//! NodeResourcesFit: what a node's pods request must stay within what it has allocatable.

use std::collections::HashMap;
use std::sync::Arc;

use super::builder::Builder;
use crate::cluster::NodeSet;
use crate::schedule::Sets;
use crate::schedule::capacity::Amount;
use crate::schedule::sizes::{Request, Sizes};
use crate::schedule::state::State;

pub struct Requests {
    pub own: Vec<Request>,
    /// The sets that can take resources on some of its nodes.
    pub rivals: Sets,
}

impl Requests {
    pub fn admits(&self, state: &State<'_>, node: usize) -> bool {
        self.lacking(state, node).is_none()
    }

    pub fn reason<'m>(&self, state: &State<'m>, node: usize) -> [&'m str; 3] {
        let lacking = self.lacking(state, node).map(|column| state.sizes.resources[column].name());
        ["had insufficient ", lacking.unwrap_or("resources"), ""]
    }

    fn lacking(&self, state: &State<'_>, node: usize) -> Option<usize> {
        let free = state.free(node);
        self.own.iter().find(|&&(column, amount)| free[column] < amount).map(|&(column, _)| column)
    }
}

/// Only a set that could find a node full gets the filter, so that the others stay independent.
pub fn build(builder: &Builder<'_>, sizes: &Sizes, mut add: impl FnMut(usize, Requests)) {
    let sets = builder.sets;
    let mut pools = HashMap::<&NodeSet, Vec<usize>>::new();
    for (at, set) in builder.waiting().filter(|(_, set)| set.pods.min > 0) {
        pools.entry(&set.nodes).or_default().push(at);
    }

    // What each node has left if every pod that can go there does.
    let mut left = sizes.allocatable.clone();
    for (nodes, members) in &pools {
        let mut total = vec![0; sizes.resources.len()];
        for &at in members {
            let pods = if sets[at].is_per_node() { 1 } else { sets[at].pods.min as Amount };
            sizes.taken_by(at).iter().for_each(|&(column, amount)| total[column] += amount * pods);
        }
        for node in nodes.ones() {
            left[node].iter_mut().zip(&total).for_each(|(left, taken)| *left -= taken);
        }
    }

    for (nodes, members) in &pools {
        let least = |column: usize| nodes.ones().map(|node| left[node][column]).min().unwrap_or(0);
        let least: Vec<_> = (0..sizes.resources.len()).map(least).collect();
        let mut rivals: Option<Sets> = None;
        for &at in members {
            // An update may start as many pods again, and a Job's pod is not in the total.
            let more = sets[at].surge().max(1) as Amount;
            if sizes.requests[at].iter().any(|&(column, amount)| least[column] < amount * more) {
                let rivals = rivals.get_or_insert_with(|| {
                    let near = pools.iter().filter(|(other, _)| !other.is_disjoint(nodes));
                    let mut rivals: Vec<_> =
                        near.flat_map(|(_, members)| members).copied().collect();
                    rivals.sort_unstable();
                    rivals.into()
                });
                add(at, Requests { own: sizes.requests[at].clone(), rivals: Arc::clone(rivals) });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::open_to;

    fn container(resources: &str) -> String {
        format!("{{resources: {{{resources}}}}}")
    }

    fn cpu(amount: &str) -> String {
        container(&format!("requests: {{cpu: {amount}}}"))
    }

    #[test]
    fn a_pod_requests_what_the_scheduler_counts() {
        let only = |resources| format!("containers: [{}]", container(resources));
        let (one, two, three) = (cpu("1"), cpu("2"), cpu("3"));
        let sidecar = "{restartPolicy: Always, resources: {requests: {cpu: 2}}}";
        for (case, fields, open) in [
            ("all of a node", only("requests: {cpu: 2000m}"), "a1 a2 b1 lone"),
            ("just more", only("requests: {cpu: 2001m}"), "a2 b1 lone"),
            ("memory", only("requests: {memory: 4.3G}"), "b1 lone"),
            ("a limit stands in", only("limits: {cpu: 3}"), "a2 b1 lone"),
            ("a request wins", only("requests: {cpu: 1}, limits: {cpu: 9}"), "a1 a2 b1 lone"),
            ("a device", only("limits: {example.com/card: 1}"), "a2 lone"),
            ("containers add up", format!("containers: [{two}, {three}]"), "b1 lone"),
            (
                "init containers do not",
                format!("initContainers: [{two}, {three}], containers: [{two}]"),
                "a2 b1 lone",
            ),
            (
                "a sidecar runs on",
                format!("initContainers: [{sidecar}], containers: [{one}]"),
                "a2 b1 lone",
            ),
            (
                "beside later init containers",
                format!("initContainers: [{sidecar}, {three}]"),
                "b1 lone",
            ),
            ("but not earlier ones", format!("initContainers: [{three}, {sidecar}]"), "a2 b1 lone"),
            (
                "the pod's own",
                format!("resources: {{requests: {{cpu: 5}}}}, containers: [{one}]"),
                "b1 lone",
            ),
        ] {
            assert_eq!(open_to(&fields, &[]), open, "{case}");
        }
    }

    #[test]
    fn other_pods_take_room() {
        let (one, three) =
            (format!("containers: [{}]", cpu("1")), format!("containers: [{}]", cpu("3")));
        for (case, own, others, open) in [
            ("it just fits", &*one, &[("db", "a2", &*three)][..], "a1 a2 b1 lone"),
            ("it does not", &three, &[("db", "a2", &three)], "b1 lone"),
            ("no request needs no room", "", &[("db", "a1", &three)], "a1 a2 b1 lone"),
            ("but a pod's slot", "", &[("db", "a1", ""), ("cache", "a1", "")], "a2 b1 lone"),
        ] {
            assert_eq!(open_to(own, others), open, "{case}");
        }
    }
}
