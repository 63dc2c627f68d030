//! Claims, and the volumes that serve them.

use std::sync::Arc;

use crate::k8s::{NodeTerm, Requirement, Selector};

/// A PersistentVolumeClaim, or a template for one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claim {
    pub volume_name: Option<String>,
    /// `None` asks for the default class, and the empty name for a volume without a class.
    pub class: Option<String>,
    pub access_modes: Vec<String>,
    pub bytes: u64,
    pub is_block: bool,
    pub selector: Selector,
}

impl Claim {
    /// Whether its volume attaches to only one node at a time.
    pub fn is_for_one_node(&self) -> bool {
        let is_once = |mode: &String| mode.starts_with("ReadWriteOnce");
        !self.access_modes.is_empty() && self.access_modes.iter().all(is_once)
    }

    /// Whether the scheduler gives no node to a second pod that mounts it.
    pub fn is_for_one_pod(&self) -> bool {
        self.access_modes.iter().any(|mode| mode == "ReadWriteOncePod")
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Volume {
    pub name: String,
    /// The nodes that can reach it. No terms is every node.
    pub node_terms: Vec<NodeTerm>,
    /// What its labels say of its zones and regions.
    pub zones: Vec<Requirement>,
    /// The CSI driver or the provisioner.
    pub driver: Option<String>,
    pub origin: Origin,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Origin {
    /// A PersistentVolume.
    Exists,
    /// One that is a path on whichever node the pod has, so that its data stays behind.
    HostPath,
    /// A StorageClass will make it where the pod lands.
    MadeForPod,
    /// A StorageClass will make it at once, in a zone of its own choice.
    MadeAtOnce,
    /// It will be one of these, which no claim has yet.
    OneOf(Vec<Arc<Volume>>),
}

impl Volume {
    pub fn exists(&self) -> bool {
        matches!(self.origin, Origin::Exists | Origin::HostPath)
    }
}
