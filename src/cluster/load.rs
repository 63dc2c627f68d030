//! How much of the nodes' CPU and memory the running pods request.

use super::node_set::NodeSet;
use super::nodes::Cluster;
use super::snapshot::Snapshot;
use crate::k8s::{Resource, Resources};

pub const SHOWN: [Resource; 2] = [Resource::Cpu, Resource::Memory];

/// An amount of each of [`SHOWN`]. It is signed, since an update may request less than before.
pub type Amounts = [i128; 2];

pub fn amounts(resources: &Resources) -> Amounts {
    SHOWN.map(|resource| resources.get(&resource).unwrap_or(0).into())
}

pub fn add(sum: &mut Amounts, more: Amounts, times: i128) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more * times);
}

pub struct Load<'a> {
    cluster: &'a Cluster<'a>,
    /// For each node. `None` without a snapshot.
    requested: Option<Vec<Amounts>>,
}

impl<'a> Load<'a> {
    pub fn new(cluster: &'a Cluster<'a>, snapshot: Option<&Snapshot>) -> Self {
        let requested = snapshot.map(|snapshot| {
            let mut all = vec![Amounts::default(); cluster.nodes.len()];
            for cohort in &snapshot.cohorts {
                let each = amounts(&cohort.workload.admission.requests);
                cohort.nodes().for_each(|node| add(&mut all[node], each, 1));
            }
            all
        });
        Self { cluster, requested }
    }

    pub fn requested(&self, nodes: &NodeSet) -> Option<Amounts> {
        let (all, mut sum) = (self.requested.as_ref()?, Amounts::default());
        nodes.ones().for_each(|node| add(&mut sum, all[node], 1));
        Some(sum)
    }

    /// `None` unless each of the nodes has a size.
    pub fn allocatable(&self, nodes: &NodeSet) -> Option<Amounts> {
        let mut sum = Amounts::default();
        for node in nodes.ones() {
            let own = amounts(&self.cluster.nodes[node].allocatable);
            add(&mut sum, Some(own).filter(|own| !own.contains(&0))?, 1);
        }
        (!nodes.is_clear()).then_some(sum)
    }
}

/// `cpu 1500m, memory 2Gi`.
pub fn show(amounts: Amounts) -> String {
    let one = |(resource, amount): (&Resource, i128)| {
        let size = resource.show(amount.unsigned_abs().try_into().unwrap_or(u64::MAX));
        format!("{} {}{size}", resource.name(), if amount < 0 { "-" } else { "" })
    };
    SHOWN.iter().zip(amounts).map(one).collect::<Vec<_>>().join(", ")
}
