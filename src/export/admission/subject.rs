//! The object of a request, as variables that say which workload it stands for.

use super::cel::Variable;

/// The kinds that a pod shows as its own or its owner's. A Prometheus is not among them: its pods
/// belong to the StatefulSet that its operator makes.
pub const VISIBLE_KINDS: [&str; 11] = [
    "CloneSet",
    "CronJob",
    "DaemonSet",
    "Deployment",
    "DeploymentConfig",
    "Job",
    "Pod",
    "ReplicaSet",
    "ReplicationController",
    "Rollout",
    "StatefulSet",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Pod,
    /// An object with a pod template.
    Workload,
}

const OF_POD: &[(&str, &str)] = &[
    ("pod", "object"),
    ("labels", "object.metadata.?labels.orValue({})"),
    (
        "owner",
        r#"(object.metadata.?ownerReferences.orValue([]).filter(o, o.?controller.orValue(false))
  .map(o, [string(o.kind), string(o.name)]) + [["Pod", string(variables.ownName)]])[0]"#,
    ),
    // A CronJob's Job ends in the minutes since 1970. Those start with 21 or more, unlike a date.
    (
        "ownersOwner",
        r#"variables.owner[0] == "ReplicaSet" && "pod-template-hash" in variables.labels &&
  variables.owner[1].endsWith("-" + variables.labels["pod-template-hash"]) ? "Deployment" :
variables.owner[0] == "ReplicaSet" && "rollouts-pod-template-hash" in variables.labels &&
  variables.owner[1].endsWith("-" + variables.labels["rollouts-pod-template-hash"]) ? "Rollout" :
variables.owner[0] == "ReplicationController" && "deploymentconfig" in variables.labels &&
  variables.owner[1].matches("-[0-9]+$") ? "DeploymentConfig" :
variables.owner[0] == "Job" && variables.owner[1].matches("-(2[1-9]|[3-9][0-9])[0-9]{6}$") ? "CronJob" :
"""#,
    ),
    ("kind", r#"variables.ownersOwner == "" ? variables.owner[0] : variables.ownersOwner"#),
    (
        "name",
        r#"variables.ownersOwner == "" ? variables.owner[1] :
variables.owner[1].substring(0, variables.owner[1].lastIndexOf("-"))"#,
    ),
];

const OF_WORKLOAD: &[(&str, &str)] = &[
    ("kind", "request.kind.kind"),
    ("name", "variables.ownName"),
    ("pod", "dyn(object).spec.?jobTemplate.orValue(dyn(object)).spec.template"),
    ("labels", "variables.pod.?metadata.?labels.orValue({})"),
    ("ownLabels", "object.metadata.?labels.orValue({})"),
];

const FIRST: &[(&str, &str)] = &[
    ("ns", r#"object.metadata.?namespace.orValue("default")"#),
    ("ownName", r#"object.metadata.?name.orValue(object.metadata.?generateName.orValue(""))"#),
];

const LAST: &[(&str, &str)] = &[
    ("isTask", r#"variables.kind in ["CronJob", "Job", "Pod"]"#),
    // The nearest that a pod comes to showing that it backs an APIService or a webhook.
    (
        "mayServeApi",
        r#"!variables.isTask && variables.pod.spec.?serviceAccountName.orValue("default") != "default" &&
variables.pod.spec.containers.exists(c, c.?ports.orValue([]).exists(p,
  p.containerPort in [443, 4443, 6443, 8443, 9443, 10250] || p.?name.orValue("").matches("^https|webhook")))"#,
    ),
];

impl Subject {
    /// Among them `kind`, `name`, `ns`, and `pod`, which is the pod or the pod template.
    pub fn variables(self) -> Vec<Variable> {
        let own = if self == Self::Pod { OF_POD } else { OF_WORKLOAD };
        [FIRST, own, LAST]
            .concat()
            .into_iter()
            .map(|(name, text)| Variable::new(name, text))
            .collect()
    }

    /// The maps of labels that it shows.
    pub fn labels(self) -> &'static [&'static str] {
        match self {
            Self::Pod => &["variables.labels"],
            Self::Workload => &["variables.labels", "variables.ownLabels"],
        }
    }
}
