//! TimeBye's kubeadm-ha, which labels each node with the groups that it is in.

use super::cluster::Cluster;
use super::{Profile, plain};
use crate::finding::Result;
use crate::inventory::Node;
use crate::inventory::ansible::Hosts;
use crate::k8s::Taint;
use crate::k8s::well_known::MASTER;

const MASTERS: &[&str] = &["kube-master", "new-master"];
const WORKERS: &[&str] = &["kube-worker", "new-worker"];
const NODES: &[&str] = &[MASTERS[0], WORKERS[0], MASTERS[1], WORKERS[1]];

const ROLES: &[(&str, &[&str])] = &[
    ("control-plane", MASTERS),
    ("master", MASTERS),
    ("worker", WORKERS),
    ("lb", &["lb"]),
    ("etcd", &["etcd", "new-etcd"]),
];

pub const PROFILE: Profile = Profile {
    groups: NODES,
    variables: &["kube_version"],
    // Old Kubespray has `kube-master` too.
    recognises: |hosts| {
        hosts.has_any(&["kube-master"])
            && hosts.has_any(WORKERS)
            && !hosts.has_any(&["kube-node", "kube_node"])
            && !hosts.sets_any(plain::VARIABLES)
    },
    read,
};

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    for host in hosts.in_any(NODES) {
        let mut node = Node::new(&host);
        for (role, _) in ROLES.iter().filter(|(_, groups)| host.is_in(groups)) {
            node.label(&format!("node-role.kubernetes.io/{role}"), "");
        }
        // It keeps the old taint on every version of Kubernetes.
        if !host.is_in(WORKERS) {
            node.taint(Taint::no_schedule(MASTER));
        }
        cluster.kube_version(host.var("kube_version"));
        cluster.add(&host, node)?;
    }
    Ok(())
}
