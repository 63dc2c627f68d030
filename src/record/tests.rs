use json_patch::Patch;
use serde_json::{Value, json};

use super::take_out::{self, Damaged, Undone};
use super::{ANNOTATION, field, of};
use crate::yaml::Tree;

fn undo(object: &Value) -> Result<Option<Undone>, Damaged> {
    take_out::undo(Tree::of(object).root())
}

fn placed(source: &Value, operations: Value) -> Value {
    let mut patch: Patch = serde_json::from_value(operations).unwrap();
    patch.0.extend(of(Tree::of(source).root(), &patch, |_| None).unwrap());
    let mut placed = source.clone();
    json_patch::patch(&mut placed, &patch).unwrap();
    placed
}

fn source() -> Value {
    let spec = json!({"n": 1, "old": "x", "list": [1], "null": null});
    json!({"kind": "Deployment", "metadata": {"name": "a"}, "spec": spec})
}

fn operations() -> Value {
    json!([
        {"op": "replace", "path": "/spec/n", "value": 3},
        {"op": "remove", "path": "/spec/old"},
        {"op": "add", "path": "/spec/list/-", "value": 2},
        {"op": "replace", "path": "/spec/null", "value": [{"a": 1}]},
        {"op": "add", "path": "/spec/made", "value": {"a/b": {"c": ""}}},
    ])
}

#[test]
fn undoing_gives_the_source_whatever_its_annotations() {
    for annotations in [None, Some(json!(null)), Some(json!({})), Some(json!({"a": "b"}))] {
        let mut source = source();
        annotations.into_iter().for_each(|it| source["metadata"]["annotations"] = it);
        let undone = undo(&placed(&source, operations())).unwrap().unwrap();
        assert_eq!((undone.source, undone.left), (source, Vec::new()));
    }
}

#[test]
fn each_object_of_a_long_template_records_only_its_own_edits() {
    let template = json!({"kind": "Template", "objects": vec![source(); 12]});
    let edit = |at| json!({"op": "replace", "path": format!("/objects/{at}/spec/n"), "value": at});
    let placed = placed(&template, (0..12).map(edit).collect());
    for at in 0..12 {
        let record = placed["objects"][at]["metadata"]["annotations"][ANNOTATION].as_str().unwrap();
        let record: Value = serde_json::from_str(record).unwrap();
        assert_eq!(record["edits"], json!([{"path": "/spec/n", "was": 1, "set": at}]));
    }
    assert_eq!(undo(&placed).unwrap().unwrap().source, template);
}

#[test]
fn what_was_changed_since_is_left() {
    let cases = [
        ("another number", "n", json!(5), json!(5), Some("spec.n")),
        ("a removed key is back", "old", json!("y"), json!("y"), Some("spec.old")),
        ("items around ours", "list", json!([0, 1, 2, 3]), json!([0, 1, 3]), None),
        ("our item is another", "list", json!([1, 4]), json!([1, 4]), Some("spec.list")),
        ("an item in our list", "null", json!([{"a": 1}, 7]), json!([7]), None),
        ("a key in our map", "made", json!({"a/b": {"c": ""}, "d": 1}), json!({"d": 1}), None),
        (
            "another value in our map",
            "made",
            json!({"a/b": {"c": "e"}}),
            json!({"a/b": {"c": "e"}}),
            Some("spec.made.a/b.c"),
        ),
    ];
    for (name, key, changed, kept, warned) in cases {
        let (mut placed, mut expected) = (placed(&source(), operations()), source());
        (placed["spec"][key], expected["spec"][key]) = (changed, kept);
        let Undone { source, left } = undo(&placed).unwrap().unwrap();
        assert_eq!(source, expected, "{name}");
        let fields: Vec<_> = left.iter().map(|(_, path)| field(path)).collect();
        assert_eq!(fields, Vec::from_iter(warned), "{name}");
    }
}

#[test]
fn each_object_of_a_template_has_its_own_record() {
    let template = json!({"kind": "Template", "objects": [source(), source()]});
    let placed = placed(&template, json!([{"op": "add", "path": "/objects/1/spec/m", "value": 1}]));
    assert_eq!(placed["objects"][0], source());
    assert_eq!(undo(&placed["objects"][1]).unwrap().unwrap().source, source());
    assert_eq!(undo(&placed).unwrap().unwrap().source, template);
}

#[test]
fn a_record_that_a_controller_has_copied_is_not_the_objects_own() {
    let mut object = placed(&source(), operations());
    object["metadata"]["ownerReferences"] = json!([{"name": "a"}]);
    assert!(undo(&object).unwrap().is_some());
    object["kind"] = json!("ReplicaSet");
    assert!(undo(&object).unwrap().is_none());
}

#[test]
fn a_record_that_no_run_wrote_is_damaged() {
    let edit = |edit: &str| json!(format!(r#"{{"v":1,"edits":[{edit}]}}"#));
    let records = [
        json!(null),
        json!(""),
        json!(r#"{"v":1,"edits":[{"path":"/spec/n","#),
        json!(r#"{"v":2,"edits":[{"path":"/spec/n","set":1}]}"#),
        json!(r#"{"v":1,"edits":[{"path":"/spec/n","set":1}],"annotations":{"a":"b"}}"#),
        edit(""),
        edit(r#"{"path":"/spec/n"}"#),
        edit(r#"{"path":"spec","set":1}"#),
        edit(r#"{"path":"","was":1}"#),
        edit(r#"{"path":"/kind","was":"Secret"}"#),
        edit(r#"{"path":"/spec/containers/0/image","was":"a","set":"b"}"#),
        edit(r#"{"path":"/spec/hostPID","was":true}"#),
        edit(r#"{"path":"/spec/replicas","was":"x","set":2}"#),
        edit(r#"{"path":"/spec/list/-","was":1}"#),
        edit(r#"{"path":"/spec/n","set":1,"wsa":2}"#),
    ];
    for record in records {
        let object = json!({"metadata": {"annotations": {ANNOTATION: record}}, "spec": {"n": 1}});
        assert!(undo(&object).is_err(), "{record}");
    }
}
