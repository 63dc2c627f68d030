use serde_json::{Value, json};

use super::{CONTAINERS, Pod, node, object, pod, stream};
use crate::cluster::trim::Trimmed;
use crate::manifest::Feed;

fn trimmed(objects: &[String]) -> Trimmed {
    let text = stream(objects);
    let mut trimmed = Trimmed::default();
    trimmed.add(vec![Feed::of("dump", text.as_bytes())]).expect(&text);
    trimmed
}

fn items(objects: &[String]) -> Vec<Value> {
    let list: Value = serde_json::from_str(&trimmed(objects).snapshot()).expect("JSON");
    list["items"].as_array().expect("a List").clone()
}

#[test]
fn an_object_is_kept_if_placement_reads_it_or_it_owns_pods() {
    let database =
        "{apiVersion: example.com/v1, kind: Database, metadata: {name: db, namespace: shop}}";
    let secret = "{apiVersion: v1, kind: Secret, metadata: {name: key}}";
    let owned = pod("p", "example.com/v1 Database db").yaml();
    let cases = [
        ("a workload", vec![object("Deployment", "web", "")], "Deployment"),
        ("a Secret", vec![secret.to_owned()], ""),
        ("a pod that is over", vec![Pod { phase: "Succeeded", ..pod("p", "") }.yaml()], ""),
        ("an old ReplicaSet", vec![object("ReplicaSet", "web-abc", "apps/v1 Deployment web")], ""),
        ("a resource without pods", vec![database.to_owned()], ""),
        ("a resource with pods", vec![database.to_owned(), owned], "Database Pod"),
    ];
    for (name, objects, expected) in cases {
        let items = items(&objects);
        let kinds = Vec::from_iter(items.iter().filter_map(|item| item["kind"].as_str()));
        assert_eq!(kinds.join(" "), expected, "{name}");
    }
}

#[test]
fn arguments_become_a_number_and_variables_go() {
    let mut pods = Vec::new();
    for (name, argument) in [("p", "hunter2"), ("q", "swordfish"), ("r", "hunter2")] {
        let containers = format!(
            "containers: [{{name: main, args: [{argument}], env: [{{name: A, value: b}}]}}]"
        );
        pods.push(pod(name, "").yaml().replace(CONTAINERS, &containers));
    }
    let items = items(&pods);
    let numbers = items.iter().map(|pod| &pod["metadata"]["annotations"]["podplace/program"]);
    assert_eq!(Vec::from_iter(numbers), ["1", "2", "1"]);
    assert_eq!(items[0]["spec"]["containers"], json!([{"name": "main"}]));
}

#[test]
fn only_the_names_of_custom_kinds_are_asked_for() {
    let cases = [
        ("example.com/v1 Database db", &["Database.example.com"][..]),
        ("apps/v1 StatefulSet db", &[]),
        ("example.com/v1 ../secrets db", &[]),
    ];
    for (owner, expected) in cases {
        let missing = trimmed(&[pod("p", owner).yaml()]).missing_kinds();
        let names = missing.iter().map(|it| format!("{}.{}", it.kind, it.group));
        assert_eq!(Vec::from_iter(names), expected, "{owner}");
    }
}

#[test]
fn the_list_of_nodes_leaves_out_order_and_passing_states() {
    let down =
        "unschedulable: true, taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]";
    let tainted = "taints: [{key: gpu, effect: NoSchedule}]";
    let usual = trimmed(&[node("a", "", ""), node("b", "", "")]).nodes();
    assert_eq!(trimmed(&[node("b", "", down), node("a", "", "")]).nodes(), usual);
    assert_ne!(trimmed(&[node("a", "", tainted), node("b", "", "")]).nodes(), usual);
}
