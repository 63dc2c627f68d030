//! Which name a slightly wrong one was meant to be.

/// Far stricter than `finding::nearest`, since most names here are other, valid variables.
pub fn near_miss(name: &str, candidates: &[&'static str]) -> Option<&'static str> {
    // `k9s_version` is another program's, and a leading `_` marks the user's own helper.
    if name.ends_with("_version") || name.starts_with('_') {
        return None;
    }
    let typed = essence(name);
    let close = |&candidate: &&'static str| {
        let meant = essence(candidate);
        let allowed = if meant.len() < 14 { 1 } else { 2 };
        let is_close = typed.len().abs_diff(meant.len()) <= allowed
            && strsim::osa_distance(&typed, &meant) <= allowed;
        is_close.then(|| (strsim::osa_distance(name, candidate), candidate))
    };
    candidates.iter().filter_map(close).min().map(|(_, candidate)| candidate)
}

/// OpenShift's own names come with and without `hosted`, and with `selector` or `nodeselector`.
fn essence(name: &str) -> String {
    let name = name.to_lowercase().replace(['_', '-'], "");
    name.replace("hosted", "").replace("nodeselector", "selector")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inventory::installers::variable_names;

    #[test]
    fn near_misses() {
        for (typed, meant) in [
            ("node_lables", "node_labels"),
            ("node-taints", "node_taints"),
            ("nodeLabels", "node_labels"),
            ("openshift_router_selecter", "openshift_router_selector"),
            ("openshift_hosted_router_selectors", "openshift_hosted_router_selector"),
            ("openshift_hosted_router_nodeselector", "openshift_hosted_router_selector"),
            ("openshift_router_replicas", "openshift_hosted_router_replicas"),
            ("openshift_infra_selector", "openshift_hosted_infra_selector"),
        ] {
            assert_eq!(near_miss(typed, &variable_names()), Some(meant), "{typed}");
        }
    }

    #[test]
    fn the_installers_other_variables_pass() {
        let others = "openshift_hosted_registry_replicas k8s_version \
            openshift_public_hostname openshift_logging_es_nodeselector openshift_node_group_edits \
            kubeadm_version node_ip extra_server_envs rke2_node_ip system_mode";
        for name in others.split_whitespace() {
            assert_eq!(near_miss(name, &variable_names()), None, "{name}");
        }
    }
}
