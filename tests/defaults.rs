//! The built-in policy, and `podplace init`.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;

use common::{case, podplace};

const NODES: &str = "testdata/clusters/zoned.yaml";

#[test]
fn the_printed_policy_is_all_there_is_to_the_defaults() {
    let policy = tempfile::NamedTempFile::new().unwrap();
    fs::write(&policy, podplace(&["defaults"]).succeeds() + "builtinRules: false\n").unwrap();
    let as_own = ["-p", policy.path().to_str().unwrap()];
    for name in ["each-class", "operator-by-structure", "platform-stays-a-guess"] {
        let manifests = case(&format!("defaults/{name}"));
        // A record says whether the role was stated, which differs.
        let run = |args| {
            podplace(&["-i", NODES, "--record=false"]).args(args).stdin(&manifests).succeeds()
        };
        assert_eq!(run(&as_own), run(&[]), "{name}");
    }
}

#[test]
fn a_binding_that_cannot_be_parsed_still_passes_through() {
    let broken = "---\napiVersion: v1\nkind: ClusterRoleBinding\nsubjects:\n  - [\n";
    let manifests = case("defaults/operator-by-structure") + broken;
    assert!(podplace(&["-i", NODES]).stdin(manifests).succeeds().ends_with(broken));
}

/// The same folders are behaviour cases, which show what these policies do.
#[test]
fn init_prints_the_policy_of_each_case() {
    for folder in fs::read_dir("testdata/init").unwrap().map(|entry| entry.unwrap().path()) {
        let nodes = folder.join("nodes.yaml");
        let printed = podplace(&["init", "-i", nodes.to_str().unwrap()]).succeeds();
        if std::env::var_os("PODPLACE_TEST_UPDATE").is_some() {
            fs::write(folder.join("policy.yaml"), &printed).unwrap();
        }
        assert_eq!(printed, fs::read_to_string(folder.join("policy.yaml")).unwrap());
    }
}

#[test]
fn the_policy_of_init_fails_on_a_cluster_without_its_infra_nodes() {
    let policy = ["-p", "testdata/init/kubeadm/policy.yaml"];
    let elsewhere = podplace(&["-i", "testdata/init/no-infra-nodes/nodes.yaml"]).args(&policy);
    let error = elsewhere.stdin(case("defaults/each-class")).fails(1);
    assert!(error.contains("error[role-has-no-nodes]"), "{error}");
}

#[test]
fn init_takes_the_infra_nodes_that_it_is_told() {
    let selector = "kubernetes.azure.com/agentpool=nodepool1";
    let printed = podplace(&["init", "-i", "testdata/init/aks/nodes.yaml"])
        .args(&["--infra-selector", selector])
        .succeeds();
    let policy: serde_json::Value = serde_yaml::from_str(&printed).unwrap();
    assert_eq!(policy["roles"]["infra"]["selector"], selector);
    assert_eq!(policy["roles"]["infra"]["tolerations"][0]["key"], "CriticalAddonsOnly");
}

#[test]
fn a_node_name_cannot_leave_its_comment() {
    let labels = "{node-role.kubernetes.io/infra: ''}";
    let node = format!("kind: Node\nmetadata: {{name: \"a\\nrules: x\", labels: {labels}}}\n");
    let nodes = tempfile::NamedTempFile::new().unwrap();
    fs::write(&nodes, format!("apiVersion: v1\n{node}")).unwrap();
    let printed = podplace(&["init", "-i", nodes.path().to_str().unwrap()]).succeeds();
    assert!(printed.contains("a\\nrules: x"), "{printed}");
}

#[test]
fn init_needs_nodes() {
    assert!(podplace(&["init"]).fails(2).contains("-i"));
}
