//! NodeName: a pod that names its node can use no other.

use super::screening::Screening;
use crate::cluster::Cluster;
use crate::k8s::PodSpec;
use crate::workload::parameter;

pub fn screen(cluster: &Cluster<'_>, pod: &PodSpec) -> Option<Screening<'static>> {
    let name = pod.node_name.as_ref().filter(|name| parameter::is_known(name))?;
    Some(Screening::new(cluster.named(std::slice::from_ref(name)), "didn't match nodeName"))
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::open_to;

    #[test]
    fn a_pod_that_names_a_node_has_no_other() {
        for (case, fields, open) in [
            ("a node", "nodeName: a2", "a2"),
            ("no such node", "nodeName: gone", ""),
            ("the kubelet minds the selector", "nodeName: a2, nodeSelector: {zone: b}", ""),
        ] {
            assert_eq!(open_to(fields, &[]), open, "{case}");
        }
    }
}
