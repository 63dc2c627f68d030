//! The objects that the API server and the scheduler consult for a pod: its Namespace and that
//! one's LimitRanges, its classes, and its volumes.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;

use crate::finding::Result;
use crate::k8s::{Labels, NodeTerm, Operator, Requirement, Resources};
use crate::kinds::Fields;
use crate::workload::{Identity, Namespace, Priority, RuntimeClass, Volume, may_be_same};

#[derive(Debug)]
pub enum Surrounding {
    Namespace(Namespace),
    /// What a container requests of a resource that it does not name.
    LimitRange(Resources),
    RuntimeClass(RuntimeClass),
    PriorityClass {
        priority: Priority,
        is_default: bool,
    },
    /// The nodes on which it can make a volume. No terms is every node.
    StorageClass(Vec<NodeTerm>),
    Volume {
        volume: Volume,
        claim: Option<ClaimName>,
    },
    Claim(Claim),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a claim's spec")]
pub struct Claim {
    volume_name: String,
    storage_class_name: String,
    pub access_modes: Vec<String>,
}

impl Claim {
    /// Whether its volume attaches to only one node at a time.
    pub fn is_for_one_node(&self) -> bool {
        let is_once = |mode: &String| mode.starts_with("ReadWriteOnce");
        !self.access_modes.is_empty() && self.access_modes.iter().all(is_once)
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "a claim's name and namespace")]
pub struct ClaimName {
    name: String,
    namespace: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a topology")]
struct Topology {
    match_label_expressions: Vec<TopologyLabel>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a key and its values")]
struct TopologyLabel {
    key: String,
    values: Vec<String>,
}

impl From<Topology> for NodeTerm {
    fn from(Topology { match_label_expressions: labels }: Topology) -> Self {
        let among =
            |TopologyLabel { key, values }| Requirement { key, operator: Operator::In, values };
        Self { match_expressions: labels.into_iter().map(among).collect(), ..Self::default() }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a limit")]
struct Limit {
    r#type: String,
    default_request: Resources,
    default: Resources,
    max: Resources,
    min: Resources,
}

pub fn read(group: &str, kind: &str, fields: Fields<'_>) -> Result<Option<Surrounding>> {
    Ok(Some(match (group, kind) {
        ("", "Namespace") | ("" | "project.openshift.io", "Project") => {
            Surrounding::Namespace(namespace(fields)?)
        }
        ("", "LimitRange") => {
            let limits: Vec<Limit> = fields.read("/spec/limits")?.or_default();
            // The API server fills in each of these from the next.
            let requests = |it: Limit| it.default_request.or(&it.default).or(&it.max).or(&it.min);
            let of_containers =
                limits.into_iter().filter(|it| it.r#type == "Container").map(requests);
            Surrounding::LimitRange(of_containers.fold(Resources::default(), |all, it| it.or(&all)))
        }
        ("node.k8s.io", "RuntimeClass") => Surrounding::RuntimeClass(RuntimeClass {
            node_selector: fields.labels("/scheduling/nodeSelector")?.or_default(),
            tolerations: fields.read("/scheduling/tolerations")?.or_default(),
            overhead: fields.read("/overhead/podFixed")?.or_default(),
        }),
        ("scheduling.k8s.io", "PriorityClass") => Surrounding::PriorityClass {
            priority: Priority {
                value: fields.read("/value")?.or_default(),
                never_preempts: fields.text("/preemptionPolicy") == Some("Never"),
            },
            is_default: fields.read("/globalDefault")?.or_default(),
        },
        ("storage.k8s.io", "StorageClass") => {
            let allowed: Vec<Topology> = fields.read("/allowedTopologies")?.or_default();
            Surrounding::StorageClass(allowed.into_iter().map(NodeTerm::from).collect())
        }
        ("", "PersistentVolume") => {
            let node_terms =
                fields.read("/spec/nodeAffinity/required/nodeSelectorTerms")?.or_default();
            let volume = Volume { name: fields.id.name.clone(), node_terms };
            Surrounding::Volume { volume, claim: fields.get("/spec/claimRef")? }
        }
        ("", "PersistentVolumeClaim") => Surrounding::Claim(fields.read("/spec")?.or_default()),
        _ => return Ok(None),
    }))
}

fn namespace(fields: Fields<'_>) -> Result<Namespace> {
    let project = fields.annotation("openshift.io/node-selector");
    let by_plugin = fields.annotation("scheduler.alpha.kubernetes.io/node-selector");
    let terms = [project, by_plugin].into_iter().flatten().flat_map(|text| text.split(','));
    let pairs = terms.filter_map(|term| term.split_once('='));
    let node_selector: Labels = pairs.map(|(k, v)| (k.trim().into(), v.trim().into())).collect();
    let whitelist = fields.annotation("scheduler.alpha.kubernetes.io/tolerationsWhitelist");
    Ok(Namespace {
        toleration_whitelist: (whitelist.and_then(|json| serde_json::from_str(json).ok()))
            .unwrap_or_default(),
        labels: fields.labels("/metadata/labels")?.or_default(),
        needs_plugin: project.is_none_or(str::is_empty) && !node_selector.is_empty(),
        node_selector,
        has_project_selector: project.is_some(),
    })
}

/// Things filed by namespace, where an unknown namespace may be any.
type ByNamespace<T> = Vec<(Option<String>, T)>;

#[derive(Debug, Default)]
pub struct Surroundings {
    pub namespaces: HashMap<String, Arc<Namespace>>,
    pub runtime_classes: HashMap<String, Arc<RuntimeClass>>,
    pub priorities: HashMap<String, Priority>,
    pub default_priority: Option<Priority>,
    limit_ranges: HashMap<Option<String>, Resources>,
    volumes: HashMap<String, Arc<Volume>>,
    /// What a volume would be like, for each StorageClass that does not reach every node.
    new_volumes: HashMap<String, Arc<Volume>>,
    claims: HashMap<String, ByNamespace<Claim>>,
    /// The names of the volumes that are reserved for a claim, by the claim's name.
    reserved: HashMap<String, ByNamespace<String>>,
}

impl Surroundings {
    pub fn insert(&mut self, Identity { name, namespace, .. }: Identity, object: Surrounding) {
        match object {
            Surrounding::Namespace(it) => _ = self.namespaces.insert(name, it.into()),
            Surrounding::RuntimeClass(it) => _ = self.runtime_classes.insert(name, it.into()),
            Surrounding::LimitRange(requests) => {
                let known = self.limit_ranges.entry(namespace).or_default();
                *known = std::mem::take(known).or(&requests);
            }
            Surrounding::PriorityClass { priority, is_default } => {
                self.priorities.insert(name, priority);
                self.default_priority = self.default_priority.or(is_default.then_some(priority));
            }
            Surrounding::StorageClass(node_terms) if node_terms.is_empty() => {}
            Surrounding::StorageClass(node_terms) => {
                let volume = Volume { name: format!("from StorageClass {name}"), node_terms };
                self.new_volumes.insert(name, volume.into());
            }
            Surrounding::Volume { volume, claim } => {
                if let Some(claim) = claim {
                    self.reserved
                        .entry(claim.name)
                        .or_default()
                        .push((claim.namespace, name.clone()));
                }
                self.volumes.insert(name, volume.into());
            }
            Surrounding::Claim(claim) => {
                self.claims.entry(name).or_default().push((namespace, claim))
            }
        }
    }

    /// What the LimitRanges of a namespace give a container.
    pub fn default_requests(&self, namespace: Option<&str>) -> Option<&Resources> {
        let of = |namespace: Option<&str>| self.limit_ranges.get(&namespace.map(str::to_owned));
        (!self.limit_ranges.is_empty()).then(|| of(namespace).or_else(|| of(None))).flatten()
    }

    pub fn claim(&self, namespace: Option<&str>, name: &str) -> Option<&Claim> {
        find(self.claims.get(name)?, namespace)
    }

    /// The name of the volume that a claim is bound to, or will be.
    pub fn volume_name(&self, namespace: Option<&str>, claim: &str) -> Option<&str> {
        let named =
            self.claim(namespace, claim).map(|it| &it.volume_name).filter(|it| !it.is_empty());
        named.or_else(|| find(self.reserved.get(claim)?, namespace)).map(String::as_str)
    }

    /// The StorageClass that is to make a claim's volume, if it has none yet.
    pub fn class_of_unbound(&self, namespace: Option<&str>, claim: &str) -> Option<&str> {
        let is_unbound = self.volume_name(namespace, claim).is_none();
        Some(&self.claim(namespace, claim).filter(|_| is_unbound)?.storage_class_name)
    }

    pub fn new_volume(&self, class: &str) -> Option<&Arc<Volume>> {
        self.new_volumes.get(class)
    }

    pub fn volume(&self, name: &str) -> Option<&Arc<Volume>> {
        self.volumes.get(name)
    }
}

/// The one thing that may be in this namespace. Of several, none is known to be the right one.
fn find<'a, T>(all: &'a ByNamespace<T>, namespace: Option<&str>) -> Option<&'a T> {
    let mut found = all.iter().filter(|(own, _)| may_be_same(own.as_deref(), namespace));
    let (first, thing) = found.next()?;
    found.all(|(other, _)| other == first).then_some(thing)
}
