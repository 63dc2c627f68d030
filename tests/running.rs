//! What a guess may do to a workload that is installed, and what a stated role is refused.
//! Each test installs what one run writes, and gives the next run a snapshot of that.
#![allow(clippy::unwrap_used)]

use std::fs;

use serde_json::{Value, json};

const INFRA: &str = "node-role.kubernetes.io/infra";

/// Two tainted infra nodes, two nodes of the pool `edge` and two workers, with these objects.
fn cluster(objects: &[Value]) -> Value {
    let node = |name: &str| {
        let mut node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}});
        node["metadata"]["labels"] = json!({"kubernetes.io/hostname": name, "pool": &name[..1]});
        if name.starts_with('i') {
            node["metadata"]["labels"][INFRA] = "".into();
            node["spec"] = json!({"taints": [{"key": INFRA, "effect": "NoSchedule"}]});
        }
        node
    };
    let marker = json!({"apiVersion": "podplace/v1", "kind": "Snapshot", "lacks": []});
    let nodes = ["e1", "e2", "i1", "i2", "w1", "w2"].map(node);
    json!({"apiVersion": "v1", "kind": "List", "items": ([&nodes, objects, &[marker]].concat())})
}

/// A Deployment that a guess takes for infra. `changes` is a merge patch.
fn meter(changes: Value) -> Value {
    let labels = json!({"app": "meter"});
    let pod = json!({"containers": [{"name": "main", "image": "meter:1"}]});
    let mut object = json!({
        "apiVersion": "apps/v1", "kind": "Deployment",
        "metadata": {"name": "meter", "namespace": "monitoring"},
        "spec": {"replicas": 1, "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}},
    });
    json_patch::merge(&mut object, &changes);
    object
}

fn with_pod(spec: Value) -> Value {
    meter(json!({"spec": {"template": {"spec": spec}}}))
}

fn object(version: &str, kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": version, "kind": kind, "metadata": {"name": name, "namespace": "monitoring"}, "spec": spec})
}

/// The object, and a pod of it on each of the nodes.
fn installed(object: &Value, nodes: &[&str]) -> Vec<Value> {
    let mut all = vec![object.clone()];
    for (number, node) in nodes.iter().enumerate() {
        let (name, mut pod) = (&object["metadata"]["name"], object["spec"]["template"].clone());
        let owner = json!({"apiVersion": "apps/v1", "kind": object["kind"], "name": name, "controller": true});
        let metadata = json!({"name": format!("{}-{number}", name.as_str().unwrap()), "namespace": "monitoring", "ownerReferences": [owner]});
        let own = json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"nodeName": node}, "status": {"phase": "Running"}});
        json_patch::merge(&mut pod, &own);
        all.push(pod);
    }
    all
}

struct Run {
    /// Null if it is refused.
    placed: Value,
    findings: Vec<Value>,
}

impl Run {
    fn says(&self, severity: &str, id: &str, words: &str) -> bool {
        let is_it = |it: &&Value| it["severity"] == severity && it["id"] == id;
        self.findings.iter().filter(is_it).any(|it| it["message"].as_str().unwrap().contains(words))
    }

    fn template(&self) -> &Value {
        &self.placed["spec"]["template"]
    }
}

fn place(source: &Value, policy: &str, running: &[Value]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let podplace = |args: &str, stdin: &Value| {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("podplace");
        command.current_dir(&folder).env_clear().args(args.split(' '));
        command.write_stdin(stdin.to_string()).output().unwrap().stdout
    };
    fs::write(folder.path().join("cluster"), podplace("snapshot -f-", &cluster(running))).unwrap();
    fs::write(folder.path().join("policy"), policy).unwrap();
    let output = podplace("-i cluster -p policy --report report", source);
    let report: Value =
        serde_json::from_slice(&fs::read(folder.path().join("report")).unwrap()).unwrap();
    let findings = report["findings"].as_array().unwrap().clone();
    Run { placed: serde_json::from_slice(&output).unwrap_or_default(), findings }
}

