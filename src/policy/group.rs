//! A policy's `groups`: the nodes of an Ansible inventory whose installer podplace does not know.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::values::{LabelKey, LabelValue, parsed, schema};
use crate::inventory::NodeGroup;
use crate::k8s::Taint;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a group: labels, taints")]
pub struct GroupSpec {
    /// The labels that the installer gives its hosts.
    #[schemars(with = "Option<BTreeMap<String, LabelValue>>")]
    labels: BTreeMap<LabelKey, LabelValue>,
    /// Their taints, each as `key=value:Effect`.
    #[schemars(with = "Option<Vec<TaintText>>")]
    taints: Vec<TaintText>,
}

impl GroupSpec {
    pub(super) fn named(&self, name: &str) -> NodeGroup {
        NodeGroup {
            name: name.to_owned(),
            labels: self
                .labels
                .iter()
                .map(|(key, value)| (key.0.clone(), value.0.clone()))
                .collect(),
            taints: self.taints.iter().map(|taint| taint.0.clone()).collect(),
        }
    }
}

#[derive(Debug)]
struct TaintText(Taint);

impl<'de> Deserialize<'de> for TaintText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, "a taint such as key=value:NoSchedule", |text| text.parse().map(Self))
    }
}

schema!(TaintText, {"type": "string", "pattern": ":(NoSchedule|PreferNoSchedule|NoExecute)$"});
