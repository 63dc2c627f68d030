//! Inputs with so many roles, tenants or pods that they take another path than a few would.
//! `bench/run` shows what they cost.
#![cfg(test)]
#![cfg(unix)]

#[expect(dead_code)]
mod capped;

use std::fs;
use std::process::{Command, Stdio};

use capped::{Folder, Run};
use serde_json::{Value, json};

const HOSTNAME: &str = "kubernetes.io/hostname";
const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";

fn node(name: &str, mut labels: Value, taints: Value) -> Value {
    labels[HOSTNAME] = name.into();
    json!({"kind": "Node", "metadata": {"name": name, "labels": labels}, "spec": {"taints": taints}})
}

fn workload(name: &str, labels: Value, mut pod: Value) -> Value {
    pod["containers"] = json!([{"name": "main", "image": name}]);
    let template = json!({"metadata": {"labels": labels}, "spec": pod});
    let spec = json!({"strategy": {"type": "Recreate"}, "template": template});
    let metadata = json!({"name": name, "namespace": "shop"});
    json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec})
}

fn run(arguments: &str, nodes: &[Value], policy: &Value, workloads: &[Value]) -> Run {
    let lines = |all: &[Value]| all.iter().map(|one| format!("{one}\n")).collect::<String>();
    let (nodes, policy, input) = (lines(nodes), policy.to_string(), lines(workloads));
    let folder = Folder::with(&[("nodes", &nodes), ("policy", &policy), ("input", &input)]);
    folder.run(&format!("{arguments} -i nodes -p policy -f input"))
}

fn report(nodes: &[Value], policy: &Value, workloads: &[Value]) -> Value {
    serde_json::from_str(&run("explain -o json", nodes, policy, workloads).stdout).unwrap()
}

/// A worker beside dedicated roles of two labels each. `lookalikes` have one label of each role.
fn beside_roles(arguments: &str, roles: usize, lookalikes: &[&str]) -> Run {
    let (mut nodes, mut policy) = (vec![node("app", json!({}), json!([]))], json!({}));
    for n in 0..roles {
        let labels = json!({format!("a{n}"): "x", format!("b{n}"): "x"});
        policy["roles"][format!("r{n}")] = json!({"selector": labels, "dedicated": true});
        nodes.push(node(&format!("n{n}"), labels, json!([])));
        let alike = |key| node(&format!("{key}{n}"), json!({format!("{key}{n}"): "x"}), json!([]));
        nodes.extend(lookalikes.iter().map(alike));
    }
    run(arguments, &nodes, &policy, &[workload("web", json!({"app": "web"}), json!({}))])
}

#[test]
fn past_64_terms_one_label_keeps_workers_off_each_role() {
    let terms = |roles, lookalikes| {
        let placed: Value =
            serde_json::from_str(&beside_roles("--strict", roles, lookalikes).success()).unwrap();
        let affinity = &placed["spec"]["template"]["spec"]["affinity"]["nodeAffinity"];
        affinity[REQUIRED]["nodeSelectorTerms"].as_array().unwrap().clone()
    };
    assert_eq!(terms(6, &[]).len(), 64);
    for (lookalikes, label) in [(&[][..], "a"), (&["a"], "b")] {
        let away = |n| json!({"key": format!("{label}{n}"), "operator": "NotIn", "values": ["x"]});
        let mut expected = Vec::from_iter((0..12).map(away));
        expected.sort_by_key(|it| it["key"].as_str().map(str::to_owned));
        assert_eq!(terms(12, lookalikes), [json!({"matchExpressions": expected})]);
    }
}

#[test]
fn terms_that_no_label_can_shorten_are_refused() {
    for (arguments, status) in [("", 0), ("--role worker", 1)] {
        let run = beside_roles(arguments, 30, &["a", "b"]);
        assert_eq!(run.status, Some(status), "{}", run.stderr);
        assert!(run.stderr.contains("limit of 64 terms") && !run.stdout.contains("affinity"));
    }
}

#[test]
fn a_pod_gets_past_just_the_taints_of_its_tenant() {
    let taint = |key, value: &str| json!({"key": key, "value": value, "effect": "NoSchedule"});
    let tenant = |n| taint("tenant", &format!("t{n}"));
    let both = |n| node(&format!("n{n}"), json!({}), json!([taint("shared", "x"), tenant(n)]));
    let any = |key| json!({"key": key, "operator": "Exists"});
    let cases = [
        (json!([tenant(1)]), json!([])),
        (json!([any("shared")]), json!([])),
        (json!([any("shared"), tenant(1)]), json!(["n1"])),
        (json!([any("tenant"), taint("shared", "x")]), json!(["n0", "n1", "n2"])),
        (json!([any("")]), json!(["n0", "n1", "n2"])),
    ];
    for (tolerations, expected) in cases {
        let web = workload("web", json!({}), json!({"tolerations": tolerations}));
        let report = report(&[0, 1, 2].map(both), &json!({"builtinRules": false}), &[web]);
        assert_eq!(report["workloads"][0]["eligibleNodes"], expected, "{tolerations}");
    }
}

