//! What a pod's volumes need of its node.

use std::path::Path;

use serde::Deserialize;

use super::fields::{items, lookup, text};
use crate::k8s::{Quantity, Selector};
use crate::policy::Runs;
use crate::workload::{Claim, Csi};
use crate::yaml::Node;

/// Bound to a node or a zone.
const PERSISTENT: [&str; 6] = [
    "persistentVolumeClaim",
    "awsElasticBlockStore",
    "azureDisk",
    "cinder",
    "gcePersistentDisk",
    "vsphereVolume",
];

/// Host paths that belong to the node itself, and that every node has.
const SYSTEM: [&str; 13] = [
    "/dev",
    "/etc",
    "/lib",
    "/proc",
    "/run",
    "/sys",
    "/tmp",
    "/usr",
    "/var/lib/containerd",
    "/var/lib/docker",
    "/var/lib/kubelet",
    "/var/log",
    "/var/run",
];

/// Whether a pod would lose data in this volume by moving to another node.
pub fn holds_data(volume: Node<'_>, runs: Runs) -> bool {
    let is_data =
        |path: &str| path != "/" && !SYSTEM.iter().any(|own| Path::new(path).starts_with(own));
    // An agent's host paths are about the node that it is on, whichever that is.
    let on_host = runs != Runs::PerNode && text(volume, "/hostPath/path").is_some_and(is_data);
    on_host || PERSISTENT.iter().any(|key| volume.get(key).is_some_and(|it| !it.is_null()))
}

/// Reads a claim or a template for one. A bad value counts as absent: it is for the API server to refuse.
pub fn claim(object: Node<'_>) -> Claim {
    let class = text(object, "/metadata/annotations/volume.beta.kubernetes.io~1storage-class");
    let selector = lookup(object, "/spec/selector").map(|it| Selector::deserialize(it.value()));
    Claim {
        volume_name: text(object, "/spec/volumeName")
            .filter(|it| !it.is_empty())
            .map(str::to_owned),
        class: class.or(text(object, "/spec/storageClassName")).map(str::to_owned),
        access_modes: items(object, "/spec/accessModes")
            .filter_map(Node::text)
            .map(str::to_owned)
            .collect(),
        bytes: bytes(object, "/spec/resources/requests/storage").unwrap_or(0),
        is_block: text(object, "/spec/volumeMode") == Some("Block"),
        selector: selector.and_then(Result::ok).unwrap_or_default(),
    }
}

pub fn bytes(object: Node<'_>, pointer: &str) -> Option<u64> {
    Quantity::try_from(&lookup(object, pointer)?.value()).ok().map(Quantity::whole)
}

pub fn csi<'v>(volumes: impl Iterator<Item = Node<'v>>) -> Csi {
    let mut csi = Csi::default();
    for volume in volumes {
        csi.drivers.extend(text(volume, "/csi/driver").map(str::to_owned));
        let path = text(volume, "/hostPath/path").unwrap_or_default();
        if let Some((_, folder)) = path.split_once("/kubelet/plugins/") {
            csi.sockets.push(folder.trim_end_matches('/').to_owned());
        }
    }
    csi
}
