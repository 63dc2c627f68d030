//! Any edit to any layout gives the right value and loses no comment.

#[path = "../../../tests/layouts/render.rs"]
mod render;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::yaml::fuzz::whole;
use crate::yaml::{Dialect, apply, parse};
use render::{Renderer, notes};

fn workload() -> Value {
    let labels = json!({"application": "router"});
    let pod = json!({
        "containers": [{"args": ["run # it\n\n", "#\n"], "ports": [{"port": 80}, {"port": 443}]}],
        "nodeSelector": labels,
        "affinity": null,
        "tolerations": [],
        "resources": {},
        "script": "echo\n",
    });
    json!({"labels": labels, "before": pod, "spec": {"replicas": 80, "pod": pod}, "after": [pod]})
}

/// Walks down as `steps` choose, and there adds, replaces or removes something.
fn change(value: &mut Value, steps: &[usize], action: usize) {
    let news = [json!(3), json!("a: b"), json!({}), json!([1]), json!({"a": [{"b": "c", "d": 1}]})];
    let (new, step) = (news[action / 4 % news.len()].clone(), steps[0]);
    let child = match value {
        Value::Object(map) => map.len().checked_sub(1).map(|last| step % (last + 1)),
        Value::Array(items) => items.len().checked_sub(1).map(|last| step % (last + 1)),
        _ => None,
    };
    match (value, child, action % 4) {
        (Value::Object(map), Some(child), _) if steps.len() > 1 => {
            change(map.values_mut().nth(child).unwrap(), &steps[1..], action);
        }
        (Value::Array(items), Some(child), _) if steps.len() > 1 => {
            change(&mut items[child], &steps[1..], action);
        }
        (Value::Object(map), _, 0 | 1) => _ = map.insert(format!("key{step}"), new),
        (Value::Array(items), _, 0 | 1) => items.insert(step % (items.len() + 1), new),
        (Value::Object(map), Some(child), 2) => {
            map.shift_remove(&map.keys().nth(child).unwrap().clone());
        }
        (Value::Array(items), Some(child), 2) => _ = items.remove(child),
        (value, ..) => *value = new,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn edits_are_right_in_every_layout(
        tape in vec(any::<u8>(), 800),
        changes in vec((vec(0..60_usize, 1..8), 0..20_usize), 1..8),
    ) {
        let (mut renderer, mut value) = (Renderer::new(tape), workload());
        let text = renderer.document(&value);
        let text = renderer.save(text);
        let tree = parse(&text, Dialect::Kubernetes).unwrap();
        prop_assert_eq!(&tree.root().value(), &value, "{}", text);
        prop_assert!(whole(&tree, value.clone()).splices().unwrap().is_empty());

        for (steps, action) in changes {
            change(&mut value, &steps, action);
        }
        let splices = whole(&tree, value.clone()).splices();
        prop_assert!(splices.is_ok(), "{}\nto {}", text, value);
        let edited = apply(&text, &splices.unwrap());
        prop_assert_eq!(parse(&edited, Dialect::Kubernetes).unwrap().root().value(), value);
        prop_assert_eq!(notes(&edited), notes(&text), "{}\nto\n{}", text, edited);
    }
}
