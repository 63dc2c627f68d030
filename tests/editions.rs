//! How an edition is chosen, that its printed policy is all there is to it, and `podplace init`.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;

use common::{Run, case, podplace};

const NODES: &str = "testdata/clusters/zoned.yaml";

fn place(args: &[&str]) -> Run {
    podplace(&["-i", NODES]).args(args).stdin(case("edition/each-class"))
}

#[test]
fn an_edition_comes_from_the_flag_else_the_variable_else_the_policy() {
    let (first, second) = (place(&[]).succeeds(), place(&["--edition", "2"]).succeeds());
    let policy = ["-p", "testdata/edition/each-class/policy.yaml"];
    assert_ne!(first, second);
    assert_eq!(place(&["--edition", "1"]).succeeds(), first);
    assert_eq!(place(&policy).succeeds(), second);
    assert_eq!(place(&policy).env("PODPLACE_EDITION", "1").succeeds(), first);
    assert_eq!(place(&["--edition", "2"]).env("PODPLACE_EDITION", "1").succeeds(), second);
}

#[test]
fn an_unknown_edition_is_refused_with_the_nearest() {
    for (typed, meant) in [("3", "2"), ("0", "1"), ("v1", "1"), ("2.0", "2"), ("latest", "2")] {
        let error = place(&[]).env("PODPLACE_EDITION", typed).fails(2);
        assert!(error.contains("PODPLACE_EDITION"), "{error}");
        assert!(error.contains(&format!("did you mean {meant}?")), "{error}");
    }
}

#[test]
fn the_printed_policy_does_under_edition_1_what_edition_2_does() {
    let policy = tempfile::NamedTempFile::new().unwrap();
    let printed = podplace(&["defaults", "--edition", "2"]).succeeds();
    fs::write(&policy, printed + "builtinRules: false\n").unwrap();
    let as_own = ["--edition", "1", "-p", policy.path().to_str().unwrap()];
    for name in ["each-class", "operator-by-structure", "platform-stays-a-guess"] {
        let manifests = case(&format!("edition/{name}"));
        let run = |args| podplace(&["-i", NODES]).args(args).stdin(&manifests).succeeds();
        assert_eq!(run(&as_own), run(&["--edition", "2"]), "{name}");
    }
}

#[test]
fn a_binding_that_cannot_be_parsed_still_passes_through() {
    let broken = "---\napiVersion: v1\nkind: ClusterRoleBinding\nsubjects:\n  - [\n";
    let manifests = case("edition/operator-by-structure") + broken;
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
