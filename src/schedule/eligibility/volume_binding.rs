//! VolumeBinding and VolumeZone: a pod must be on a node that can reach its volumes, or get them.

use super::node_affinity::meeting_any;
use crate::cluster::{Cluster, NodeSet, and, minus, not};
use crate::k8s::Requirement;
use crate::k8s::well_known::VOLUME_ZONES;
use crate::workload::{Origin, Volume};

pub const REASON: &str = "didn't match the node affinity of its volume";

pub fn nodes(cluster: &Cluster<'_>, volume: &Volume) -> NodeSet {
    if let Origin::OneOf(free) = &volume.origin {
        let mut any = cluster.none();
        for volume in free {
            any.union_with(&nodes(cluster, volume));
        }
        return any;
    }
    let mut nodes = meeting_any(cluster, &volume.node_terms);
    for zones in &volume.zones {
        nodes = and(nodes, &in_zones(cluster, zones));
    }
    nodes
}

/// A node without any label of a zone or a region passes. One that lacks a label's older name is
/// held to today's.
fn in_zones(cluster: &Cluster<'_>, zones: &Requirement) -> NodeSet {
    let having = |key| cluster.meeting(&Requirement::exists(key));
    let mut labelled = cluster.none();
    for key in VOLUME_ZONES {
        labelled.union_with(&having(key));
    }
    let mut nodes = not(labelled);
    nodes.union_with(&cluster.meeting(zones));
    if let Some(at @ 2..) = VOLUME_ZONES.iter().position(|key| *key == zones.key) {
        let today = Requirement { key: VOLUME_ZONES[at - 2].to_owned(), ..zones.clone() };
        nodes.union_with(&minus(cluster.meeting(&today), &having(VOLUME_ZONES[at])));
    }
    nodes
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
