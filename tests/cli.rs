//! The command line's contract: settings, exit statuses, the report, and the lesser commands.
#![allow(clippy::unwrap_used)]

mod common;

use common::{Run, case, podplace};
use serde_json::{Value, json};

const CLUSTER: &str = "testdata/clusters/kubeadm.yaml";

fn router() -> Run {
    // Some tests leave it a single node.
    podplace(&["explain", "-o", "json", "--allow=update-has-downtime"]).stdin(case("cases/router"))
}

#[test]
fn it_says_what_to_give_it() {
    let stderr = podplace(&[]).stdin(case("cases/router")).fails(2);
    assert!(stderr.contains("give --live, or an inventory with -i"), "{stderr}");
}

#[test]
fn empty_input_gives_empty_output() {
    assert_eq!(podplace(&["--role", "infra"]).succeeds(), "");
}

#[test]
fn flag_beats_environment_beats_policy_beats_inventory() {
    let folder = tempfile::tempdir().unwrap();
    let policy = folder.path().join("policy.yaml");
    std::fs::copy("testdata/cases/router/hosts.ini", folder.path().join("hosts.ini")).unwrap();
    let nodes = |run: Run| run.json()["workloads"][0]["eligibleNodes"].clone();
    let with_policy = || router().env("PODPLACE_POLICY", policy.to_str().unwrap());
    let with_variable = || with_policy().env("PODPLACE_ROUTER_SELECTOR", "region=primary");

    std::fs::write(&policy, "inventory: hosts.ini").unwrap();
    assert_eq!(nodes(with_policy()), json!(["edge1", "edge2"]));
    let roles = "roles: {router: {selector: {region: edge, zone: default}}}";
    std::fs::write(&policy, format!("inventory: hosts.ini\n{roles}")).unwrap();
    assert_eq!(nodes(with_policy()), json!(["edge4"]));
    assert_eq!(nodes(with_variable()), json!(["app1"]));
    let flag = ["--router-selector", "region=infra,kubernetes.io/hostname=infra2"];
    assert_eq!(nodes(with_variable().args(&flag)), json!(["infra2"]));
}

#[test]
fn every_option_has_its_variable() {
    let manifests = case("replicas/not-counted").replace("  namespace: shop\n", "");
    let explain = podplace(&["explain", "-o", "json"]);
    let by_variables = [
        ("PODPLACE_INVENTORY", &*format!("{CLUSTER},{CLUSTER}")),
        ("PODPLACE_ROLE", "router"),
        ("PODPLACE_INFRA_SELECTOR", "disk=ssd"),
        ("PODPLACE_ROUTER_REPLICAS", "7"),
        ("PODPLACE_KUBE_VERSION", "1.30"),
        ("PODPLACE_STRICT", "1"),
        ("PODPLACE_ALLOW", "single-node,update-has-downtime"),
        ("PODPLACE_CONTROLLER_SELECTOR", ""),
        ("HELM_NAMESPACE", "edge"),
    ]
    .into_iter()
    .fold(explain.stdin(manifests), |run, (name, value)| run.env(name, value));
    let report = by_variables.json();
    let workload = &report["workloads"][0];
    assert_eq!(workload["reason"], "PODPLACE_ROLE (traefik, class router)");
    assert_eq!(workload["namespace"], "edge");
    assert_eq!(workload["eligibleNodes"], json!(["app1"]));
    assert_eq!(workload["replicas"], 7);
    assert!(!workload["patch"].to_string().contains("matchLabelKeys"));
    assert_eq!(report["findings"][0]["id"], "single-node");
    assert_eq!(report["findings"][0]["severity"], "note");
}

#[test]
fn bad_usage_names_its_source() {
    for (args, cause) in [
        (&["--role", "infr"][..], "did you mean `infra`?"),
        (&["--role=infra", "--allow", "single-nod"], "did you mean `single-node`?"),
        (&["--role=infra", "--allow", "io"], "`io` cannot be allowed"),
        (&["--role=infra", "--kube-version", "31"], "--kube-version: \"31\" is not"),
        (&["--role=infra", "--router-replicas", "many"], "--router-replicas: \"many\""),
        (&["--role=infra", "--infra-selector="], "--infra-selector: the selector is empty"),
        (&["--role=infra", "-f", "absent.yaml"], "absent.yaml: cannot be read"),
        (&["-p", "absent.yaml"], "absent.yaml: cannot be read"),
        (&["-i", "absent.ini"], "absent.ini"),
        (&["--rol", "infra"], "--role"),
        (&["nodes"], "or an inventory"),
    ] {
        let stderr = podplace(args).fails(2);
        assert!(stderr.contains(cause), "{args:?}: {stderr}");
    }
    let stderr = podplace(&["--role=infra"]).env("PODPLACE_INFRA_SELECTOR", "a b").fails(2);
    assert!(stderr.contains("PODPLACE_INFRA_SELECTOR: "), "{stderr}");
}

