//! The rules of detection and of each installer, through `load`.

use std::fs;

use super::*;
use crate::finding::Result;

/// The first file is the source.
fn load_files(files: &[(&str, &str)], installer: Option<Installer>) -> Result<Inventory> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    load(&[folder.path().join(files[0].0)], installer)
}

fn inventory(text: &str) -> Inventory {
    load_files(&[("hosts", text)], None).unwrap()
}

/// One line a node: its name, labels and taints, with `~` for the prefix of roles.
fn nodes(inventory: &Inventory) -> Vec<String> {
    let line = |node: &Node| {
        let labels = node.labels.iter().map(|(key, value)| format!(" {key}={value}"));
        let taints = node.taints.iter().map(|taint| format!(" {taint}"));
        let line = node.name.clone() + &labels.chain(taints).collect::<String>();
        line.replace("node-role.kubernetes.io/", "~")
    };
    inventory.nodes.iter().map(line).collect()
}

fn only_warning(inventory: &Inventory) -> (Id, &str) {
    let [warning] = &inventory.findings[..] else { panic!("{:?}", inventory.findings) };
    (warning.id, &warning.message)
}

fn openshift(variables: &str) -> Inventory {
    inventory(&format!("[masters]\nm\n[nodes]\nm\nn\n[all:vars]\n{variables}"))
}

fn shown<T: ToString>(value: &Option<Sourced<T>>) -> Option<String> {
    value.as_ref().map(|sourced| sourced.value.to_string())
}

#[test]
fn detection() {
    for (text, expected) in [
        ("[nodes]\na\n[OSEv3:children]\nnodes", "openshift-3.9"),
        ("[nodes]\na openshift_node_group_name=node-config-infra", "openshift-3.11"),
        ("[nodes]\na openshift_node_group_name=x openshift_release=v3.9.0", "openshift-3.9"),
        ("[kube-master]\na", "kubespray"),
        ("[server]\na\n[agent]\nb", "k3s"),
        ("[master]\na k3s_version=v1.30.1+k3s1", "k3s"),
        ("[masters]\na rke2_type=server", "rke2-lablabs"),
        ("[rke2_servers]\na rke2_version=v1.30.1", "rke2-federal"),
        ("[controllers]\na\n[workers]\nb", "starlingx"),
        ("[controllers]\na node_labels={}", "plain"),
        ("[masters]\na\n[workers]\nb node_labels={}", "plain"),
        ("a\nb", "plain"),
    ] {
        let installer = inventory(text).installer.unwrap();
        assert_eq!(installer.to_string(), expected, "{text}");
        assert_eq!(serde_json::from_value::<Installer>(expected.into()).unwrap(), installer);
    }
}

#[test]
fn the_policy_settles_an_ambiguous_inventory() {
    let files = [("hosts", "[masters]\na\n[workers]\nb")];
    let error = load_files(&files, None).unwrap_err();
    assert!(error.details[0].ends_with("rke2-lablabs, starlingx, plain"), "{error:?}");
    let inventory = load_files(&files, Some(Installer::Rke2Lablabs)).unwrap();
    assert_eq!(nodes(&inventory), ["a ~control-plane=true", "b"]);
}

#[test]
fn a_selector_is_there_only_if_written() {
    let Variables { infra_selector, router_selector, registry_selector, project_selector, .. } =
        openshift("openshift_hosted_infra_selector='zone=a,region=b'").variables;
    assert_eq!(shown(&infra_selector).unwrap(), "zone=a,region=b");
    let source = infra_selector.unwrap().source;
    assert!(source.starts_with("openshift_hosted_infra_selector ("), "{source}");
    assert!(source.ends_with("hosts:7)"), "{source}");
    assert_eq!((router_selector, registry_selector), (None, None));
    assert_eq!(shown(&project_selector).unwrap(), "node-role.kubernetes.io/compute=true");
    assert_eq!(openshift("osm_default_node_selector=''").variables.project_selector, None);
}

#[test]
fn the_hosted_spelling_of_a_selector_wins() {
    let differ = openshift("openshift_router_selector=a=1\nopenshift_hosted_router_selector=b=2");
    assert_eq!(shown(&differ.variables.router_selector).unwrap(), "b=2");
    let (id, message) = only_warning(&differ);
    assert_eq!(id, Id::VariableConflict);
    assert!(message.starts_with("openshift_router_selector says a=1, but openshift_hosted_"));

    let agree = "openshift_registry_selector=a=1,b=2\nopenshift_hosted_registry_selector=b=2, a=1";
    assert_eq!(openshift(agree).findings, []);
}

