//! What a pod's volumes need of its node.

use std::path::Path;

use super::fields::text;
use crate::policy::Runs;
use crate::workload::Csi;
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
