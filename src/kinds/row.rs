//! What the catalogue knows of a kind's operator, beyond what a policy's `kinds` can say.
//! It is under the key `operator` of a row in `catalog/kinds/`.
//!
//! As in the rest of the row, `{/pointer}` in a value stands for the object's value there.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::k8s::{Amount, Selector};
use crate::policy::{Conditions, Kind};

/// A row of the table of kinds.
#[derive(Debug)]
pub struct Row {
    pub kind: Arc<Kind>,
    pub facts: OperatorFacts,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct OperatorFacts {
    /// The row is for the objects that meet these, such as those in one mode.
    pub when: Conditions,
    /// What to say of pods that the row does not place.
    pub skips: Vec<Skip>,

    /// Further labels of the pods. Terms select by them, but rules do not.
    pub labels: BTreeMap<String, String>,
    /// The selector of the pods, where the values of their labels are not known.
    pub selector: Option<Selector>,
    /// Whether pods that the stream does not show may have the same labels.
    pub shares_labels: bool,
    /// What else the pods get. It decides whether they fit, but not what is written.
    pub gives: Vec<Gift>,

    /// Points to a pod's spec that the operator merges over its own. Where that has tolerations or
    /// an affinity, they replace those of `podSpec`, and so they are the ones to edit.
    pub r#override: Option<String>,
    /// Points to a map with `minReplicas` and `maxReplicas`.
    pub autoscaler: Option<String>,
    pub pods_by_nodes: Option<Ladder>,
    pub strategy: Option<StrategyFields>,
    /// If any of these holds, an installed object accepts no new placement.
    pub immutable_when: Vec<Conditions>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Skip {
    #[serde(default)]
    pub when: Conditions,
    /// It applies only if the object has something at this pointer.
    pub if_set: Option<String>,
    /// Follows the object's name.
    pub message: String,
    pub help: Option<String>,
}

/// Part of a pod's spec, and the objects whose pods get it.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Gift {
    pub when: Conditions,
    /// It applies only if the object has something at this pointer.
    pub if_set: Option<String>,
    /// Here `*` is not the workload's own item of the list, but the first that has this field.
    pub of_first_with: Option<String>,

    /// Requirements on a node's labels, which go into every term of node affinity.
    pub nodes: Option<Value>,
    pub zones: Option<Zones>,
    pub host_network: bool,
    /// Numbers, or maps with `port`, `hostPort` and `protocol`.
    pub ports: Option<Value>,
    /// Required terms.
    pub pod_anti_affinity: Option<Value>,
    /// Each gives way to one of the pod's own on the same key.
    pub topology_spread_constraints: Option<Value>,
    /// The `resources` of a container.
    pub resources: Option<Value>,
    /// Containers whose `resources` count.
    pub containers: Option<Value>,
}

/// Zones that the operator deals its pods, or its shards, out to in turn.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zones {
    pub key: Value,
    /// Names, or maps with a `name`.
    pub values: Value,
}

/// Where the object keeps the parts of a Deployment's strategy.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct StrategyFields {
    pub r#type: Option<&'static str>,
    /// Without it, podplace cannot set `maxUnavailable`.
    pub rolling_update: Option<&'static str>,
    /// The operator's default, if that is not a Deployment's.
    pub max_unavailable: Option<Amount>,
}

/// A number of pods that grows with the cluster.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Ladder {
    /// Pairs of nodes and pods, ascending: from that many nodes on, there are that many pods.
    from: Vec<(usize, usize)>,
    /// Past the last pair, there is one more pod for each time that this many nodes are added.
    then_one_every: usize,
}

impl Ladder {
    pub fn pods(&self, nodes: usize) -> usize {
        let reached = self.from.partition_point(|&(least, _)| least <= nodes);
        match self.from.split_at(reached) {
            ([.., (least, pods)], []) => pods + (nodes - least) / self.then_one_every,
            ([.., (_, pods)], _) => *pods,
            ([], _) => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ladder_goes_on_past_its_last_pair() {
        let typha = Ladder { from: vec![(0, 1), (3, 2), (5, 3), (400, 4)], then_one_every: 200 };
        let pods = [1, 2, 3, 4, 5, 399, 400, 599, 600, 1000].map(|nodes| typha.pods(nodes));
        assert_eq!(pods, [1, 1, 2, 2, 3, 3, 4, 4, 5, 7]);
    }
}
