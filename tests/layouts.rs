//! The same objects, in any YAML layout, get the same patch and lose nothing.
//!
//! If `PODPLACE_TEST_LAYOUTS_DIR` names a folder, each layout is also written there, so that the
//! real-tool suite can put it before kubectl.
#![cfg(test)]

#[path = "layouts/render.rs"]
mod render;

use std::cell::Cell;
use std::path::PathBuf;
use std::{env, fs};

use assert_cmd::cargo::cargo_bin_cmd;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use render::{Renderer, notes};

/// Two Deployments that are placed, between two objects that are not. Equal parts give the
/// renderer something to share through anchors.
fn objects() -> [Value; 4] {
    let labels = json!({"region": "compute"});
    let containers =
        json!([{"name": "server", "image": "server", "args": ["run # it\n\n", "#\n"]}]);
    let bare =
        json!({"nodeSelector": {}, "affinity": null, "tolerations": [], "containers": containers});
    let preference = json!({"matchExpressions": [{"key": "zone", "operator": "Exists"}]});
    let filled = json!({
        "containers": containers,
        "nodeSelector": labels,
        "tolerations": [{"key": "storage", "operator": "Exists"}],
        "affinity": {"nodeAffinity": {
            "preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 1, "preference": preference}],
        }},
        "priorityClassName": "critical",
    });
    let workload = |kind: &str, name: &str, pod: &Value| {
        let mut spec = json!({
            "selector": {"matchLabels": labels},
            "template": {"metadata": {"labels": labels}, "spec": pod},
        });
        if kind == "Deployment" {
            spec["replicas"] = 3.into();
        }
        json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}, "spec": spec})
    };
    [
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "before"}, "data": labels}),
        workload("Deployment", "empty", &bare),
        workload("Deployment", "filled", &filled),
        workload("DaemonSet", "after", &filled),
    ]
}

/// Four documents, or one List.
fn layout(tape: Vec<u8>) -> String {
    let mut renderer = Renderer::new(tape);
    let text = match renderer.choose(2) {
        0 => objects().map(|object| renderer.document(&object)).join("---\n"),
        _ => renderer.document(&json!({"apiVersion": "v1", "kind": "List", "items": objects()})),
    };
    renderer.save(text)
}

/// The output, and the patch reported for each workload.
fn place(input: &str) -> (String, Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.json");
    let run = cargo_bin_cmd!("podplace")
        .env_clear()
        .args(["--role", "infra", "--infra-selector", "region=infra", "--report"])
        .arg(&report)
        .write_stdin(input)
        .assert()
        .success();
    let report: Value = serde_json::from_slice(&fs::read(report).unwrap()).unwrap();
    let patches = report["workloads"].as_array().unwrap().iter().map(|w| w["patch"].clone());
    (String::from_utf8(run.get_output().stdout.clone()).unwrap(), patches.collect())
}

/// The first line of `input` that no edit has reason to touch, and that `output` lacks.
/// Comments may move, and are counted by themselves.
fn lost_line<'a>(input: &'a str, output: &str) -> Option<&'a str> {
    // Flow collections grow, aliases and empty values are written out, and a label is replaced.
    let touchable = ["{", "}", "[", "]", "*", "affinity", "null", "~", "region", "compute"];
    // A line may gain a comma or a comment, and a value that is replaced takes its anchor with it.
    let essence = |line: &str| {
        let words = line.split(' ').filter(|word| !word.starts_with('&'));
        words.collect::<Vec<_>>().join(" ").replace(',', "")
    };
    let mut kept = output.lines().map(essence);
    let unrelated = |line: &&str| {
        !line.trim_start().starts_with('#') && !touchable.iter().any(|word| line.contains(word))
    };
    input.lines().filter(unrelated).find(|line| {
        let line = essence(line);
        !kept.any(|kept| kept == line || kept.starts_with(&format!("{line} # ")))
    })
}

#[test]
fn every_layout_is_placed_alike_and_losslessly() {
    let (_, expected) = place(&layout(Vec::new()));
    let edits = expected.iter().map(|patch| !patch.as_array().unwrap().is_empty());
    assert_eq!(edits.collect::<Vec<_>>(), [true, true, false]);

    let folder = env::var_os("PODPLACE_TEST_LAYOUTS_DIR").map(PathBuf::from);
    let count = Cell::new(0);
    let config = ProptestConfig {
        cases: ProptestConfig::default().cases / 2,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(&vec(any::<u8>(), 2000), |tape| {
        let input = layout(tape);
        if let Some(folder) = &folder {
            let name = format!("layout-{:03}.yaml", count.replace(count.get() + 1));
            fs::create_dir_all(folder)?;
            fs::write(folder.join(name), &input)?;
        }
        let (output, patches) = place(&input);
        let both = format!("\n{input}\nbecame\n{output}");
        prop_assert_eq!(&patches, &expected, "{}", both);
        prop_assert_eq!(notes(&output), notes(&input), "{}", both);
        prop_assert_eq!(lost_line(&input, &output), None, "{}", both);
        if let [first, _, _, last] = input.split("\n---").collect::<Vec<_>>()[..] {
            prop_assert!(output.starts_with(first) && output.ends_with(last), "{}", both);
        }
        prop_assert_eq!(place(&output), (output.clone(), vec![json!([]); 3]));
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}
