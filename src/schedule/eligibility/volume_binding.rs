//! VolumeBinding: a pod must be on a node that its bound volumes' node affinity admits.

use super::node_affinity::meeting_any;
use crate::cluster::{Cluster, NodeSet};
use crate::workload::Volume;

pub const REASON: &str = "didn't match the node affinity of its volume";

pub fn nodes(cluster: &Cluster<'_>, volume: &Volume) -> NodeSet {
    meeting_any(cluster, &volume.node_terms)
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::{NODES, Scene, app};

    #[test]
    fn a_pod_follows_its_bound_volume() {
        let mounts =
            app("web", 1, "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]");
        let claim = "{apiVersion: v1, kind: PersistentVolumeClaim,
            metadata: {name: data, namespace: shop}, spec: {volumeName: disk}}";
        let within = |key: &str, value: &str| {
            let term =
                format!("{{matchExpressions: [{{key: {key}, operator: In, values: [{value}]}}]}}");
            format!("nodeAffinity: {{required: {{nodeSelectorTerms: [{term}]}}}}")
        };
        for (case, name, fields, open) in [
            ("a local volume", "disk", within("kubernetes.io/hostname", "a2"), "a2"),
            ("a zone's", "disk", within("zone", "a"), "a1 a2"),
            ("out of reach", "disk", within("zone", "c"), ""),
            ("on the network", "disk", String::new(), "a1 a2 b1 lone"),
            ("another claim's", "other", within("zone", "b"), "a1 a2 b1 lone"),
        ] {
            let volume = format!(
                "{{apiVersion: v1, kind: PersistentVolume, metadata: {{name: {name}}}, spec: {{{fields}}}}}"
            );
            let scene = Scene::new(&NODES, &[mounts.clone(), claim.into(), volume]);
            assert_eq!(scene.open_to_first(&[]), open, "{case}");
        }
    }
}