/// From 16 tenants on, they share their tallies.
#[test]
fn tenants_repel_each_other_and_never_themselves() {
    for tenants in [4, 40] {
        let nodes =
            Vec::from_iter((0..tenants).map(|n| node(&format!("n{n}"), json!({}), json!([]))));
        let of = |name: &str, tenant: usize, node: usize, repels: bool| {
            let selector = json!({"matchExpressions": [{"key": "tenant", "operator": "Exists"}]});
            let term = json!({"topologyKey": HOSTNAME, "labelSelector": selector, "mismatchLabelKeys": ["tenant"]});
            let affinity =
                json!({"podAntiAffinity": {REQUIRED: Vec::from_iter(repels.then_some(term))}});
            let pod = json!({"affinity": affinity, "nodeSelector": {HOSTNAME: format!("n{node}")}});
            workload(&format!("{name}{tenant}"), json!({"tenant": format!("t{tenant}")}), pod)
        };
        let is_quiet = |it: &Value| it["id"] == "skipped" || it["id"] == "not-judged";
        let in_trouble = |guest: Value| {
            let hosts = (0..tenants).map(|n| of("host", n, n, true));
            let report = report(
                &nodes,
                &json!({"builtinRules": false}),
                &Vec::from_iter(hosts.chain([guest])),
            );
            let findings = report["findings"].as_array().unwrap().iter().filter(|it| !is_quiet(it));
            Vec::from_iter(
                findings.map(|it| it["object"].as_str().unwrap().replace("Deployment shop/", "")),
            )
        };
        for repels in [true, false] {
            assert_eq!(in_trouble(of("guest", 1, 1, repels)), [""; 0]);
            assert_eq!(in_trouble(of("guest", 1, 2, repels)), ["host2", "guest1"]);
        }
    }
}

/// Each of the 2,000 asks for few enough pods to be listed, but together they do not.
#[test]
fn scale_ups_of_any_size_are_judged_in_little_memory() {
    for (workloads, replicas) in [(1, i32::MAX), (2_000, 100_000)] {
        let (mut dump, mut input) = (vec![node("n0", json!({}), json!([]))], Vec::new());
        for name in (0..workloads).map(|n| format!("web{n}")) {
            let mut web = workload(&name, json!({"app": name}), json!({}));
            web["spec"]["strategy"] = json!({});
            web["spec"]["selector"] = json!({"matchLabels": {"app": name}});
            let mut pod = web["spec"]["template"].clone();
            let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": format!("{name}-a"), "controller": true});
            let labels = json!({"app": name, "pod-template-hash": "a"});
            pod["metadata"] = json!({"name": format!("{name}-a-0"), "namespace": "shop", "labels": labels, "ownerReferences": [owner]});
            (pod["apiVersion"], pod["kind"]) = ("v1".into(), "Pod".into());
            pod["spec"]["nodeName"] = "n0".into();
            dump.extend([web.clone(), pod]);
            web["spec"]["replicas"] = replicas.into();
            web["spec"]["template"]["spec"]["containers"][0]["image"] = "newer".into();
            input.push(web);
        }
        let report = report(&dump, &json!({"builtinRules": false}), &input);
        let findings = report["findings"].as_array().unwrap();
        let unproven = findings.iter().filter(|it| it["id"] == "not-judged");
        assert_eq!(unproven.count(), workloads, "{:?}", findings.first());
    }
}

const ZONE: &str = "topology.kubernetes.io/zone";

