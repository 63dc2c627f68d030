//! Claims, volumes and StorageClasses, as the inputs show them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;

use crate::finding::Result;
use crate::k8s::well_known::VOLUME_ZONES;
use crate::k8s::{Labels, NodeTerm, Operator, Requirement};
use crate::kinds::{Fields, volume};
use crate::workload::{Claim, Identity, Origin, Volume, may_be_same};

const NO_PROVISIONER: &str = "kubernetes.io/no-provisioner";
const DEFAULT_CLASS: [&str; 2] = [
    "storageclass.kubernetes.io/is-default-class",
    "storageclass.beta.kubernetes.io/is-default-class",
];

#[derive(Debug)]
pub enum StorageObject {
    Class {
        /// What it would make. `None` if its volumes are made by hand.
        makes: Option<Volume>,
        /// When it was created, if it is marked as the default.
        default_since: Option<String>,
    },
    Volume(Box<PersistentVolume>),
    Claim(Claim),
}

#[derive(Debug)]
pub struct PersistentVolume {
    volume: Arc<Volume>,
    reserved_for: Option<ClaimName>,
    is_available: bool,
    labels: Labels,
    /// Its class, modes and size, in the form of the largest claim that it could serve.
    offer: Claim,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "a claim's name and namespace")]
struct ClaimName {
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

pub fn read(group: &str, kind: &str, fields: Fields<'_>) -> Result<Option<StorageObject>> {
    Ok(Some(match (group, kind) {
        ("storage.k8s.io", "StorageClass") => class(fields)?,
        ("", "PersistentVolume") => StorageObject::Volume(persistent_volume(fields)?.into()),
        ("", "PersistentVolumeClaim") => StorageObject::Claim(volume::claim(fields.value)),
        _ => return Ok(None),
    }))
}

fn class(fields: Fields<'_>) -> Result<StorageObject> {
    let allowed: Vec<Topology> = fields.read("/allowedTopologies")?.or_default();
    let provisioner = fields.text("/provisioner");
    let waits = fields.text("/volumeBindingMode") == Some("WaitForFirstConsumer");
    let volume = Volume {
        name: format!("from StorageClass {}", fields.id.name),
        node_terms: allowed.into_iter().map(NodeTerm::from).collect(),
        zones: Vec::new(),
        driver: provisioner.map(str::to_owned),
        origin: if waits { Origin::MadeForPod } else { Origin::MadeAtOnce },
    };
    let is_default = DEFAULT_CLASS.iter().any(|key| fields.annotation(key) == Some("true"));
    let created = fields.text("/metadata/creationTimestamp").unwrap_or_default();
    Ok(StorageObject::Class {
        makes: (provisioner != Some(NO_PROVISIONER)).then_some(volume),
        default_since: is_default.then(|| created.to_owned()),
    })
}

fn persistent_volume(fields: Fields<'_>) -> Result<PersistentVolume> {
    let labels = fields.labels("/metadata/labels")?.or_default();
    let node_terms: Vec<_> =
        fields.read("/spec/nodeAffinity/required/nodeSelectorTerms")?.or_default();
    let is_on_any_host = fields.lookup("/spec/hostPath").is_some() && node_terms.is_empty();
    let volume = Volume {
        name: fields.id.name.clone(),
        node_terms,
        zones: VOLUME_ZONES.iter().filter_map(|key| zones(key, labels.get(*key)?)).collect(),
        driver: fields.text("/spec/csi/driver").map(str::to_owned),
        origin: if is_on_any_host { Origin::HostPath } else { Origin::Exists },
    };
    // A snapshot of 0.2 has no sizes.
    let bytes = volume::bytes(fields.value, "/spec/capacity/storage").unwrap_or(u64::MAX);
    Ok(PersistentVolume {
        volume: volume.into(),
        reserved_for: fields.get("/spec/claimRef")?,
        is_available: fields.text("/status/phase").is_none_or(|phase| phase == "Available"),
        labels,
        offer: Claim { bytes, ..volume::claim(fields.value) },
    })
}

/// A label lists several zones with `__` between them. The scheduler ignores one with an empty part.
fn zones(key: &str, label: &str) -> Option<Requirement> {
    let values = Vec::from_iter(label.split("__").map(str::trim));
    (!values.contains(&"")).then(|| Requirement::new(key, Operator::In, &values))
}

impl PersistentVolume {
    fn can_serve(&self, claim: &Claim, class: &str) -> bool {
        let offer = &self.offer;
        offer.class.as_deref().unwrap_or_default() == class
            && offer.bytes >= claim.bytes
            && offer.is_block == claim.is_block
            && claim.access_modes.iter().all(|mode| offer.access_modes.contains(mode))
            && claim.selector.matches(&self.labels)
    }
}

/// Things filed by namespace, where an unknown namespace may be any.
type ByNamespace<T> = Vec<(Option<String>, T)>;

#[derive(Debug, Default)]
pub struct Storage {
    volumes: HashMap<String, Arc<Volume>>,
    free_volumes: Vec<PersistentVolume>,
    /// What each class would make. `None` if its volumes are made by hand.
    classes: HashMap<String, Option<Arc<Volume>>>,
    /// Of several, the newest wins, and then the first by name.
    default_class: Option<(String, Reverse<String>)>,
    claims: HashMap<String, ByNamespace<Claim>>,
    /// The names of the volumes that are reserved for a claim, by the claim's name.
    reserved: HashMap<String, ByNamespace<String>>,
}

impl Storage {
    pub fn insert(&mut self, Identity { name, namespace, .. }: Identity, object: StorageObject) {
        match object {
            StorageObject::Class { makes, default_since } => {
                let candidate = default_since.map(|since| (since, Reverse(name.clone())));
                self.default_class = self.default_class.take().max(candidate);
                self.classes.insert(name, makes.map(Arc::new));
            }
            StorageObject::Volume(mut volume) => {
                self.volumes.insert(name.clone(), Arc::clone(&volume.volume));
                if let Some(claim) = volume.reserved_for.take() {
                    self.reserved.entry(claim.name).or_default().push((claim.namespace, name));
                } else if volume.is_available {
                    self.free_volumes.push(*volume);
                }
            }
            StorageObject::Claim(claim) => {
                self.claims.entry(name).or_default().push((namespace, claim))
            }
        }
    }

