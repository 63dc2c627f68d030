//! The CSI drivers that a pod needs on its node, and those that an agent brings there.

use super::Workload;
use super::fields::text;
use crate::yaml::Node;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Csi {
    /// The drivers of its inline volumes.
    pub drivers: Vec<String>,
    /// The drivers whose socket folder it mounts from the node.
    sockets: Vec<String>,
}

impl Csi {
    pub(super) fn read(volumes: Option<Node<'_>>) -> Self {
        let volumes = || volumes.into_iter().flat_map(Node::each_item);
        let socket = |volume| {
            let (_, folder) = text(volume, "/hostPath/path")?.split_once("/kubelet/plugins/")?;
            Some(folder.trim_end_matches('/').to_owned())
        };
        let driver = |volume| text(volume, "/csi/driver").map(str::to_owned);
        Self {
            drivers: volumes().filter_map(driver).collect(),
            sockets: volumes().filter_map(socket).collect(),
        }
    }
}

impl Workload {
    /// Whether this agent is the node plugin of `driver`. It keeps its socket in a folder of that
    /// name, or is named after it: `ebs-csi-node` for `ebs.csi.aws.com`.
    pub fn serves(&self, driver: &str) -> bool {
        let short = driver.split('.').next().filter(|short| !matches!(*short, "csi" | "driver"));
        let rest = short.and_then(|short| self.id.name.strip_prefix(short));
        self.needs.csi.sockets.iter().any(|folder| folder == driver)
            || rest.is_some_and(|rest| rest.starts_with("-csi") || rest == "-node")
    }
}
