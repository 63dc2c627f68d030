//! What a group's name suggests of its hosts.

use crate::inventory::ansible::Hosts;

/// Words in the name of a group whose hosts serve a cluster from outside, or are leaving it.
const HELPERS: &str = "ansible balancer bastion ceph chrony database db del deploy dns etcd \
    glusterfs haproxy harbor hypervisor jump lb loadbalancer nas nfs proxmox proxy pve storage";
/// A group with one of these words in its name is a cluster's.
const KUBERNETES: &str = "k0s k3s k8s kube kubeadm kubernetes microk8s okd openshift rke";
/// So is a group whose name has one of these, and else only `QUALIFIERS`: `gpu_workers` is, and
/// `jenkins_workers` is not.
const ROLES: &str = "agent compute controller cp infra master minion node plane slave worker";
const QUALIFIERS: &str = "additional all app arm cluster control edge extra first gpu ingress \
    initial new other pool primary secondary server windows";
const CONTROL_PLANE: &str = "control controller cp ctl ctrl head leader manager master primary";
const WORKERS: &str = "agent minion slave worker";

/// Whether one of the words in a group's name is in the list.
pub fn mentions(name: &str, list: &str) -> bool {
    words(name).into_iter().any(|word| is_among(word, list))
}

/// The words of a name, each without its number: `gpu_pool2` has `gpu` and `pool`.
fn words(name: &str) -> Vec<&str> {
    let parts = name.split(|c: char| !c.is_ascii_alphanumeric());
    let parts = parts.map(|part| part.trim_end_matches(char::is_numeric));
    parts
        .filter(|part| !part.is_empty())
        .flat_map(|part| unglued(part).unwrap_or(vec![part]))
        .collect()
}

/// The two known words of which `controlplane` or `k8smasters` is made.
fn unglued(word: &str) -> Option<Vec<&str>> {
    let is_known = |word| [KUBERNETES, ROLES, QUALIFIERS].iter().any(|list| is_among(word, list));
    let mut halves = (1..word.len()).map(|at| word.split_at(at));
    let (first, second) = halves.find(|&(first, second)| is_known(first) && is_known(second))?;
    Some(vec![first, second])
}

fn is_among(word: &str, list: &str) -> bool {
    let forms = [word, word.strip_suffix('s').unwrap_or(word)];
    list.split_whitespace().any(|listed| forms.iter().any(|form| form.eq_ignore_ascii_case(listed)))
}

fn has_only(name: &str, lists: &[&str]) -> bool {
    words(name).into_iter().all(|word| lists.iter().any(|list| is_among(word, list)))
}

pub fn is_helper(name: &str) -> bool {
    mentions(name, HELPERS) && !mentions(name, WORKERS) || mentions(name, "del")
}

pub fn names_kubernetes(name: &str) -> bool {
    !is_helper(name) && mentions(name, KUBERNETES)
}

pub fn is_of_cluster(name: &str) -> bool {
    names_kubernetes(name) || mentions(name, ROLES) && has_only(name, &[ROLES, QUALIFIERS])
}

/// k3s and RKE2 call their control plane servers, and elsewhere that word means any machine.
pub fn is_control_plane(name: &str, hosts: &Hosts) -> bool {
    let has_agents = || hosts.groups().any(|(other, _)| mentions(other, "agent"));
    let is_plain = names_kubernetes(name) || has_only(name, &[ROLES, QUALIFIERS, CONTROL_PLANE]);
    is_plain
        && !mentions(name, WORKERS)
        && (mentions(name, CONTROL_PLANE)
            || mentions(name, "server") && (mentions(name, "k3s rke") || has_agents()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn which_groups_look_like_the_clusters() {
        let glued = ["k8smasters", "workernodes", "controlPlane"];
        for name in ["workers", "gpu_nodes", "k8s-pool2", "rke2_edge", "control_plane", "Infra01"]
            .iter()
            .chain(&glued)
        {
            assert!(is_of_cluster(name), "{name}");
        }
        for name in ["jenkins_workers", "k8s_etcd", "nfs_nodes", "del-worker", "servers", "edge"] {
            assert!(!is_of_cluster(name), "{name}");
        }
    }

    #[test]
    fn which_groups_look_like_a_control_plane() {
        let hosts = Hosts::new(Vec::new());
        for name in ["masters", "controlplane", "k8s_cp", "k3s_servers", "first_master", "heads"] {
            assert!(is_control_plane(name, &hosts), "{name}");
        }
        for name in ["servers", "k8s_servers", "db_master", "ansible_control", "primary_workers"] {
            assert!(!is_control_plane(name, &hosts), "{name}");
        }
    }
}