    pub fn claim(&self, namespace: Option<&str>, name: &str) -> Option<&Claim> {
        find(self.claims.get(name)?, namespace)
    }

    /// Whether the namespace has a claim whose name holds these words.
    pub fn has_claim_named_after(&self, namespace: Option<&str>, words: &str) -> bool {
        self.claims.iter().any(|(name, all)| name.contains(words) && find(all, namespace).is_some())
    }

    /// The name of the volume that a claim is bound to, or will be.
    pub fn volume_name(&self, namespace: Option<&str>, claim: &str) -> Option<&str> {
        let named = self.claim(namespace, claim).and_then(|it| it.volume_name.as_ref());
        named.or_else(|| find(self.reserved.get(claim)?, namespace)).map(String::as_str)
    }

    pub fn volume(&self, name: &str) -> Option<&Arc<Volume>> {
        self.volumes.get(name)
    }

    pub fn default_class(&self) -> Option<&str> {
        self.default_class.as_ref().map(|(_, Reverse(name))| name.as_str())
    }

    pub fn made_by(&self, class: &str) -> Option<&Arc<Volume>> {
        self.classes.get(class)?.as_ref()
    }

    /// Whether each class can make a volume for any node.
    pub fn serves_all_nodes(&self) -> bool {
        self.classes.values().all(|makes| makes.as_ref().is_some_and(|it| it.node_terms.is_empty()))
    }

    pub fn free_volumes_for(&self, claim: &Claim, class: &str) -> Vec<Arc<Volume>> {
        let fitting = self.free_volumes.iter().filter(|it| it.can_serve(claim, class));
        fitting.map(|it| Arc::clone(&it.volume)).collect()
    }
}

/// The one thing that may be in this namespace. Of several, none is known to be the right one.
fn find<'a, T>(all: &'a ByNamespace<T>, namespace: Option<&str>) -> Option<&'a T> {
    let mut found = all.iter().filter(|(own, _)| may_be_same(own.as_deref(), namespace));
    let (first, thing) = found.next()?;
    found.all(|(other, _)| other == first).then_some(thing)
}
