//! The CSI drivers that a pod needs on its node, and those that an agent brings there.

use serde_json::Value;

use super::Workload;

#[derive(Debug, Default)]
pub struct Csi {
    /// The drivers of its inline volumes.
    pub needs: Vec<String>,
    /// The drivers whose socket folder it mounts from the node.
    sockets: Vec<String>,
}

impl Csi {
    pub(super) fn read(volumes: Option<&Value>) -> Self {
        let volumes = || volumes.and_then(Value::as_array).into_iter().flatten();
        let socket = |volume: &Value| {
            let (_, folder) =
                volume["hostPath"]["path"].as_str()?.split_once("/kubelet/plugins/")?;
            Some(folder.trim_end_matches('/').to_owned())
        };
        let driver = |volume: &Value| volume["csi"]["driver"].as_str().map(str::to_owned);
        Self {
            needs: volumes().filter_map(driver).collect(),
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
        self.csi.sockets.iter().any(|folder| folder == driver)
            || rest.is_some_and(|rest| rest.starts_with("-csi") || rest == "-node")
    }
}
