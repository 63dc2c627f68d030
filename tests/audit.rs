//! `podplace audit` on small dumps. `tests/real` holds it against a real scheduler.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

struct Run {
    stdout: String,
    stderr: String,
    status: i32,
}

fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/audit")
}

fn audit(folder: &Path, args: &str, stdin: &str) -> Run {
    let mut podplace = assert_cmd::cargo::cargo_bin_cmd!("podplace");
    podplace.current_dir(folder).env_clear().arg("audit").args(shlex::split(args).unwrap());
    let output = podplace.write_stdin(stdin).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|o| String::from_utf8(o).unwrap());
    Run { stdout, stderr, status: output.status.code().unwrap() }
}

fn report(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap()
}

fn list(items: impl IntoIterator<Item = Value>) -> String {
    let list = json!({"apiVersion": "v1", "items": Vec::from_iter(items), "kind": "List"});
    serde_json::to_string_pretty(&list).unwrap()
}

fn node(name: &str, region: &str) -> Value {
    let metadata = json!({"name": name, "labels": {"region": region}});
    json!({"apiVersion": "v1", "kind": "Node", "metadata": metadata})
}

/// A pod of StatefulSet shop/db.
fn pod(number: usize, node: &str) -> Value {
    let owner =
        json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "db", "controller": true});
    let metadata =
        json!({"namespace": "shop", "name": format!("db-{number}"), "ownerReferences": [owner]});
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"nodeName": node}})
}

fn one_stray() -> String {
    list([node("app1", "primary"), node("infra1", "infra"), pod(0, "infra1"), pod(1, "app1")])
}

#[test]
fn each_case_gives_its_expected_output() {
    let folders = fs::read_dir(cases()).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    for case in folders {
        let own = fs::read_to_string(case.join("args")).unwrap_or_default();
        let args = format!("-f ../nodes.yaml -f dump.yaml {own}");
        let Run { stdout, stderr, status } = audit(&case, &args, "");
        let mut actual = format!("{stdout}{stderr}\n");
        let report = report(&audit(&case, &format!("-o json {args}"), ""));
        for note in
            report["findings"].as_array().unwrap().iter().filter(|f| f["severity"] == "note")
        {
            let [id, message] = ["id", "message"].map(|key| note[key].as_str().unwrap());
            actual += &format!("note[{id}]: {}\n", message.replace('\n', "\n  "));
        }
        actual += &format!("exit {status}\n");

        let file = case.join("expected.txt");
        if std::env::var_os("PODPLACE_TEST_UPDATE").is_some() {
            fs::write(&file, &actual).unwrap();
        }
        let expected = fs::read_to_string(&file).unwrap();
        let diff = similar::TextDiff::from_lines(&expected, &actual);
        assert!(expected == actual, "{}\n{}", case.display(), diff.unified_diff());
    }
}

#[test]
fn a_dump_without_nodes_or_pods_gives_the_command_to_run() {
    for (dump, missing) in [
        (list([pod(0, "app1")]), "has no nodes\n"),
        (list([node("app1", "primary")]), "has no pods\n"),
        (list([]), "has no nodes and no pods\n"),
        (String::new(), "has no nodes and no pods\n"),
    ] {
        let run = audit(&cases(), "", &dump);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(missing), "{}", run.stderr);
        assert!(run.stderr.contains("podplace audit --live"));
    }
}

#[test]
fn a_mistyped_role_and_a_pending_pod_are_reported_beside_the_rest() {
    let (mut typo, mut pending) = (pod(0, "app1"), pod(2, ""));
    typo["metadata"] = json!({"name": "typo", "annotations": {"podplace/role": "infar"}});
    pending["spec"] = json!({});
    let nodes = [node("app1", "primary"), node("infra1", "infra")];
    let dump = list(nodes.into_iter().chain([pod(0, "infra1"), typo, pending]));
    let run = audit(&cases(), "-o json", &dump);
    let findings = report(&run)["findings"].take();
    let ids: Vec<_> = findings.as_array().unwrap().iter().map(|finding| &finding["id"]).collect();
    assert_eq!(ids, ["role-unknown", "skipped", "wrong-node"]);
    assert!(run.stdout.contains("did you mean `infra`?"));
    assert!(run.stdout.contains("no node has taken 1 pod"));
    assert_eq!(run.status, 1);
}

#[test]
fn a_dump_that_is_cut_short_or_malformed_is_an_error() {
    let whole = one_stray();
    let with = |pod: Value| list([node("app1", "primary"), pod]);
    let bad_spec = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}, "spec": 1});
    for dump in [
        whole[..whole.len() / 2].to_owned(),
        with(json!({"apiVersion": "v1", "kind": "Pod", "metadata": []})),
        with(bad_spec),
    ] {
        let run = audit(&cases(), "", &dump);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.starts_with("error[invalid-manifest]"), "{}", run.stderr);
    }
}

#[test]
fn the_report_counts_pods_and_lists_findings() {
    let folder = tempfile::tempdir().unwrap();
    let run = audit(folder.path(), "-o json --report report.json", &one_stray());
    assert_eq!(run.status, 1);
    assert_eq!(fs::read_to_string(folder.path().join("report.json")).unwrap(), run.stdout);
    let report = report(&run);
    assert_eq!(
        report["nodes"]["infra1"],
        json!({"roles": ["infra", "router"], "pods": {"worker": 1}})
    );
    assert_eq!(report["findings"][0]["id"], "wrong-node");
    assert_eq!(report["findings"][0]["object"], "StatefulSet shop/db");
}

#[test]
fn an_allowed_finding_or_a_stated_role_lets_it_pass() {
    for args in ["--allow wrong-node", "--role none"] {
        assert_eq!(audit(&cases(), args, &one_stray()).status, 0, "{args}");
    }
}

#[test]
fn a_role_without_nodes_raises_nothing() {
    let dump =
        list([node("app1", "primary"), node("app2", "primary"), pod(0, "app1"), pod(1, "app1")]);
    let run = audit(&cases(), "", &dump.replace("shop", "logging"));
    assert_eq!(run.status, 0, "{}", run.stdout);
    assert_eq!(report(&audit(&cases(), "-o json", &dump))["nodes"]["app1"]["pods"]["worker"], 2);
}

#[test]
fn a_pod_in_two_files_counts_once() {
    let run = audit(&cases(), "", &(one_stray() + &one_stray()));
    assert!(run.stdout.contains("has 1 of 2 pods outside"), "{}", run.stdout);
}

#[test]
fn a_large_cluster_gives_a_short_account() {
    let name = |at: usize| format!("node{at:03}");
    let nodes = (0..400).map(|at| node(&name(at), if at < 100 { "infra" } else { "primary" }));
    let run = audit(&cases(), "", &list(nodes.chain((0..800).map(|at| pod(at, &name(at / 2))))));
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!(lines[1..3], ["100 nodes  infra, router  200", "300 nodes  worker         600"]);
    assert!(lines[4].ends_with("has 200 of 800 pods outside the worker nodes"), "{}", lines[4]);
    assert!(lines[5].ends_with("2 on node004 and 95 more"), "{}", lines[5]);
    assert_eq!(lines.len(), 11);
}
