//! Which volumes hold data that a pod would lose by moving to another node.

use std::path::Path;

use super::fields::text;
use crate::policy::Runs;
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

pub fn holds_data(volume: Node<'_>, runs: Runs) -> bool {
    let is_data =
        |path: &str| path != "/" && !SYSTEM.iter().any(|own| Path::new(path).starts_with(own));
    // An agent's host paths are about the node that it is on, whichever that is.
    let on_host = runs != Runs::PerNode && text(volume, "/hostPath/path").is_some_and(is_data);
    on_host || PERSISTENT.iter().any(|key| volume.get(key).is_some_and(|it| !it.is_null()))
}
