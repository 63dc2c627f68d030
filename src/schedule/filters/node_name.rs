//! NodeName: a pod that names its node can use no other.

use super::check::Check;
use crate::cluster::Cluster;
use crate::k8s::PodSpec;
use crate::workload::parameter;

pub fn check(cluster: &Cluster<'_>, pod: &PodSpec) -> Option<Check<'static>> {
    let name = pod.node_name.as_ref().filter(|name| parameter::is_known(name))?;
    Some(Check::new(cluster.named(std::slice::from_ref(name)), "didn't match nodeName"))
}
