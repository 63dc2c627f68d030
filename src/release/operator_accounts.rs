//! The service accounts with which a stream's operators watch its CRDs across the cluster.

use std::collections::HashMap;

use serde_json::Value;

use crate::manifest::{Object, Stream};
use crate::workload::may_be_same;

/// The namespaces of each account, by its name.
#[derive(Default)]
pub struct OperatorAccounts(HashMap<String, Vec<Option<String>>>);

impl OperatorAccounts {
    /// The CRDs themselves are never parsed, since they are most of a chart's size.
    pub fn of(stream: &Stream<'_>) -> Self {
        let mut accounts = Self::default();
        if !stream.has_skipped("CustomResourceDefinition") {
            return accounts;
        }
        let roles: HashMap<_, _> = stream.revisit("ClusterRole", role).into_iter().collect();
        let operates = |role: &str| roles.get(role).copied().unwrap_or_else(|| !is_for_users(role));
        for (role, subjects) in stream.revisit("ClusterRoleBinding", binding) {
            for (namespace, name) in subjects.into_iter().filter(|_| operates(&role)) {
                accounts.0.entry(name).or_default().push(namespace);
            }
        }
        accounts
    }

    pub fn has(&self, namespace: Option<&str>, name: &str) -> bool {
        let mut namespaces = self.0.get(name).into_iter().flatten();
        namespaces.any(|own| may_be_same(own.as_deref(), namespace))
    }
}

/// A ClusterRole's name, and whether it may reach custom resources. An application that only looks
/// up its peers has a role that does not.
fn role(object: &Object<'_>) -> Option<(String, bool)> {
    let mut groups = items(&object.value["rules"]).flat_map(|rule| items(&rule["apiGroups"]));
    let is_aggregated = object.value["aggregationRule"].is_object();
    let reaches_custom = groups.any(|group| group.as_str().is_some_and(may_be_custom));
    Some((text(&object.value["metadata"]["name"])?, is_aggregated || reaches_custom))
}

/// A ClusterRoleBinding's role, and the namespace and name of each of its service accounts.
fn binding(object: &Object<'_>) -> Option<(String, Vec<Account>)> {
    let accounts = items(&object.value["subjects"]).filter(|it| it["kind"] == "ServiceAccount");
    let accounts = accounts.filter_map(|it| Some((text(&it["namespace"]), text(&it["name"])?)));
    Some((text(&object.value["roleRef"]["name"])?, accounts.collect()))
}

type Account = (Option<String>, String);

/// A CRD's group must have a dot, and those of Kubernetes' own that have one end in `.k8s.io`.
fn may_be_custom(group: &str) -> bool {
    group == "*" || group.contains('.') && !group.ends_with(".k8s.io")
}

/// Whether it is one of the roles that every cluster has, and that ordinary applications are given.
fn is_for_users(role: &str) -> bool {
    matches!(role, "view" | "edit" | "admin") || role.starts_with("system:")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}