#[test]
fn the_report_is_written_whatever_the_outcome() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("report.json");
    let run = |manifests| {
        podplace(&["-i", CLUSTER, "--record=false", "--report", path.to_str().unwrap()])
            .stdin(case(manifests))
    };
    let report = || serde_json::from_slice::<Value>(&std::fs::read(&path).unwrap()).unwrap();

    run("pin/value-the-nodes-carry").succeeds();
    let key = "node-role.kubernetes.io/control-plane";
    let toleration = json!({"key": key, "operator": "Exists", "effect": "NoSchedule"});
    let workload = json!({
        "kind": "Deployment",
        "namespace": "kube-system",
        "name": "calico-kube-controllers",
        "role": "controller",
        "reason": "built-in: named calico-kube-controllers",
        "eligibleNodes": ["cp1"],
        "replicas": null,
        "patch": [
            {"op": "add", "path": "/spec/template/spec/nodeSelector", "value": {key: ""}},
            {"op": "add", "path": "/spec/template/spec/tolerations", "value": [toleration]},
        ],
    });
    let expected = json!({"version": 1, "changed": true, "workloads": [workload], "findings": []});
    assert_eq!(report(), expected);

    run("refuse/namespace-selector").fails(1);
    let finding = &report()["findings"][0];
    assert_eq!((&finding["id"], &finding["line"]), (&json!("no-eligible-nodes"), &json!(8)));
    assert_eq!(finding["object"], "Deployment shop/api");
    assert!(finding["message"].as_str().unwrap().contains("0/7 nodes are available"));

    run("bad-input/broken-yaml").fails(2);
    assert_eq!(report()["findings"][0]["id"], "invalid-manifest");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn several_files_are_one_stream() {
    let [one, other] = ["pin/null-fields", "replicas/counted"].map(|c| format!("testdata/{c}"));
    let [first, second] = [&one, &other].map(|folder| format!("{folder}/manifests.yaml"));
    let placed = podplace(&["-i", CLUSTER, "-f", &first, "-f", &second]).succeeds();
    let expected = [one, other].map(|f| std::fs::read_to_string(f + "/expected.yaml").unwrap());
    assert_eq!(placed, expected.join("---\n"));
}

#[test]
fn check_passes_only_what_is_placed() {
    let check = || podplace(&["check", "-i", CLUSTER]);
    let stderr = check().stdin(case("replicas/counted")).fails(1);
    assert!(stderr.contains("warning[not-placed]: Deployment shop/traefik"), "{stderr}");
    assert!(stderr.contains("nodeSelector, tolerations, replicas"), "{stderr}");
    let placed = podplace(&["-i", CLUSTER]).stdin(case("replicas/counted")).succeeds();
    assert!(check().stdin(placed).succeeds().contains("All are placed"));
}

#[test]
fn check_does_not_pass_a_stream_without_objects() {
    let check = || podplace(&["check", "-i", CLUSTER]);
    for nothing in ["", "---\n# Source: a.yaml\n---\n", r#"{"kind": "List", "items": []}"#] {
        assert!(check().stdin(nothing).fails(2).contains("no objects to check"));
    }
    check().stdin("kind: ConfigMap\n").succeeds();
}

#[test]
fn check_does_not_pass_workloads_that_it_cannot_see() {
    let release = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: a}\n";
    let check = || podplace(&["check", "-i", CLUSTER]);
    let stderr = check().stdin(release).fails(1);
    assert!(stderr.contains("warning[workloads-hidden]: HelmRelease a"), "{stderr}");
    assert_eq!(podplace(&["-i", CLUSTER, "--strict"]).stdin(release).succeeds(), release);
    let placed = podplace(&["-i", CLUSTER]).stdin(case("replicas/counted")).succeeds();
    check().stdin(format!("{placed}---\n{release}")).succeeds();
}

#[test]
fn check_warns_of_what_a_chart_brought() {
    let chart = case("rollout/worker-loses-its-spare")
        .replace("namespace: shop", "namespace: kube-system")
        .replace("replicas: 3", "replicas: 6")
        .replace("{app: scoped}}, match", "{app: typo}}, match");
    assert_eq!(podplace(&["-i", CLUSTER, "--strict"]).stdin(&chart).succeeds(), chart);
    let stderr = podplace(&["check", "-i", CLUSTER]).stdin(&chart).fails(1);
    assert!(stderr.contains("[anti-affinity-ineffective]: Deployment kube-system/scoped"));
    // 25% of six rounds to one pod, which lets an update finish; of three, to none.
    assert!(!stderr.contains("update-stuck"), "{stderr}");
    let on_infra = "      nodeSelector: {node-role.kubernetes.io/infra: ''}\n      containers:";
    let chart = chart.replace("replicas: 6", "replicas: 3").replace("      containers:", on_infra);
    let stderr = podplace(&["check", "-i", CLUSTER]).stdin(chart).fails(1);
    assert!(stderr.contains("[update-stuck]: Deployment kube-system/web"), "{stderr}");
}

