//! A row of the table of kinds: where an object keeps what places its pods.
//! Built-in rows and a policy's `kinds` have the same format.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::values::{LabelKey, NamespaceName, OneOrMany, Pointer};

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
    /// Tells this workload from the object's others. The items of a list are numbered.
    pub part: Option<String>,
    /// Fields that are not where a pod's spec has them.
    #[serde(default)]
    pub paths: BTreeMap<Field, Pointer>,
    /// Fields that its schema does not have.
    #[serde(default)]
    pub lacks: Vec<Field>,
    /// The map of its pods' labels.
    pub pod_labels: Option<Pointer>,
    /// Labels that its operator gives the pods, and that together select just them.
    #[serde(default)]
    pub operator_labels: BTreeMap<LabelKey, String>,
    /// The selector of its pods: a label selector, or a map of labels.
    pub selector: Option<Pointer>,
    /// The namespace of its pods, if not the object's.
    pub pod_namespace: Option<NamespaceName>,
    /// The number of pods.
    pub replicas: Option<Pointer>,
    /// The number of pods where podplace may not set it: a number, or `{/pointer}`.
    #[schemars(with = "Option<Value>", extend("type" = ["integer", "string", "null"]))]
    pub pods: Option<Value>,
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
    /// What its operator puts on the pods, whatever else is written.
    #[serde(default)]
    pub operator_adds: Vec<Addition>,
    /// Whether a guess leaves it alone.
    #[serde(default)]
    pub stated_only: bool,
}

impl Kind {
    /// The pointer that must exist for there to be a workload.
    pub fn anchor(&self) -> &Pointer {
        self.each.as_ref().unwrap_or(&self.pod_spec)
    }

    /// The error has the key that is wrong, and why.
    pub(super) fn check(&self) -> Result<(), (&'static str, String)> {
        let wrong = |key, why: &str| Err((key, why.to_owned()));
        if self.group.iter().any(|group| group.contains('/') || group == "v1") {
            return wrong("group", "a group has no version: apps for apps/v1, and \"\" for v1");
        }
        if let Some(field) = self.lacks.iter().find(|field| self.paths.contains_key(field)) {
            return wrong("lacks", &format!("{} is in both lacks and paths", field.name()));
        }
        let is_counted = self.replicas.is_some() || self.pods.is_some();
        if is_counted && self.runs != Runs::Replicas {
            return wrong("runs", "replicas and pods go only with `runs: replicas`");
        }
        if self.replicas.is_some() && self.pods.is_some() {
            return wrong("pods", "give replicas or pods, not both");
        }
        let is_count = |pods: &Value| pods.is_u64() || pods.as_str().and_then(reference).is_some();
        if !self.pods.iter().all(is_count) {
            return wrong("pods", "pods is a whole number, or a \"{/pointer}\" to one");
        }
        if !self.operator_adds.iter().all(Addition::is_understood) {
            let why = format!("its spec is a map that may hold {}", Addition::KEYS.join(", "));
            return wrong("operatorAdds", &why);
        }
        let has_terms = |add: &Addition| add.spec.pointer(Field::NodeAffinity.path()).is_some();
        if self.operator_adds.iter().any(has_terms) && !self.lacks.contains(&Field::NodeAffinity) {
            return wrong("operatorAdds", "it may hold nodeAffinity only if the kind lacks that");
        }

        let list = self.anchor().split_once("/*").map(|(list, _)| list);
        for (key, pointer) in self.pointers() {
            match pointer.split_once("/*") {
                _ if pointer.contains('{') => return wrong(key, "a {/pointer} lacks its }"),
                Some((_, rest)) if rest.contains("/*") => {
                    return wrong(key, &format!("{pointer} has more than one *"));
                }
                Some((own, _)) if list != Some(own) => {
                    let anchor = if self.each.is_some() { "each" } else { "podSpec" };
                    return wrong(key, &format!("{pointer} has a * where {anchor} has none"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Every pointer in the row, under its key.
    fn pointers(&self) -> Vec<(&'static str, &str)> {
        let single = [
            ("each", self.each.as_ref()),
            ("podSpec", Some(&self.pod_spec)),
            ("podLabels", self.pod_labels.as_ref()),
            ("selector", self.selector.as_ref()),
            ("replicas", self.replicas.as_ref()),
            ("shards", self.shards.as_ref()),
        ];
        let of_defaults = (self.defaults.iter())
            .flat_map(|own| own.when.keys().chain(&own.written_with).chain([&own.path]));
        let of_adds = self.operator_adds.iter().flat_map(|add| add.when.keys());
        let plain = (single.into_iter().filter_map(|(key, pointer)| Some((key, pointer?))))
            .chain(self.paths.values().map(|pointer| ("paths", pointer)))
            .chain(self.volumes.iter().map(|pointer| ("volumes", pointer)))
            .chain(of_defaults.map(|pointer| ("defaults", pointer)))
            .chain(of_adds.map(|pointer| ("operatorAdds", pointer)));
        let texts = (self.part.iter().map(|text| ("part", text)))
            .chain(self.operator_labels.values().map(|text| ("operatorLabels", text)));
        let in_texts = texts.flat_map(|(key, text)| {
            text.match_indices("{/").map(move |(at, _)| {
                (key, text[at + 1..].split_once('}').map_or(&text[at..], |(pointer, _)| pointer))
            })
        });
        plain.map(|(key, pointer)| (key, &**pointer)).chain(in_texts).collect()
    }
}

/// The pointer, if all of `text` is one `{/pointer}`.
pub fn reference(text: &str) -> Option<&str> {
    let pointer = text.strip_prefix('{')?.strip_suffix('}')?;
    (pointer.starts_with('/') && !pointer.contains('}')).then_some(pointer)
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
    /// By `spec.updateStrategy`, as a CloneSet has it.
    CloneSet,
}

/// Holds while each field has one of its listed values; null stands for unset.
pub type Conditions = BTreeMap<Pointer, Vec<Value>>;

/// A value that the operator uses while `path` is unset. It is written out with an edit to `path`,
/// or to a field in `when`, which would otherwise turn it off.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "a default: path, value")]
pub struct OperatorDefault {
    pub path: Pointer,
    pub value: Value,
    /// It applies only while each of these fields has one of the values; null is unset.
    #[serde(default)]
    pub when: Conditions,
    /// Further fields whose edits have it written out.
    #[serde(default)]
    pub written_with: Vec<Pointer>,
}

/// Rules that the pods get from their operator. They count, but are never written.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "an addition: spec, when")]
pub struct Addition {
    /// Part of a pod's spec.
    pub spec: Value,
    /// It applies only while each of these fields has one of the values; null is unset.
    #[serde(default)]
    pub when: Conditions,
}

impl Addition {
    const KEYS: [&str; 6] = [
        "nodeSelector",
        "tolerations",
        "affinity",
        "topologySpreadConstraints",
        "hostNetwork",
        "containers",
    ];

    fn is_understood(&self) -> bool {
        self.spec
            .as_object()
            .is_some_and(|spec| spec.keys().all(|key| Self::KEYS.contains(&&**key)))
    }
}