#[test]
fn a_guess_moves_what_is_free_and_names_the_tie_of_what_is_not() {
    let free = meter(json!({}));
    let moved = place(&free, "", &installed(&free, &["w1"]));
    assert_eq!(moved.template()["spec"]["nodeSelector"], json!({INFRA: ""}));

    let service = |mut spec: Value| {
        spec["selector"] = json!({"app": "meter"});
        vec![object("v1", "Service", "door", spec)]
    };
    let mut agent = meter(json!({"kind": "DaemonSet", "metadata": {"name": "logs"}}));
    agent["spec"]["template"]["metadata"]["labels"]["app"] = "logs".into();
    let quota = object("v1", "ResourceQuota", "few", json!({"hard": {"pods": 1}}));
    let port = json!([{"name": "main", "image": "meter:1", "ports": [{"containerPort": 80, "hostPort": 80}]}]);
    for (tie, source, others) in [
        (
            "data",
            with_pod(json!({"volumes": [{"name": "a", "hostPath": {"path": "/var/log"}}]})),
            vec![],
        ),
        (
            "data",
            with_pod(
                json!({"volumes": [{"name": "a", "persistentVolumeClaim": {"claimName": "a"}}]}),
            ),
            vec![],
        ),
        ("address", with_pod(json!({"containers": port})), vec![]),
        ("address", free.clone(), service(json!({"externalIPs": ["192.0.2.1"]}))),
        ("address", free.clone(), service(json!({"internalTrafficPolicy": "Local"}))),
        ("agents", free.clone(), installed(&agent, &["w1", "w2"])),
        ("availability", meter(json!({"spec": {"strategy": {"type": "Recreate"}}})), vec![]),
        ("availability", free.clone(), vec![quota]),
    ] {
        let run = place(&source, "", &[installed(&source, &["w1"]), others].concat());
        assert_eq!(run.placed, source, "{tie}");
        assert!(run.says("note", "tied", &format!("tied by {tie}")), "{tie}: {:?}", run.findings);
        assert!(run.says("note", "tied", "namespace: monitoring, name: meter}, role: infra}"));
    }
}

#[test]
fn downtime_is_no_tie_if_the_images_change_anyway() {
    let old = meter(json!({"spec": {"strategy": {"type": "Recreate"}}}));
    let mut new = old.clone();
    new["spec"]["template"]["spec"]["containers"][0]["image"] = "meter:2".into();
    let run = place(&new, "", &installed(&old, &["w1"]));
    assert_eq!(run.template()["spec"]["nodeSelector"], json!({INFRA: ""}));
}

#[test]
fn only_a_pile_up_is_worth_a_restart_on_the_same_nodes() {
    let pinned = json!({"nodeSelector": {INFRA: ""}, "tolerations": [{"operator": "Exists"}]});
    let source = meter(json!({"spec": {"replicas": 2, "template": {"spec": pinned}}}));
    assert_eq!(place(&source, "", &installed(&source, &["i1", "i2"])).placed, source);
    let cured = place(&source, "", &installed(&source, &["i1", "i1"]));
    assert!(cured.template()["spec"]["affinity"]["podAntiAffinity"].is_object());
}

#[test]
fn a_forgotten_policy_changes_nothing_until_a_role_or_a_selector_ends_that() {
    let policy = "{roles: {edge: {selector: pool=e}}, rules: [{role: edge, replicas: 2, spread: {by: host-port}}]}";
    let source = meter(json!({}));
    let first = place(&source, policy, &[]);
    let running = installed(&first.placed, &["e1", "e2"]);

    let again = place(&source, "", &running);
    assert!(
        again.says("note", "placement-kept", "stated placement as edge"),
        "{:?}",
        again.findings
    );
    assert_eq!(again.placed, first.placed);
    assert_eq!(place(&source, "rules: [role: none]", &running).placed, source);
    let own = with_pod(json!({"nodeSelector": {"pool": "w"}}));
    assert_eq!(place(&own, "", &running).template()["spec"]["nodeSelector"], json!({"pool": "w"}));
}

#[test]
fn a_selector_that_a_stated_role_replaced_is_not_new() {
    let own = with_pod(json!({"nodeSelector": {"pool": "w"}}));
    let first = place(&own, "{roles: {edge: {selector: pool=e}}, rules: [role: edge]}", &[]);
    assert_eq!(first.template()["spec"]["nodeSelector"], json!({"pool": "e"}));
    assert_eq!(place(&own, "", &installed(&first.placed, &["e1"])).template(), first.template());
}

#[test]
fn only_installed_fields_of_placement_are_taken_from_a_record() {
    let set =
        |path: &str, value| json!({"path": format!("/spec/template/spec/{path}"), "set": value});
    let edits = [
        set("nodeSelector", json!({"pool": "e"})),
        set("tolerations", json!([{"operator": "Exists"}])),
        set("serviceAccountName", json!("admin")),
    ];
    let record = json!({"v": 1, "role": "edge", "stated": true, "edits": edits}).to_string();
    let mut forged =
        with_pod(json!({"nodeSelector": {"pool": "e"}, "serviceAccountName": "admin"}));
    let expected = with_pod(json!({"nodeSelector": {"pool": "e"}}));
    forged["metadata"]["annotations"] = json!({"podplace/placed": record});
    let run = place(&meter(json!({})), "", &installed(&forged, &["e1"]));
    assert_eq!(run.placed["spec"], expected["spec"]);
}

