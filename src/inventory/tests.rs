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
    let layout = installer.map_or(InstallerChoice::Detect, InstallerChoice::Of);
    InventoryFiles::read(&[folder.path().join(files[0].0)], None)?.interpret(&layout)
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
        ("[kube_master]\na\n[kube_node]\nb", "kubeasz"),
        ("[kube-master]\na\n[kube-node]\nb CLUSTER_NETWORK=flannel", "kubeasz"),
        ("[kube_control_plane]\na\n[kube_node]\nb node_labels={}", "kubespray"),
        ("[k3s_cluster]\na k3s_control_node=true\nb", "k3s-xanmanning"),
        ("[pool]\na\nb", "plain"),
        ("[kube-master]\na\n[kube-worker]\nb", "kubeadm-ha"),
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
    assert!(error.details[1].ends_with("--installer rke2-lablabs"), "{error:?}");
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
    assert_eq!(with("kube_version: v1.30.1"), present);
    assert_eq!(with("")[0], format!("{} ~master:NoSchedule", present[0]));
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
        ("[rke2_agents]\na node_labels={}", "takes only a list"),
        ("[rke2_agents]\na node_taints=[] host_rke2_config={}", "of rke2-federal 1"),
        ("[workers]\na node_taints=[] rke2_type=agent", "since 2023"),
        ("[server]\na node_labels={} k3s_version=v1.30.1", "k3s does not read it"),
        ("[kube_node]\na nvidia_gpu_nodes='{{ g }}' nvidia_accelerator_enabled=1", "left out"),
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
        ("[kube_control_plane]\na\n[kube_node]\nc\n[kube_nodes]\nb[1:3]", "kube_node"),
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
fn kubespray_may_have_set_both_taints_from_1_24_to_1_27() {
    let taints = |minor: u32| {
        inventory(&format!("[kube_control_plane]\nm kube_version=v1.{minor}.0")).nodes[0]
            .taints
            .len()
    };
    assert_eq!([23, 24, 27, 28].map(taints), [1, 2, 2, 1]);
}

#[test]
fn each_variable_that_gives_a_group_a_name_a_label_or_a_taint() {
    for (text, expected) in [
        (
            "[kube_node]\na\nb\n[all:vars]\nnvidia_accelerator_enabled=true\nnvidia_gpu_nodes=['b']",
            "a|b nvidia.com/gpu=true nvidia.com/gpu:NoSchedule",
        ),
        ("[kube_node]\na nvidia_gpu_nodes=\"['a']\"", "a"),
        (
            "kube_node: {hosts: {a: {kubelet_custom_flags: ['{% x %}', --node-labels=x=1]}}}",
            "a x=1",
        ),
        (
            "[server]\ns\n[agent]\na extra_agent_args='--node-label edge'",
            "a edge=|s ~control-plane=true",
        ),
        (
            "[agent]\na extra_agent_args='--kubelet-arg register-with-taints=t:NoExecute'",
            "a t:NoExecute",
        ),
        (
            "[heads]\ns\n[boxes]\na\n[all:vars]\nserver_group=heads\nagent_group=boxes\n\
             k3s_version=v1.30.1",
            "a|s ~control-plane=true",
        ),
        (
            "k3s_cluster: {children: {agent: {hosts: {a: {extra_install_envs: {K3S_NODE_NAME: b}}}}}}",
            "b",
        ),
        (
            "[masters]\ns\n[pool]\na\n[all:vars]\nrke2_agents_group_name=pool",
            "a|s ~control-plane=true",
        ),
        (
            "workers: {hosts: {a: {k8s_node_label: [x=1], rke2_agent_options: \
             ['node-ip: {{ ip }}', 'node-taint: t=1:NoSchedule', {node-name: b}]}}}",
            "b x=1 t=1:NoSchedule",
        ),
        (
            "workers: {hosts: {a: {k8s_node_label: [x=1], rke2_agent_options: \
             ['node-label:', '  - y=2']}}}",
            "a y=2",
        ),
        (
            "workers: {hosts: {a: {rke2_kubelet_arg: [max-pods=9, 'node-labels=x=1,y']}}}",
            "a x=1 y=",
        ),
        (
            "masters: {hosts: {s: {rke2_server_taint: true, node_taints: ['t:NoSchedule']}}}",
            "s ~control-plane=true t:NoSchedule CriticalAddonsOnly=true:NoExecute",
        ),
        (
            "rke2_agents: {hosts: {a: {rke2_config: {node-label: [x=1]}, node_labels: [y=2], \
             node_taints: ['t:NoSchedule'], node_name: b}}}",
            "b x=1 y=2 t:NoSchedule",
        ),
    ] {
        let inventory = inventory(text);
        assert_eq!(nodes(&inventory).join("|"), expected, "{text}");
        assert_eq!(inventory.findings, [], "{text}");
    }
}

