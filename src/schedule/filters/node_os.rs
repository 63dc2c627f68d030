//! `spec.os`. The scheduler does not look at it, but the kubelet of another OS refuses the pod.

use super::check::Check;
use crate::cluster::{Cluster, minus};
use crate::k8s::Requirement;
use crate::workload::parameter;

const OS: &str = "kubernetes.io/os";

pub fn check(cluster: &Cluster<'_>, os: Option<&str>) -> Option<Check<'static>> {
    let os = os.filter(|os| parameter::is_known(os))?;
    let others = minus(
        cluster.meeting(&Requirement::exists(OS)),
        &cluster.meeting(&Requirement::equals(OS, os)),
    );
    Some(Check::new(minus(cluster.all(), &others), "had another OS than the pod's"))
}
