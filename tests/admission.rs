//! `export admission`, `export guard` and `--check`. What the policies do to pods is tested on a
//! real API server, in `tests/real/`.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;

use common::{Run, podplace};
use serde::Deserialize;
use serde_json::Value;
use tempfile::NamedTempFile;

const NODES: &str = "testdata/clusters/zoned.yaml";

fn export(args: &[&str], version: &str) -> Run {
    podplace(&["export"]).args(args).args(&["-i", NODES, "--kube-version", version])
}

/// The `apiVersion` and `kind` of each object.
fn types(stream: &str) -> Vec<String> {
    let name = |it: Value| format!("{} {}", it["apiVersion"], it["kind"]).replace('"', "");
    let objects = serde_yaml::Deserializer::from_str(stream);
    objects.map(|object| name(Value::deserialize(object).unwrap())).collect()
}

fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

#[test]
fn the_api_version_and_the_flags_follow_the_clusters_version() {
    for (version, api, needs_flags) in
        [("1.34", "v1beta1", true), ("1.35", "v1beta1", true), ("1.36", "v1", false)]
    {
        let printed = export(&["admission"], version).succeeds();
        let policy = format!("admissionregistration.k8s.io/{api} MutatingAdmissionPolicy");
        assert_eq!(types(&printed), [policy.clone(), policy + "Binding"]);
        assert_eq!(printed.contains("--feature-gates="), needs_flags, "{version}");
    }
}

#[test]
fn an_older_cluster_is_pointed_to_kyverno() {
    assert!(export(&["admission"], "1.33").fails(2).contains("--format kyverno"));
    let printed = export(&["admission", "--format", "kyverno"], "1.33").succeeds();
    assert_eq!(types(&printed), ["policies.kyverno.io/v1 MutatingPolicy"]);
    assert!(export(&["guard"], "1.29").fails(2).contains("needs Kubernetes 1.30"));
}

#[test]
fn check_passes_a_current_file_however_it_was_saved_and_shows_a_stale_one() {
    for what in ["admission", "guard"] {
        let printed = export(&[what], "1.34").succeeds();
        let saved = file(&format!("\u{feff}{}\r\n", printed.replace('\n', "\r\n")));
        let check = || export(&[what, "--check", path(&saved)], "1.34");
        assert_eq!(check().succeeds(), "");

        let policy = file("rules: [{match: {name: ledger}, role: infra}]");
        let diff = check().args(&["-p", path(&policy)]).differs();
        assert!(
            diff.lines().any(|line| line.starts_with('+') && line.contains("ledger")),
            "{diff}"
        );
    }
    assert!(export(&["guard", "--check", "absent.yaml"], "1.34").fails(2).contains("absent.yaml"));
}

#[test]
fn a_rule_that_a_pod_does_not_show_is_a_warning_at_its_line() {
    for (condition, why) in [
        ("backs: webhook", "what it backs"),
        ("kind: Prometheus", "the kind Prometheus"),
        ("labels: '!tier'", "which labels its workload lacks"),
        (r"nameRegex: '\<web'", "its nameRegex"),
        ("class: platform", "an operator outside the catalogue"),
    ] {
        let rules = format!(
            "  - {{match: {{name: a}}, role: none}}\n  - {{match: {{{condition}}}, role: infra}}"
        );
        let policy = file(&format!("builtinRules: false\nrules:\n{rules}\n"));
        for what in ["admission", "guard"] {
            let error = export(&[what, "--strict", "-p", path(&policy)], "1.34").fails(1);
            assert!(
                error.contains(why) && error.contains(&format!("{}:4", path(&policy))),
                "{error}"
            );
            assert_eq!(error.matches("[cannot-express]").count(), 1, "{error}");
        }
    }
}

#[test]
fn only_enforce_denies_and_it_says_that_the_annotation_exempts_nothing() {
    assert!(!export(&["guard", "--strict"], "1.34").succeeds().contains("- Deny"));
    assert_eq!(export(&["guard", "--enforce"], "1.34").succeeds().matches("- Deny").count(), 2);
    let error = export(&["guard", "--enforce", "--strict"], "1.34").fails(1);
    assert!(error.contains("podplace/role and --role exempt nothing"), "{error}");
    assert!(error.contains("the built-in rules also go by a workload's own labels"), "{error}");
}
