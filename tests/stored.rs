//! What users stored with podplace 0.1 and 0.2 still opens. `testdata/stored/` holds such files.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::path::Path;

use common::{Run, podplace};

const FOLDER: &str = "testdata/stored";
const NODES: &str = "-i 0.2/nodes.yaml";

fn run(args: &str) -> Run {
    podplace(&Vec::from_iter(args.split_whitespace())).folder(Path::new(FOLDER))
}

fn place(args: &str) -> Run {
    run(&format!("{NODES} -f 0.2/source.yaml {args}"))
}

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(FOLDER).join(name)).unwrap()
}

fn roles(run: Run) -> Vec<String> {
    let report = run.args(&["explain", "-o", "json"]).json();
    let workloads = report["workloads"].as_array().unwrap();
    workloads.iter().map(|it| it["role"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn policies_open() {
    assert_eq!(roles(place("-p 0.2/init.yaml")), ["infra", "router", "worker"]);
    assert_eq!(roles(place("-p 0.2/defaults.yaml")), ["infra", "router", "worker"]);
    assert_eq!(roles(place("-p 0.1/defaults.yaml")), ["worker", "router", "worker"]);
    let nodes = run("nodes -p 0.1/policy.yaml").succeeds();
    assert!(nodes.contains("infra1") && nodes.contains("accelerator=nvidia"), "{nodes}");
}

#[test]
fn edition_2_and_retired_findings_have_no_effect() {
    let by_default = place("").succeeds();
    for args in ["--edition 2", "--allow newer-edition", "--deny required-term-dropped"] {
        assert_eq!(place(args).succeeds(), by_default, "{args}");
    }
    assert_eq!(place("-p 0.2/edition-1.yaml --edition 2").succeeds(), by_default);
    assert!(!run("--help").succeeds().to_lowercase().contains("edition"));
}

#[test]
fn edition_1_is_refused_until_that_is_allowed() {
    for (asking, source) in [
        (place("-p 0.2/edition-1.yaml"), "0.2/edition-1.yaml:1"),
        (place("--edition 1"), "--edition"),
        (place("").env("PODPLACE_EDITION", "1"), "PODPLACE_EDITION"),
        (run("defaults --edition 1"), "--edition"),
        (run(&format!("init {NODES} --edition 1")), "--edition"),
        (run(&format!("export guard {NODES} --edition 1")), "--edition"),
    ] {
        let error = asking.fails(1);
        assert!(error.starts_with("error[edition-removed]"), "{error}");
        assert!(error.contains(source) && error.contains("CHANGELOG.md"), "{error}");
    }
    let allowed = place("-p 0.2/edition-1.yaml --allow edition-removed");
    assert_eq!(allowed.succeeds(), place("").succeeds());
}

#[test]
fn records_come_out() {
    for placed in ["0.2/placed-by-edition-1.yaml", "0.2/placed-by-edition-2.yaml"] {
        assert_eq!(run(&format!("undo -f {placed}")).succeeds(), read("0.2/source.yaml"));
        assert_eq!(run(&format!("{NODES} -f {placed}")).succeeds(), place("").succeeds());
    }
}

#[test]
fn manifests_that_were_placed_without_a_record_keep_their_placement() {
    let again = run("-i ../cases/router/hosts.ini -f 0.1/placed.yaml");
    assert_eq!(run("undo").stdin(again.succeeds()).succeeds(), read("0.1/placed.yaml"));
}

#[test]
fn a_snapshot_gives_what_its_dump_does() {
    let of_dump = run("audit -f ../live/audit/healthy/dump.yaml").succeeds();
    assert_eq!(run("audit -f 0.2/snapshot.json").succeeds(), of_dump);
}