#[test]
fn rke2_federal_lets_the_wider_label_win() {
    let inventory = inventory(
        "rke2_agents: {hosts: {a: {cluster_rke2_config: {node-label: [region=primary]}, \
         host_rke2_config: {node-label: [region=infra]}}}}",
    );
    assert_eq!(nodes(&inventory), ["a region=primary"]);
    assert_eq!(only_warning(&inventory).0, Id::VariableConflict);
}

#[test]
fn a_label_that_the_kubelet_refuses_is_a_warning() {
    let with =
        |key: &str| inventory(&format!("[agent]\na[1:2] extra_agent_args='--node-label {key}'"));
    for key in ["node-role.kubernetes.io/infra=true", "kubernetes.io/role=x", "a.k8s.io/b"] {
        assert_eq!(only_warning(&with(key)).0, Id::LabelRefused, "{key}");
    }
    assert!(with("node-role.kubernetes.io/infra").findings[0].details[0].contains("region=infra"));
    for key in ["node.kubernetes.io/pool", "topology.kubernetes.io/zone=a", "x-k8s.io/a", "a"] {
        assert_eq!(with(key).findings, [], "{key}");
    }
}

#[test]
fn a_listing_cannot_tell_that_a_servers_variable_is_shared() {
    let args = r#"{"extra_server_args": "--node-taint t:NoSchedule"}"#;
    let listing = |server: &str| {
        inventory(&format!(
            r#"{{"master": ["s"], "node": ["a"], "_meta": {{"hostvars": {{"s": {server}, "a": {args}}}}}}}"#
        ))
    };
    assert_eq!(listing(args).findings, []);
    assert_eq!(only_warning(&listing("{}")).0, Id::VariableIgnored);
}

#[test]
fn a_host_of_the_cluster_that_is_no_node_is_a_warning() {
    let lost = inventory(
        "[kube_control_plane]\nm\n[kube_node]\na\n[gpu_workers]\ng[1:2]\n[etcd]\ne\n[k8s:children]\netcd",
    );
    let message = "the nodes leave out 2 hosts of the group gpu_workers: g1, g2";
    assert_eq!(only_warning(&lost), (Id::HostLeftOut, message));
    assert_eq!(Vec::from_iter(lost.left_out.hosts.keys()), ["e", "g1", "g2"]);

    let nested = inventory(
        "[masters]\ns rke2_type=server\n[workers]\nw\n[blue]\na\n[k8s_cluster:children]\nblue",
    );
    assert_eq!(only_warning(&nested).0, Id::HostLeftOut);
    let master = inventory("[masters]\nm\n[nodes]\nn openshift_release=3.9\n[web]\nw");
    assert_eq!(master.findings, []);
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

#[test]
fn an_inventory_that_is_only_half_understood_is_refused() {
    for (text, expected) in [
        ("[kube_control_plane]\na\n[kube_nodes]\nb", "help: did you mean kube_node?"),
        ("[kube_master]\na\n[kube_worker]\nb", r#"  "kube_worker": {}"#),
        ("[master]\na k3s_version=v1.30.1\n[worker]\nb", r#"  "worker": {}"#),
        ("[k8s]\na node_labels={}\n[web]\nb", r#"  # "web": {}"#),
        ("[masters]\na\n[controller]\ndesk\n[workers]\nb", r#"  # "controller": {}"#),
        ("[local]\ndesk ansible_connection=local\n[a]\na\n[b]\nb", r#"  # "local": {}"#),
    ] {
        let error = load_files(&[("hosts", text)], None).unwrap_err();
        assert!(error.details.iter().any(|line| line == expected), "{text}: {error:?}");
    }
}

#[test]
fn jinja_stops_nothing_where_it_can_give_no_label_or_taint() {
    for variables in [
        "extra_agent_args=--node-name {{ ansible_hostname }}",
        "extra_agent_args=--flannel-backend {{ backend }} --write-kubeconfig-mode {{ mode }}",
        "extra_agent_args={% if fast %}--snapshotter=native{% endif %}",
    ] {
        let inventory = inventory(&format!("[server]\na\n[agent]\nb\n[agent:vars]\n{variables}"));
        assert_eq!(nodes(&inventory), ["a ~control-plane=true", "b"], "{variables}");
    }
    for flags in ["--cluster-init {{ more }}", "{% if a %}--node-taint a:NoSchedule{% endif %}"] {
        let text = format!("[server]\na\n[agent]\nb\n[agent:vars]\nextra_agent_args={flags}");
        let error = load_files(&[("hosts", &text)], None).unwrap_err();
        assert!(error.message.contains("Jinja"), "{error:?}");
    }
}

#[test]
fn a_server_of_xanmanning_reads_the_agents_keys_too() {
    let text = "k3s_cluster:
  vars: {k3s_server: {node-label: [a=1], node-taint: ['t:NoSchedule']}, k3s_agent: {node-label: [b=2]}}
  hosts: {s: {k3s_control_node: true}, w: {}}
nas: {hosts: {disks: {}}}";
    assert_eq!(nodes(&inventory(text)), ["s b=2 ~control-plane=true t:NoSchedule", "w b=2"]);
}