/// The ids of the findings on an update of `web`, whose pods are on these nodes of 500 in three zones.
/// A StatefulSet's pod has a volume in the zone of its node.
fn findings_of_update(kind: &str, rule: &Value, on_nodes: &[usize]) -> Vec<String> {
    let zone = |at: usize| format!("z{}", at % 3);
    let mut cluster = Vec::new();
    for at in 0..500 {
        let mut node = node(&format!("n{at}"), json!({ZONE: zone(at)}), json!([]));
        node["apiVersion"] = "v1".into();
        node["status"] = json!({"allocatable": {"cpu": format!("{}m", 4000 + at)}});
        cluster.push(node);
    }
    let (labels, mut pod) = (json!({"app": "web"}), rule.clone());
    pod["containers"] = json!([{"image": "web:1", "resources": {"requests": {"cpu": "1"}}}]);
    let in_shop = |name: &str| json!({"name": name, "namespace": "shop", "labels": labels});
    for (ordinal, &at) in on_nodes.iter().enumerate() {
        let (mut metadata, mut spec) = (in_shop(&format!("web-{ordinal}")), pod.clone());
        metadata["ownerReferences"] =
            json!([{"apiVersion": "apps/v1", "kind": kind, "name": "web", "controller": true}]);
        spec["nodeName"] = format!("n{at}").into();
        if kind == "StatefulSet" {
            let name = format!("data-web-{ordinal}");
            let term = json!({"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone(at)]}]});
            let volume = json!({"nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}});
            spec["volumes"] =
                json!([{"name": "data", "persistentVolumeClaim": {"claimName": name}}]);
            cluster.push(json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name}, "spec": volume}));
            cluster.push(json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": in_shop(&name), "spec": {"volumeName": name}}));
        }
        cluster
            .push(json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}));
    }
    pod["containers"][0]["image"] = "web:2".into();
    let mut spec = json!({"replicas": on_nodes.len(), "template": {"metadata": {"labels": labels}, "spec": pod}});
    if kind == "StatefulSet" {
        spec["volumeClaimTemplates"] = json!([{"metadata": {"name": "data"}}]);
    }
    let web =
        json!({"apiVersion": "apps/v1", "kind": kind, "metadata": in_shop("web"), "spec": spec});
    let report = report(&cluster, &json!({}), &[web]);
    let ids = report["findings"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap());
    ids.filter(|id| *id != "role-has-no-nodes").map(str::to_owned).collect()
}

#[test]
fn an_update_of_many_pods_gets_a_verdict() {
    let selector = json!({"matchLabels": {"app": "web"}});
    let term = json!({"topologyKey": HOSTNAME, "labelSelector": selector});
    let apart = json!({"affinity": {"podAntiAffinity": {REQUIRED: [term]}}});
    let hard = json!({"topologyKey": ZONE, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector});
    let by_zone = json!({"topologySpreadConstraints": [hard]});
    let (even, lopsided) = (Vec::from_iter(0..21), Vec::from_iter((0..21).chain([21, 24])));
    for (case, kind, rule, nodes, expected) in [
        (
            "old and new pods outnumber the nodes",
            "Deployment",
            &apart,
            &Vec::from_iter(0..300),
            &[][..],
        ),
        ("each zone has room", "Deployment", &by_zone, &Vec::from_iter(0..250), &[]),
        ("each pod returns to its zone", "StatefulSet", &by_zone, &even, &[]),
        (
            "one zone has too many volumes",
            "StatefulSet",
            &by_zone,
            &lopsided,
            &["unschedulable", "update-stuck"],
        ),
    ] {
        assert_eq!(findings_of_update(kind, rule, nodes), expected, "{case}");
    }
}

#[test]
fn a_signal_leaves_no_part_of_a_report() {
    let nodes = (0..2000).map(|at| node(&format!("n{at}"), json!({}), json!([])));
    let workloads = (0..1000)
        .map(|at| workload(&format!("w{at}"), json!({"app": format!("w{at}")}), json!({})));
    let folder = tempfile::tempdir().unwrap();
    let (inputs, reports) = (tempfile::tempdir().unwrap(), folder.path());
    fs::write(inputs.path().join("nodes"), nodes.map(|it| format!("{it}\n")).collect::<String>())
        .unwrap();
    fs::write(
        inputs.path().join("input"),
        workloads.map(|it| format!("{it}\n")).collect::<String>(),
    )
    .unwrap();

    let mut podplace = Command::new(env!("CARGO_BIN_EXE_podplace"));
    podplace.current_dir(&inputs).env_clear().args(["-i=nodes", "-f=input", "--report"]);
    let mut run = podplace.arg(reports.join("report")).stdout(Stdio::null()).spawn().unwrap();
    let files = || Vec::from_iter(fs::read_dir(reports).unwrap().map(|it| it.unwrap().file_name()));
    while files().is_empty() {
        assert_eq!(run.try_wait().unwrap(), None);
    }
    Command::new("sh").arg("-c").arg(format!("kill {}", run.id())).status().unwrap();
    run.wait().unwrap();
    assert!(files().iter().all(|name| name == "report"), "{:?}", files());
}
