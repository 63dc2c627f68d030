//! The commands that read a running cluster, on the dumps of `testdata/live/COMMAND/`.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

fn folders(parent: &Path) -> Vec<PathBuf> {
    let all: Vec<_> = fs::read_dir(parent).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!all.is_empty());
    all
}

/// Stdout, then stderr, then the exit status.
fn run(folder: &Path, args: &str) -> [String; 3] {
    let mut podplace = assert_cmd::cargo::cargo_bin_cmd!("podplace");
    let output = podplace
        .current_dir(folder)
        .env_clear()
        .args(shlex::split(args).unwrap())
        .output()
        .unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    [stdout, stderr, format!("exit {}\n", output.status.code().unwrap())]
}

/// Each case's folder, and its arguments but for the name of the dump.
fn cases() -> impl Iterator<Item = (PathBuf, String)> {
    folders(Path::new("testdata/live")).into_iter().flat_map(|command| folders(&command)).map(
        |case| {
            let command = case.parent().unwrap().file_name().unwrap().to_str().unwrap();
            let own = fs::read_to_string(case.join("args")).unwrap_or_default();
            let args = format!("{command} {own} {}", if command == "nodes" { "-i" } else { "-f" });
            (case, args)
        },
    )
}

#[test]
fn each_case_gives_its_expected_output() {
    for (case, args) in cases() {
        let (actual, file) =
            (run(&case, &format!("{args} dump.yaml")).concat(), case.join("expected.txt"));
        if std::env::var_os("PODPLACE_TEST_UPDATE").is_some() {
            fs::write(&file, &actual).unwrap();
        }
        assert_eq!(actual, fs::read_to_string(file).unwrap(), "{}", case.display());
    }
}

#[test]
fn a_snapshot_gives_what_its_dump_gives() {
    let scratch = tempfile::tempdir().unwrap();
    let assert_same = |case: &Path, args: &str, dump: &str| {
        fs::write(scratch.path().join(dump), &run(case, &format!("snapshot -f {dump}"))[0])
            .unwrap();
        for file in ["manifests.yaml", "policy.yaml"] {
            _ = fs::copy(case.join(file), scratch.path().join(file));
        }
        let args = format!("{args} {dump}");
        assert_eq!(run(scratch.path(), &args), run(case, &args), "{}", case.display());
    };
    cases().for_each(|(case, args)| assert_same(&case, &args, "dump.yaml"));
    for case in folders(Path::new("testdata/upgrades")) {
        assert_same(&case, "explain --diff -f manifests.yaml -i", "nodes.yaml");
        assert_same(&case, "explain -f manifests.yaml -i", "nodes.yaml");
    }
}

#[test]
fn a_drill_lists_each_loss_as_json() {
    let [stdout, ..] =
        run(Path::new("testdata/live/drill/each-kind-of-harm"), "drill -o json -f dump.yaml");
    let report: Value = serde_json::from_str(&stdout).unwrap();
    let of = |lose: &str| {
        report["scenarios"].as_array().unwrap().iter().find(|it| it["lose"] == lose).unwrap()
    };
    let (logs, web, cart) =
        ("Deployment logging/logs", "Deployment shop/web", "Deployment shop/cart");
    assert_eq!(report["version"], 1);
    for expected in [
        json!({"lose": "node/app0", "down": [cart], "stranded": [], "blocked": ["StatefulSet shop/db"]}),
        json!({"lose": "node/app1", "down": [], "stranded": [], "blocked": []}),
        json!({"lose": "zone/b", "down": [web], "stranded": [logs], "blocked": []}),
    ] {
        assert_eq!(*of(expected["lose"].as_str().unwrap()), expected);
    }
}

#[test]
fn a_thousand_nodes_fit_a_screen() {
    let node = |at: usize| {
        let role = if at.is_multiple_of(100) { "node-role.kubernetes.io/infra" } else { "pool" };
        let name = format!("ip-10-0-{at}-17.eu-central-1.compute.internal");
        let labels =
            json!({role: "", "topology.kubernetes.io/zone": format!("eu-central-1{}", at % 3)});
        let status = json!({"allocatable": {"cpu": "8", "memory": "32Gi"}});
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels}, "status": status});
        let spec =
            json!({"nodeName": name, "containers": [{"resources": {"requests": {"cpu": at % 8}}}]});
        [node, json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec})]
    };
    let scratch = tempfile::tempdir().unwrap();
    let list = json!({"kind": "List", "items": Vec::from_iter((0..1000).flat_map(node))});
    fs::write(scratch.path().join("dump"), list.to_string()).unwrap();
    let [view, ..] = run(scratch.path(), "nodes -i dump");
    assert!(view.lines().all(|line| line.chars().count() <= 80), "{view}");
    assert!(view.contains("eu-central-12") && view.lines().count() < 100, "{view}");
}

