//! What each node has of each resource, and what each pod takes, as plain columns of numbers.

use std::collections::BTreeSet;

use super::PodSet;
use super::capacity::{Amount, allocatable};
use crate::cluster::Cluster;
use crate::k8s::Resource;

/// A column, and how much of it.
pub type Request = (usize, Amount);

#[derive(Default)]
pub struct Sizes {
    /// The columns: whatever some pod requests.
    pub resources: Vec<Resource>,
    /// One row for each node: what it has, less what its running pods request.
    pub allocatable: Vec<Vec<Amount>>,
    /// For each set, what a pod needs to be free on its node.
    pub requests: Vec<Vec<Request>>,
    /// For each set, whether its pods keep that, and whether they have it already.
    uses: Vec<Use>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Passing,
    Lasting,
    Running,
}

impl Sizes {
    /// `None` if no node has a size.
    pub fn new(cluster: &Cluster<'_>, sets: &[PodSet<'_>]) -> Option<Self> {
        cluster.nodes.iter().find(|node| !node.allocatable.is_empty())?;
        let waiting = sets.iter().filter(|set| !set.is_running());
        let requested = waiting.flat_map(|set| set.workload.admission.requests.iter());
        let resources: BTreeSet<_> = requested.map(|(it, _)| it).chain([&Resource::Pods]).collect();
        let resources: Vec<_> = resources.into_iter().cloned().collect();

        let row = |node| resources.iter().map(|resource| allocatable(node, resource)).collect();
        let requests = |set: &PodSet<'_>| {
            let own = set.workload.admission.requests.iter().filter(|&(_, amount)| amount > 0);
            let column = |(resource, amount)| {
                Some((resources.binary_search(resource).ok()?, Amount::from(amount)))
            };
            own.chain([(&Resource::Pods, 1)]).filter_map(column).collect()
        };
        let its_use = |set: &PodSet<'_>| match (set.is_running(), set.lasts) {
            (true, _) => Use::Running,
            (false, true) => Use::Lasting,
            (false, false) => Use::Passing,
        };
        let mut sizes = Self {
            allocatable: cluster.nodes.iter().map(row).collect(),
            requests: sets.iter().map(requests).collect(),
            uses: sets.iter().map(its_use).collect(),
            resources,
        };
        for (set, requests) in sets.iter().zip(&sizes.requests) {
            for &node in &set.bound {
                requests.iter().for_each(|&(it, amount)| sizes.allocatable[node][it] -= amount);
            }
        }
        Some(sizes)
    }

    /// What a pod of the set has of its node for as long as it is there.
    pub fn held_by(&self, set: usize) -> &[Request] {
        if self.uses.get(set).is_some_and(|&it| it != Use::Passing) {
            &self.requests[set]
        } else {
            &[]
        }
    }

    /// What a pod of the set will take, for good, of what is still allocatable.
    pub fn taken_by(&self, set: usize) -> &[Request] {
        if self.uses.get(set) == Some(&Use::Lasting) { &self.requests[set] } else { &[] }
    }
}
