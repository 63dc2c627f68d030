//! kubeasz, which sets up Kubernetes without kubeadm: it has a role label of its own, and it
//! cordons a master where others would taint it.

use super::cluster::Cluster;
use super::{Profile, plain};
use crate::finding::Result;
use crate::inventory::Node;
use crate::inventory::ansible::Hosts;

pub const ROLE: &str = "kubernetes.io/role";

/// Its groups had hyphens until 2021.
const MASTERS: &[&str] = &["kube_master", "kube-master"];
const WORKERS: &[&str] = &["kube_node", "kube-node"];
const NODES: &[&str] = &[MASTERS[0], WORKERS[0], MASTERS[1], WORKERS[1]];
const MARKS: &[&str] = &["CLUSTER_NETWORK", "K8S_VER", "k8s_nodename"];

pub const PROFILE: Profile = Profile { groups: NODES, variables: MARKS, recognises, read };

/// Kubespray has all of these groups but `kube_master`.
fn recognises(hosts: &Hosts) -> bool {
    let has_its_groups = hosts.has_any(&["kube_master"]) && hosts.group("kube_node").is_some();
    hosts.has_any(MASTERS) && hosts.sets_any(MARKS)
        || has_its_groups
            && !hosts.has_any(&["kube_control_plane"])
            && !hosts.sets_any(plain::VARIABLES)
}

fn read(hosts: &Hosts, cluster: &mut Cluster) -> Result<()> {
    for host in hosts.in_any(NODES) {
        let mut node = Node::new(&host);
        // Releases that have no such variable name a node as the inventory does.
        if let Some(var) = host.var("k8s_nodename") {
            node.name = match var.text()? {
                name if name.is_empty() => format!("k8s-{}", host.name.replace('.', "-")),
                name => name.replace('_', "-").to_lowercase(),
            };
        }
        node.label(ROLE, if host.is_in(MASTERS) { "master" } else { "node" });
        node.schedulable = host.is_in(WORKERS);
        cluster.kube_version(host.var("K8S_VER"));
        cluster.add(&host, node)?;
    }
    Ok(())
}