#[test]
fn changed_manifests_are_planned_with_their_release() {
    let [stdout, ..] =
        run(Path::new("examples"), "plan -i running.yaml -f shop.yaml -n shop -o json");
    let report: Value = serde_json::from_str(&stdout).unwrap();
    let shop =
        report["releases"].as_array().unwrap().iter().find(|it| it["name"] == "shop").unwrap();
    let steps = shop["workloads"].as_array().unwrap().iter();
    let steps = Vec::from_iter(steps.map(|it| format!("{} {}", it["reason"], it["restarts"])));
    assert_eq!(
        steps,
        [
            r#""is new, goes to the infra nodes" 0"#,
            r#""is new, goes to the router nodes" 0"#,
            r#""scales from 3 to 4" 3"#
        ]
    );
}

#[test]
fn size_leaves_nodes_for_an_autoscaler_s_maximum_and_room_for_a_job() {
    let size = |objects: Value| {
        let scratch = tempfile::tempdir().unwrap();
        fs::write(
            scratch.path().join("input"),
            json!({"kind": "List", "items": objects}).to_string(),
        )
        .unwrap();
        run(scratch.path(), "size --role infra --node cpu=4 -f input").concat()
    };
    let (labels, metadata) = (json!({"app": "api"}), json!({"name": "api"}));
    let term =
        json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": labels}});
    let apart =
        json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}});
    let template = |cpu: u32| {
        let containers = json!([{"resources": {"requests": {"cpu": cpu}}}]);
        json!({"template": {"metadata": {"labels": labels}, "spec": {"affinity": apart, "containers": containers}}})
    };
    let target = json!({"apiVersion": "apps/v1", "kind": "Deployment", "name": "api"});
    let range = json!({"scaleTargetRef": target, "minReplicas": 2, "maxReplicas": 5});
    let autoscaled = size(json!([
        {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": template(1)},
        {"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler", "metadata": metadata, "spec": range},
    ]));
    assert!(autoscaled.starts_with("infra needs 5 nodes"), "{autoscaled}");
    let job = size(
        json!([{"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": template(6)}]),
    );
    assert!(job.contains("Job api finds no node with cpu 6 free"), "{job}");
}

#[test]
fn the_rule_of_a_plan_moves_what_it_holds() {
    let scratch = tempfile::tempdir().unwrap();
    fs::copy("examples/running.yaml", scratch.path().join("dump")).unwrap();
    let grafana = |args| {
        let report: Value = serde_json::from_str(&run(scratch.path(), args)[0]).unwrap();
        let releases = report["releases"].as_array().unwrap().iter();
        let mut steps = releases.flat_map(|it| it["workloads"].as_array().unwrap());
        steps.find(|it| it["object"] == "Deployment monitoring/grafana").unwrap().clone()
    };
    let rule = grafana("plan -f dump -o json")["rule"].take();
    fs::write(scratch.path().join("policy"), format!("rules: [{}]", rule.as_str().unwrap()))
        .unwrap();
    assert_eq!(grafana("plan -f dump -o json -p policy")["action"], "move");
}

#[test]
fn helm_s_mark_of_a_release_changes_no_role() {
    let scratch = tempfile::tempdir().unwrap();
    let dump = fs::read_to_string("examples/running.yaml").unwrap();
    let one_release = dump
        .replace("namespace: ingress", "namespace: shop")
        .replace("release-name: ingress", "release-name: shop");
    fs::write(scratch.path().join("dump"), one_release).unwrap();
    let [plan, ..] = run(scratch.path(), "plan -f dump");
    assert!(
        plan.lines()
            .any(|it| it.contains("shop/traefik") && it.contains("goes to the router nodes")),
        "{plan}"
    );
}