#[test]
fn router_replicas() {
    let replicas = openshift("openshift_hosted_router_replicas='3'").variables.router_replicas;
    assert_eq!(replicas.unwrap().value, 3);
}

#[test]
fn versions() {
    let group = "[nodes]\na openshift_node_group_name=node-config-infra";
    for (text, expected) in [
        ("[nodes]\na openshift_node_labels={}", Some("1.9")),
        ("[nodes]\na openshift_release=3.7", Some("1.7")),
        (group, Some("1.11")),
        (&format!("{group} openshift_release=3.10"), Some("1.10")),
        ("[kube_node]\na kube_version=v1.29.3\nb kube_version=1.28.0", Some("1.28")),
        ("[kube_node]\na kube_version=1.30", Some("1.30")),
        ("[kube_node]\na", None),
    ] {
        assert_eq!(shown(&inventory(text).variables.kube_version).as_deref(), expected, "{text}");
    }
}

#[test]
fn compute_label_of_openshift_3_9() {
    let text = "[masters]\nm\n[nodes]\nm\nn\nhalf\n[nodes:vars]\n\
        openshift_hosted_infra_selector=a=1,b=2\n[x]\nhalf\n[x:vars]\n\
        openshift_node_labels=\"{'a': 1}\"";
    assert_eq!(nodes(&inventory(text)), ["half a=1", "m ~master=true", "n ~compute=true"]);
    let alone = inventory("[masters]\nm\n[nodes]\nm openshift_release=3.9");
    assert_eq!(nodes(&alone), ["m ~compute=true ~master=true"]);
}

#[test]
fn own_node_groups_of_openshift_3_11() {
    let inventory = openshift(
        "openshift_node_group_name=edge\nopenshift_node_groups=[{'name': 'other', 'labels': \
        ['{{ x }}']}, {'name': 'edge', 'labels': ['a=1,b=2', 'c='], 'edits': ['{{ x }}']}]",
    );
    assert_eq!(nodes(&inventory), ["m a=1 b=2 c=", "n a=1 b=2 c="]);
}

#[test]
fn old_kubespray() {
    let hosts = "[kube-master]\nm\n[kube-node]\nn\n[calico-rr]\nr";
    let with = |version: &str| {
        let files = [("hosts", hosts), ("group_vars/k8s_cluster.yml", version)];
        nodes(&load_files(&files, None).unwrap())
    };
    let present = ["m ~control-plane= ~control-plane:NoSchedule", "n", "r ~calico-rr:NoSchedule"];
    assert_eq!(with(""), present);
    assert_eq!(with("kube_version: v1.23.7")[0], "m ~control-plane= ~master= ~master:NoSchedule");
    assert_eq!(with("kube_version: v1.19.7")[0], "m ~master= ~master:NoSchedule");
}

#[test]
fn a_host_named_as_a_group_sets_the_groups_variables() {
    assert_eq!(nodes(&inventory("[web]\nweb node_labels=a=1\nother")), ["other a=1", "web a=1"]);
}

#[test]
fn plain_takes_any_shape() {
    let text = "localhost\na node_labels=x=1,y=2 node_taints=x:NoExecute\n[etcd]\na\ne\n[g]\na\n\
        b node_labels=\"['z=3']\"";
    assert_eq!(nodes(&inventory(text)), ["a x=1 y=2 x:NoExecute", "b z=3"]);
}

#[test]
fn templates_beside_what_is_read_do_no_harm() {
    let k3s = r#"
        server:
          hosts:
            a.example:
              server_config_yaml: |
                token: {{ vault_token }}
                node-label: x=1
              extra_server_args: >-
                --tls-san {{ vip | default('a b') }} --kubelet-arg={{ arg }}
                --node-label y=2 --node-name {{ inventory_hostname_short }}
    "#;
    assert_eq!(nodes(&inventory(k3s.trim_end())), ["a ~control-plane=true x=1 y=2"]);
    let rke2 = "rke2_agents: {hosts: {a: {host_rke2_config: {token: !vault x, node-label: x=1}}}}";
    assert_eq!(nodes(&inventory(rke2)), ["a x=1"]);
}