#[test]
fn the_diff_is_unified() {
    let diff = podplace(&["explain", "--diff", "-i", "testdata/cases/controller/nodes.yaml"]);
    let diff = diff.args(&["--record=false"]);
    let expected = "\
--- stdin
+++ stdin
@@ -34,6 +34,7 @@
     spec:
       nodeSelector:
         kubernetes.io/os: linux
+        node-role.kubernetes.io/master: \"\"
       tolerations:
         # Allowed on controllers, but nothing keeps it there.
         - key: node-role.kubernetes.io/master
";
    assert_eq!(diff.stdin(case("cases/controller")).succeeds(), expected);
}

#[test]
fn nodes_advises_a_taint_only_where_there_is_none() {
    let selector = ["--infra-selector", "zone in (a,b),!disk"];
    let table = podplace(&["nodes", "-i", CLUSTER]).args(&selector).succeeds();
    assert!(table.contains("kubectl taint nodes -l 'zone in (a,b),!disk' \\\n"), "{table}");
    assert!(table.contains("--infra-selector"), "{table}");
    let table = podplace(&["nodes", "-i", "testdata/inventories/kubespray/hosts.ini"]).succeeds();
    assert!(table.contains("\nInstaller: kubespray\n") && !table.contains("kubectl"), "{table}");
    let nodes = podplace(&["nodes", "-i", CLUSTER, "-o", "json"]).json();
    assert_eq!(nodes["nodes"]["infra1"]["roles"], json!(["infra", "router"]));
}

#[test]
fn the_defaults_are_a_policy_that_places_alike() {
    let policy = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&policy, podplace(&["defaults"]).succeeds() + "builtinRules: false\n").unwrap();
    let run = || podplace(&["-i", "testdata/cases/spread/hosts.ini"]).stdin(case("cases/spread"));
    assert_eq!(run().args(&["-p", policy.path().to_str().unwrap()]).succeeds(), run().succeeds());

    std::fs::write(&policy, "builtinRules: false\n").unwrap();
    let unplaced = run().args(&["-p", policy.path().to_str().unwrap()]).succeeds();
    assert_eq!(unplaced, case("cases/spread"));
}

#[test]
fn the_readmes_demo_places_each_workload() {
    let readme = std::fs::read_to_string("README.md").unwrap();
    let demo = readme.lines().find_map(|line| line.strip_prefix("cargo run -q -- ")).unwrap();
    let (args, file) = demo.split_once(" < ").unwrap();
    let run = podplace(&Vec::from_iter(args.split(' '))).stdin(std::fs::read(file).unwrap());
    let placed = run.succeeds();
    assert_eq!(placed.matches("podplace/placed").count(), 3, "{placed}");
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(podplace(&["completions", shell]).succeeds().contains("router-selector"));
    }
}

#[test]
fn a_command_s_help_has_only_its_own_options() {
    let options = |args: &[&str]| {
        let help = podplace(args).succeeds();
        assert!(help.contains("Example:"), "{help}");
        help.lines().filter(|it| it.trim_start().starts_with('-')).count()
    };
    assert_eq!(options(&["completions", "--help"]), 1);
    assert_eq!(options(&["help", "export", "policy"]), 3);
    assert_eq!(options(&["-i", "hosts.ini", "schema", "--strict", "-h"]), 1);
    assert_eq!(podplace(&["version"]).succeeds(), podplace(&["--version"]).succeeds());
}

#[test]
fn the_manual_has_every_command_and_option() {
    let manual = std::fs::read_to_string("docs/cli.md").unwrap();
    let help = podplace(&["--help"]).succeeds();
    let names = regex::Regex::new(r"(?m)^  (?:-., |    )?((?:--)?[a-z-]+)").unwrap();
    for found in names.captures_iter(help.split("Examples:").next().unwrap()) {
        let is_built_in = ["help", "--help", "--version"].contains(&&found[1]);
        assert!(is_built_in || manual.contains(&found[1]), "{}", &found[1]);
    }
}

#[test]
fn the_readme_shows_what_plan_and_size_print() {
    let readme = std::fs::read_to_string("README.md").unwrap();
    for command in ["plan", "size"] {
        let output = podplace(&[command, "-f", "examples/running.yaml"]).succeeds();
        let shown = format!("$ podplace {command} -f examples/running.yaml\n{output}```");
        assert!(readme.contains(&shown), "{shown}");
    }
}

#[test]
fn the_manual_has_every_finding() {
    let manual = std::fs::read_to_string("docs/findings.md").unwrap();
    let schema = podplace(&["schema"]).json();
    let ids = schema["$defs"]["FindingId"]["enum"].as_array().unwrap();
    let cells = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split("` |").next());
    let mut documented: Vec<_> = cells.flat_map(|cell| cell.split("`, `")).collect();
    let mut ids: Vec<_> = ids.iter().map(|id| id.as_str().unwrap()).collect();
    documented.sort_unstable();
    ids.sort_unstable();
    assert_eq!(documented, ids);
}
