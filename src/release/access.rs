//! The objects that show what a workload does for the cluster: its rights there, the classes of
//! ingress that its release brings, and the Ingresses that it stands behind.

use std::collections::{HashMap, HashSet};

use crate::catalog::RELEASE_KEYS;
use crate::kinds::{Fields, items, text};
use crate::workload::{HELM_RELEASE, Identity, may_be_same};
use crate::yaml::Node;

pub const KINDS: [&str; 5] =
    ["ClusterRole", "ClusterRoleBinding", "GatewayClass", "Ingress", "IngressClass"];

const WRITING: [&str; 5] = ["create", "update", "patch", "delete", "*"];
const LISTING: [&str; 3] = ["list", "watch", "*"];
/// Ordinary applications write these across the cluster too.
const BOOKKEEPING: [&str; 5] =
    ["endpoints", "events", "leases", "subjectaccessreviews", "tokenreviews"];

#[derive(Clone, Debug)]
pub enum Access {
    Role(Rights),
    Binding {
        role: String,
        /// The namespace and the name of each service account.
        accounts: Vec<(Option<String>, String)>,
    },
    /// An IngressClass or a GatewayClass, with the release that it is from.
    Class(Option<String>),
    /// The names of its Services.
    Ingress(Vec<String>),
}

/// What an account may do in the whole cluster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rights {
    /// It writes the status of custom resources, as their operator does.
    pub operates: bool,
    /// It writes the status of Ingresses or Gateways.
    pub routes: bool,
    /// It lists nodes, or changes objects in every namespace. Some applications do so too.
    pub reaches: bool,
}

pub fn read(group: &str, kind: &str, fields: Fields<'_>) -> Option<Access> {
    Some(match (group, kind) {
        ("rbac.authorization.k8s.io", "ClusterRole") => Access::Role(Rights::of_role(fields)),
        ("rbac.authorization.k8s.io", "ClusterRoleBinding") => Access::Binding {
            role: fields.text("/roleRef/name")?.to_owned(),
            accounts: fields.items("/subjects").filter_map(account).collect(),
        },
        ("networking.k8s.io", "IngressClass") | ("gateway.networking.k8s.io", "GatewayClass") => {
            Access::Class(release_of(fields).map(str::to_owned))
        }
        ("networking.k8s.io", "Ingress") => Access::Ingress(backends(fields)),
        _ => return None,
    })
}

fn account(subject: Node<'_>) -> Option<(Option<String>, String)> {
    let name =
        text(subject, "/name").filter(|_| text(subject, "/kind") == Some("ServiceAccount"))?;
    let namespace = text(subject, "/namespace").filter(|name| !name.is_empty());
    Some((namespace.map(str::to_owned), name.to_owned()))
}

fn release_of<'a>(fields: Fields<'a>) -> Option<&'a str> {
    let labels = fields.lookup("/metadata/labels");
    let labelled = RELEASE_KEYS.into_iter().find_map(|key| labels?.get(key)?.as_str());
    labelled.or(fields.annotation(HELM_RELEASE))
}

fn backends(fields: Fields<'_>) -> Vec<String> {
    let paths = fields.items("/spec/rules").flat_map(|rule| items(rule, "/http/paths"));
    let names = paths.filter_map(|path| text(path, "/backend/service/name"));
    names.chain(fields.text("/spec/defaultBackend/service/name")).map(str::to_owned).collect()
}

impl Rights {
    fn of_role(fields: Fields<'_>) -> Self {
        // The rules of an aggregated role come from other charts, as its operator is extended.
        let mut rights =
            Self { operates: fields.lookup("/aggregationRule").is_some(), ..Self::default() };
        for rule in fields.items("/rules") {
            rights.add(Self::of_rule(rule));
        }
        rights
    }

    fn of_rule(rule: Node<'_>) -> Self {
        let words = |list| items(rule, list).filter_map(Node::as_str);
        let writes = words("/verbs").any(|verb| WRITING.contains(&verb));
        let lists = words("/verbs").any(|verb| LISTING.contains(&verb));
        let is_custom = words("/apiGroups").any(is_custom_group);
        let mut rights = Self::default();
        for resource in words("/resources") {
            let is_status = resource == "*"
                || resource.ends_with("/status")
                || resource.ends_with("/finalizers");
            rights.operates |= writes && is_custom && is_status;
            rights.routes |= writes && matches!(resource, "ingresses/status" | "gateways/status");
            rights.reaches |= writes && !BOOKKEEPING.contains(&resource)
                || lists && !is_custom && matches!(resource, "nodes" | "*");
        }
        rights
    }

    fn add(&mut self, other: Self) {
        self.operates |= other.operates;
        self.routes |= other.routes;
        self.reaches |= other.reaches;
    }
}

/// A CRD's group has a dot. Those of Kubernetes and OpenShift that have one end in their domains.
fn is_custom_group(group: &str) -> bool {
    group.contains('.') && !group.ends_with(".k8s.io") && !group.ends_with(".openshift.io")
}

/// All such objects, ready to be asked about a workload.
#[derive(Default)]
pub struct AccessIndex {
    /// By the name of a service account: its namespace, and what a binding gives it.
    accounts: HashMap<String, Vec<(Option<String>, Rights)>>,
    releases_with_class: HashSet<Option<String>>,
    /// By the name of a Service, the namespaces in which an Ingress leads to it.
    backends: HashMap<String, Vec<Option<String>>>,
}

impl AccessIndex {
    pub fn new(objects: &[&(Identity, Access)]) -> Self {
        let mut roles =
            HashMap::from([("cluster-admin", Rights { reaches: true, ..Rights::default() })]);
        for (id, access) in objects {
            if let Access::Role(rights) = access
                && !is_for_users(&id.name)
            {
                roles.entry(&id.name).or_insert(*rights);
            }
        }

        let mut index = Self::default();
        for (id, access) in objects {
            match access {
                Access::Role(_) => {}
                Access::Binding { role, accounts } => {
                    let rights = roles.get(&**role).copied().unwrap_or_default();
                    for (namespace, name) in accounts.iter().cloned() {
                        index.accounts.entry(name).or_default().push((namespace, rights));
                    }
                }
                Access::Class(release) => _ = index.releases_with_class.insert(release.clone()),
                Access::Ingress(services) => {
                    for name in services.iter().cloned() {
                        index.backends.entry(name).or_default().push(id.namespace.clone());
                    }
                }
            }
        }
        index
    }

    pub fn rights(&self, namespace: Option<&str>, account: &str) -> Rights {
        let mut all = Rights::default();
        for (own, rights) in self.accounts.get(account).into_iter().flatten() {
            if may_be_same(own.as_deref(), namespace) {
                all.add(*rights);
            }
        }
        all
    }

    pub fn has_class(&self, release: Option<&str>) -> bool {
        self.releases_with_class.contains(&release.map(str::to_owned))
    }

    pub fn is_behind_ingress(&self, service: &Identity) -> bool {
        let mut namespaces = self.backends.get(&service.name).into_iter().flatten();
        namespaces.any(|own| may_be_same(own.as_deref(), service.namespace.as_deref()))
    }
}

/// Every cluster has these roles, and gives them to ordinary applications. No stream shows their
/// rules, so in a snapshot they must not count either.
fn is_for_users(role: &str) -> bool {
    matches!(role, "view" | "edit" | "admin") || role.starts_with("system:")
}