#[test]
fn what_is_ignored_gets_one_warning() {
    for (text, expected) in [
        ("[kube_node]\na[1:3] node_taints=a:NoSchedule", "takes only a list"),
        ("[kube_node]\na node_taints=\"[{'key': 'a'}]\"", "takes only a list"),
        ("[kube_node]\na\n[all:vars]\nnode_labels=\"{'a': 'b'}\"", "takes only a dict"),
        ("[kube_node]\na kube_version='{{ v }}'", "no plain version"),
        ("[nodes]\na openshift_release=3.7", "older than 3.9"),
        ("[nodes]\na openshift_hosted_routers=[]", "openshift_hosted_routers is ignored"),
        ("[agent]\na[1:2] extra_server_args='--node-label a=b'", "on servers only"),
        ("[rke2_agents]\na node_labels={}", "rke2-federal does not read it"),
        ("kube_node:\n  hosts: a\n  host:\n    b:", "host is skipped"),
        (r#"{"kube_node": {"hosts": ["a"]}}"#, "group_vars/k8s_cluster"),
    ] {
        let inventory = inventory(text);
        let (id, message) = only_warning(&inventory);
        assert!(id == Id::VariableIgnored && message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn an_encrypted_vars_file_is_a_warning() {
    let vault = ("group_vars/all/vault.yml", "$ANSIBLE_VAULT;1.1;AES256\n3132");
    let inventory = load_files(&[("hosts", "a"), vault], None).unwrap();
    assert_eq!(only_warning(&inventory).0, Id::VariableIgnored);
    assert!(inventory.findings[0].headline().contains("vault.yml: this file is encrypted"));
    assert!(inventory.findings[0].details[0].contains("podplace.core.place"));
}

#[test]
fn near_misses_are_warnings() {
    for typo in ["openshift_router_selctor=a=b", "openshift_schedulable=ture"] {
        let inventory = openshift(&format!("openshift_release=3.9\n{typo}"));
        assert_eq!(only_warning(&inventory).0, Id::VariableMisspelled, "{typo}");
    }
}

#[test]
fn near_misses_of_groups_keys_and_flags_are_warnings() {
    for (text, meant) in [
        ("[kube_control_plane]\na\n[kube_nodes]\nb[1:3]", "kube_node"),
        ("[agent]\na extra_agent_args='--node-labels a=b'", "node-label"),
        ("[agent]\na agent_config_yaml='node_taint: a:NoSchedule'", "node-taint"),
        ("rke2_agents: {hosts: {a: {host_rke2_config: {node-labels: [a=b]}}}}", "node-label"),
    ] {
        let inventory = inventory(text);
        assert_eq!(only_warning(&inventory).0, Id::VariableMisspelled, "{text}");
        assert_eq!(inventory.findings[0].details, [format!("help: did you mean {meant}?")]);
    }
    for text in [
        "[kube_nodes]\na\n[kube_node:children]\nkube_nodes",
        "[server]\na\n[agent]\nb\n[all:vars]\nextra_server_args=--node-label a=b --node-ip ::1",
    ] {
        assert_eq!(inventory(text).findings, [], "{text}");
    }
}

#[test]
fn a_plus_adds_to_a_list_of_k3s_or_rke2() {
    let config = "{node-label: x=1, node-label+: [y=2], node-taint+: ['t:NoExecute']}";
    let text = format!("rke2_agents:\n  hosts:\n    a:\n      host_rke2_config: {config}");
    let inventory = inventory(&text);
    assert_eq!(nodes(&inventory), ["a x=1 y=2 t:NoExecute"]);
    assert_eq!(inventory.findings, []);
}

#[test]
fn node_lists_in_any_form() {
    let b = r#"{"kind": "Node", "metadata": {"name": "b", "labels": {"x": true, "y": null}},
        "spec": {"unschedulable": true, "taints": [{"key": "t", "effect": "NoExecute"}]},
        "status": {"nodeInfo": {"kubeletVersion": "v1.9.1"}}}"#;
    let a = r#"{"kind": "Node", "apiVersion": "v1", "metadata": {"name": "a"},
        "status": {"nodeInfo": {"kubeletVersion": "v1.30.2+k3s1"}}}"#;
    let other = r#"{"kind": "Node", "apiVersion": "longhorn.io/v1", "metadata": {"name": "c"}}"#;
    for text in [
        format!(r#"{{"apiVersion": "v1", "items": [{b}, {a}, {other}], "kind": "List"}}"#),
        format!("apiVersion: v1\nkind: NodeList\nitems:\n- {b}\n- {a}")
            .replace(r#""kind": "Node","#, ""),
        format!("{b}\n{a}\n{a}"),
        format!("# nodes\n---\n{b}\n---\n{a}"),
        format!("kind: List\nitems: [{b}]\n---\nkind: List\nitems: [{a}]"),
    ] {
        let inventory = inventory(&text);
        assert_eq!(nodes(&inventory), ["a", "b x=true y= t:NoExecute"], "{text}");
        assert!(inventory.nodes[0].schedulable && !inventory.nodes[1].schedulable);
        assert_eq!(inventory.installer, None);
        assert_eq!(shown(&inventory.variables.kube_version).unwrap(), "1.9");
    }
}