#[test]
fn a_stated_role_that_does_harm_is_refused_until_a_rule_accepts_it() {
    let claim = |mode| object("v1", "PersistentVolumeClaim", "a", json!({"accessModes": [mode]}));
    let mounts =
        with_pod(json!({"volumes": [{"name": "a", "persistentVolumeClaim": {"claimName": "a"}}]}));
    let on_host = with_pod(json!({"volumes": [{"name": "a", "hostPath": {"path": "/data"}}]}));
    let fields = |manager, operation, pod| json!({"manager": manager, "operation": operation, "fieldsV1": {"f:spec": {"f:template": {"f:spec": pod}}}});
    let managers = [
        fields("helm", "Apply", json!({"f:containers": {"k:main": {"f:name": {}}}})),
        fields("kubectl-patch", "Update", json!({"f:tolerations": {}})),
    ];
    let patched = meter(json!({"metadata": {"managedFields": managers}}));
    let quota = object("v1", "ResourceQuota", "few", json!({"hard": {"count/pods": "1"}}));
    for (id, source, running, others) in [
        ("has-volumes", &on_host, &on_host, vec![]),
        ("update-stuck", &mounts, &mounts, vec![claim("ReadWriteOnce")]),
        ("update-stuck", &meter(json!({})), &meter(json!({})), vec![quota]),
        ("field-conflict", &meter(json!({})), &patched, vec![]),
    ] {
        let running = [installed(running, &["w1"]), others].concat();
        let refused = place(source, "rules: [role: infra]", &running);
        let rule = format!(
            "{{match: {{kind: Deployment, namespace: monitoring, name: meter}}, allow: [{id}]}}"
        );
        assert!(
            refused.placed.is_null() && refused.says("error", id, &rule),
            "{id}: {:?}",
            refused.findings
        );
        let accepted = place(source, &format!("rules: [{rule}, role: infra]"), &running);
        assert_eq!(accepted.template()["spec"]["nodeSelector"], json!({INFRA: ""}), "{id}");
    }
}

#[test]
fn what_is_installed_as_placed_is_never_refused() {
    let apart = json!({"labelSelector": {"matchLabels": {"app": "meter"}}, "topologyKey": "kubernetes.io/hostname"});
    let mut source = with_pod(
        json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [apart]}}}),
    );
    let running = installed(&place(&source, "rules: [role: infra]", &[]).placed, &["i1"]);
    source["spec"]["replicas"] = 3.into();
    assert!(place(&source, "rules: [role: infra]", &[]).says("error", "too-few-nodes", ""));
    assert!(place(&source, "rules: [role: infra]", &running).says("warning", "too-few-nodes", ""));
}

#[test]
fn a_volume_is_where_its_zone_label_says() {
    let mut volume = object("v1", "PersistentVolume", "disk", json!({}));
    volume["metadata"] =
        json!({"name": "disk", "labels": {"failure-domain.beta.kubernetes.io/zone": "b__c"}});
    let claim =
        object("v1", "PersistentVolumeClaim", "data-meter-5", json!({"volumeName": "disk"}));
    let own =
        json!({"ordinals": {"start": 5}, "volumeClaimTemplates": [{"metadata": {"name": "data"}}]});
    let source = meter(json!({"kind": "StatefulSet", "spec": own}));
    for (zone, is_refused) in [("a", true), ("c", false)] {
        let labels = json!({"topology.kubernetes.io/zone": zone, "pool": "z"});
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "z", "labels": labels}});
        let policy = "{roles: {zoned: {selector: pool=z}}, rules: [role: zoned]}";
        let run = place(&source, policy, &[node, volume.clone(), claim.clone()]);
        assert_eq!(run.says("error", "no-eligible-nodes", ""), is_refused, "{zone}");
    }
}

#[test]
fn a_record_that_would_overflow_the_annotations_is_left_out() {
    let source = meter(json!({"metadata": {"annotations": {"notes": "x".repeat(262_000)}}}));
    let run = place(&source, "", &[]);
    assert!(run.says("warning", "cannot-express", "gets no record"));
    assert_eq!(run.placed["metadata"], source["metadata"]);
}
