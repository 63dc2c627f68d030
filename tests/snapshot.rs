//! `podplace snapshot`, on dumps. `tests/real` has it read clusters.
#![allow(clippy::unwrap_used)]

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const SECRET: &str = "hunter2";

fn list(items: impl IntoIterator<Item = Value>) -> String {
    json!({"apiVersion": "v1", "kind": "List", "items": Vec::from_iter(items)}).to_string()
}

fn node(name: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "status": {"allocatable": {"cpu": "4"}}})
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

fn trimmed(args: &[&str], dump: &str) -> String {
    let mut podplace = cargo_bin_cmd!("podplace");
    podplace.env_clear().args(["snapshot", "-f", "-"]).args(args).write_stdin(dump);
    text(&podplace.assert().success().get_output().stdout)
}

#[test]
fn it_keeps_no_secret() {
    let hook = json!({"exec": {"command": [SECRET]}});
    let container = json!({
        "name": "main", "image": "web", "command": [SECRET], "args": [SECRET],
        "env": [{"name": SECRET, "value": SECRET}], "livenessProbe": hook, "lifecycle": {"preStop": hook},
    });
    let volume = json!({"name": "v", "csi": {"driver": "d", "volumeAttributes": {"key": SECRET}}});
    let spec = json!({"nodeName": "a", "containers": [container], "initContainers": [container], "volumes": [volume]});
    let annotations =
        json!({"kubectl.kubernetes.io/last-applied-configuration": SECRET, "token": SECRET});
    let object = |version: &str, kind: &str, spec: Value| {
        let owner = json!({"apiVersion": "example.com/v1", "kind": "Store", "name": "web", "controller": true});
        let metadata = json!({"name": "web", "namespace": "shop", "annotations": annotations, "ownerReferences": [owner]});
        let status = json!({"message": SECRET, "conditions": [{"type": "Ready", "status": "False", "message": SECRET}]});
        json!({"apiVersion": version, "kind": kind, "metadata": metadata, "spec": spec, "data": {"key": SECRET}, "status": status})
    };
    let template = json!({"template": {"metadata": {"annotations": annotations}, "spec": spec}});
    let snapshot = trimmed(
        &[],
        &list([
            node("a"),
            object("v1", "Pod", spec),
            object("apps/v1", "Deployment", template.clone()),
            object("batch/v1", "CronJob", json!({"jobTemplate": {"spec": template}})),
            object("example.com/v1", "Store", json!({"password": SECRET})),
            object("v1", "PersistentVolume", volume),
            object("v1", "Secret", Value::Null),
            object("v1", "ConfigMap", Value::Null),
        ]),
    );
    assert!(!snapshot.contains(SECRET), "{snapshot}");
    let snapshot: Value = serde_json::from_str(&snapshot).unwrap();
    let kinds = Vec::from_iter(snapshot["items"].as_array().unwrap().iter().map(|it| &it["kind"]));
    assert_eq!(kinds, ["Node", "Pod", "Deployment", "CronJob", "Store", "PersistentVolume"]);
}

#[test]
fn the_nodes_alone_do_not_change_with_what_passes() {
    let mut cordoned = node("b");
    cordoned["metadata"]["resourceVersion"] = "7".into();
    cordoned["spec"] = json!({"unschedulable": true, "taints": [{"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}]});
    cordoned["status"]["conditions"] = json!([{"type": "Ready", "status": "False"}]);
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}, "spec": {"nodeName": "a"}});
    let before = trimmed(&["--nodes"], &list([node("a"), node("b")]));
    assert_eq!(before, trimmed(&["--nodes"], &list([cordoned, pod, node("a")])));
    assert_eq!(before, trimmed(&["--nodes"], &before));
    assert_ne!(before, trimmed(&["--nodes"], &list([node("a"), node("c")])));
}

#[test]
fn a_dump_that_is_cut_off_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}, "spec": {"nodeName": "a"}});
    let json = trimmed(&[], &list([node("a"), pod]));
    // kubectl prints a List's kind after its items.
    let yaml = "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Node\n  metadata:\n    name: a\n";
    for cut in [&json[..json.len() - 3], &json[..json.len() / 2], yaml] {
        fs::write(folder.path().join("dump"), cut).unwrap();
        for args in [["nodes", "-i"], ["snapshot", "-f"], ["audit", "-f"], ["drill", "-f"]] {
            let mut podplace = cargo_bin_cmd!("podplace");
            let run = podplace.current_dir(&folder).env_clear().args(args).arg("dump").assert();
            let stderr = text(&run.code(2).stdout("").get_output().stderr);
            assert!(stderr.contains("dump"), "{args:?}: {stderr}");
        }
    }
}

#[test]
fn without_kubectl_the_error_says_so() {
    let mut podplace = cargo_bin_cmd!("podplace");
    let run = podplace.env_clear().env("PATH", "/nowhere").arg("snapshot").assert();
    assert!(text(&run.code(2).stdout("").get_output().stderr).contains("cannot run kubectl"));
}

#[test]
fn a_dump_cannot_be_given_with_a_cluster() {
    for args in [["snapshot", "-f=-", "--context=a"], ["-f=-", "snapshot", "--kubeconfig=a"]] {
        let run = cargo_bin_cmd!("podplace").env_clear().args(args).assert().code(2).stdout("");
        assert!(text(&run.get_output().stderr).contains("cannot be used with --kubeconfig"));
    }
}

#[test]
fn documents_parted_by_carriage_returns_are_not_lost() {
    let mut podplace = cargo_bin_cmd!("podplace");
    let dump = "kind: Node\rmetadata: {name: a}\r---\rkind: Node\rmetadata: {name: b}\r";
    let run = podplace.env_clear().args(["snapshot", "-f-"]).write_stdin(dump).assert().code(2);
    assert!(text(&run.get_output().stderr).contains("carriage return"));
}
