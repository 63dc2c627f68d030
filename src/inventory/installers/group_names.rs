//! What a group's name suggests of its hosts.

/// Words in the name of a group whose hosts serve a cluster from outside, or are leaving it.
const HELPERS: &str = "balancer bastion ceph chrony del etcd glusterfs haproxy harbor jump lb \
    loadbalancer nfs proxy storage";
/// A group with one of these words in its name is a cluster's.
const KUBERNETES: &str = "k3s k8s kube kubernetes okd openshift rke";
/// So is a group whose name has one of these, and else only `QUALIFIERS`: `gpu_workers` is, and
/// `jenkins_workers` is not.
const ROLES: &str = "agent compute controller controlplane infra master minion node plane worker";
const QUALIFIERS: &str = "app arm cluster control edge extra gpu ingress new pool windows";

/// Whether one of the words in a group's name is in the list.
pub fn mentions(name: &str, list: &str) -> bool {
    words(name).any(|word| is_among(word, list))
}

/// The words of a name, each without its number: `gpu_pool2` has `gpu` and `pool`.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    words.map(|word| word.trim_end_matches(char::is_numeric)).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &str) -> bool {
    let forms = [word, word.strip_suffix('s').unwrap_or(word)];
    list.split_whitespace().any(|listed| forms.iter().any(|form| form.eq_ignore_ascii_case(listed)))
}

pub fn is_helper(name: &str) -> bool {
    mentions(name, HELPERS)
}

pub fn is_of_cluster(name: &str) -> bool {
    let is_plain = words(name).all(|word| is_among(word, ROLES) || is_among(word, QUALIFIERS));
    !is_helper(name) && (mentions(name, KUBERNETES) || mentions(name, ROLES) && is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn which_groups_look_like_the_clusters() {
        for name in ["workers", "gpu_nodes", "k8s-pool2", "rke2_edge", "control_plane", "Infra01"] {
            assert!(is_of_cluster(name), "{name}");
        }
        for name in ["jenkins_workers", "k8s_etcd", "nfs_nodes", "del-worker", "servers", "edge"] {
            assert!(!is_of_cluster(name), "{name}");
        }
    }
}
