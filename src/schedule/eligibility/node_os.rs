//! `spec.os`. The scheduler does not look at it, but the kubelet of another OS refuses the pod.

use super::screening::Screening;
use crate::cluster::{Cluster, minus};
use crate::k8s::Requirement;
use crate::workload::parameter;

const OS: &str = "kubernetes.io/os";

pub fn screen(cluster: &Cluster<'_>, os: Option<&str>) -> Option<Screening<'static>> {
    let os = os.filter(|os| parameter::is_known(os))?;
    let others = minus(
        cluster.meeting(&Requirement::exists(OS)),
        &cluster.meeting(&Requirement::equals(OS, os)),
    );
    Some(Screening::new(minus(cluster.all(), &others), "had another OS than the pod's"))
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::open_to;

    #[test]
    fn only_a_node_of_another_os_is_closed() {
        for (case, fields, open) in [
            ("unstated", "", "a1 a2 b1 lone"),
            ("Linux", "os: {name: linux}", "a1 a2 lone"),
            ("Windows", "os: {name: windows}", "b1 lone"),
        ] {
            assert_eq!(open_to(fields, &[]), open, "{case}");
        }
    }
}
