//! A row of the table of kinds: where an object keeps what places its pods.
//! Built-in rows and a policy's `kinds` have the same format.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::values::{OneOrMany, Pointer};

/// A kind that holds pods. In text, `{/pointer}` stands for the object's value there.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "a kind: group, kind, podSpec")]
pub struct Kind {
    /// The API group, without a version; "" is the core group.
    pub group: OneOrMany<String>,
    pub kind: OneOrMany<String>,
    /// Where nodeSelector, tolerations and affinity go. It must exist, unless `each` is given.
    pub pod_spec: Pointer,
    /// One workload for each place that exists here, and none if none does. May hold one `*`.
    pub each: Option<Pointer>,
    /// Tells this workload from the object's others.
    pub part: Option<String>,
    /// Fields that are not where a pod's spec has them.
    #[serde(default)]
    pub paths: BTreeMap<Field, Pointer>,
    /// Fields that its schema does not have.
    #[serde(default)]
    pub lacks: Vec<Field>,
    /// The map of its pods' labels.
    pub pod_labels: Option<Pointer>,
    /// Labels that its operator gives the pods, and that select just them.
    #[serde(default)]
    pub operator_labels: BTreeMap<String, String>,
    /// The selector of its pods: a label selector, or a map of labels.
    pub selector: Option<Pointer>,
    /// The namespace of its pods, if not the object's.
    pub pod_namespace: Option<String>,
    /// The number of pods.
    pub replicas: Option<Pointer>,
    /// A number that multiplies the replicas.
    pub shards: Option<Pointer>,
    /// Its pods have persistent volumes if any of these is set.
    #[serde(default)]
    pub volumes: Vec<Pointer>,
    #[serde(default)]
    pub runs: Runs,
    #[serde(default)]
    pub update: UpdateStyle,
    /// What its operator does while a field is unset.
    #[serde(default)]
    pub defaults: Vec<OperatorDefault>,
    /// Whether a guess leaves it alone.
    #[serde(default)]
    pub stated_only: bool,
}

impl Kind {
    pub(super) fn check(&self) -> Result<(), String> {
        if let Some(group) = self.group.iter().find(|group| group.contains('/')) {
            return Err(format!("group {group:?} must be given without its version"));
        }
        let stars = |pointer: &Pointer| pointer.split('/').filter(|step| *step == "*").count();
        let bound = stars(self.each.as_ref().unwrap_or(&self.pod_spec));
        let optional = [&self.pod_labels, &self.selector, &self.replicas, &self.shards];
        let mut pointers =
            optional.into_iter().flatten().chain([&self.pod_spec]).chain(self.paths.values());
        if bound > 1 || pointers.any(|pointer| stars(pointer) > bound) {
            return Err("a pointer may hold one `*`, and only if `each` or podSpec does".to_owned());
        }
        Ok(())
    }
}

/// A field that podplace reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    NodeSelector,
    Tolerations,
    NodeAffinity,
    PodAffinity,
    PodAntiAffinity,
    TopologySpreadConstraints,
    Containers,
}

impl Field {
    /// Where a pod's spec has it.
    pub fn path(self) -> &'static str {
        match self {
            Self::NodeSelector => "/nodeSelector",
            Self::Tolerations => "/tolerations",
            Self::NodeAffinity => "/affinity/nodeAffinity",
            Self::PodAffinity => "/affinity/podAffinity",
            Self::PodAntiAffinity => "/affinity/podAntiAffinity",
            Self::TopologySpreadConstraints => "/topologySpreadConstraints",
            Self::Containers => "/containers",
        }
    }

    pub fn name(self) -> &'static str {
        self.path().rsplit('/').next().unwrap_or_default()
    }
}

/// How its pods come about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Runs {
    /// Some number of pods that keep running.
    #[default]
    Replicas,
    /// One pod that keeps running.
    One,
    /// One pod on every node, as a DaemonSet.
    PerNode,
    /// Pods made when needed, as a CronJob: pinned, but not spread or scaled.
    Jobs,
    /// The same, but it cannot be changed once it is installed, as a Job.
    Once,
}

/// How a new template replaces its pods.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UpdateStyle {
    /// An old pod goes before its successor comes, as in a StatefulSet.
    #[default]
    Replace,
    /// A new pod comes first, and no field changes that.
    Surge,
    /// By `spec.strategy`, as a Deployment has it.
    Deployment,
    /// By `spec.strategy`, as a DeploymentConfig has it.
    DeploymentConfig,
    /// By `spec.strategy`, as an Argo Rollout has it.
    ArgoRollout,
}

/// A value that the operator uses while `path` is unset. It is written out before an edit that
/// would displace it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct OperatorDefault {
    pub path: Pointer,
    pub value: Value,
    /// Other fields that turn it off when they are set.
    #[serde(default)]
    pub displaced_by: Vec<Pointer>,
    /// It applies only while each of these fields has one of the values; null is unset.
    #[serde(default)]
    pub when: BTreeMap<Pointer, Vec<Value>>,
}
