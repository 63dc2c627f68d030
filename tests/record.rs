//! `--record`, `undo`, and what later runs make of a record.
#![allow(clippy::unwrap_used)]

mod common;

use common::{Run, case, podplace};
use serde_json::Value;

const RECORD: &str = "podplace/placed";

fn source() -> String {
    case("record/router")
}

fn on_cluster(args: &[&str]) -> Run {
    podplace(&["-i", "testdata/clusters/kubeadm.yaml"]).args(args)
}

/// Zone b has one infra node, and zone a has two.
fn in_zone(zone: &str, args: &[&str]) -> Run {
    let selector = format!("node-role.kubernetes.io/infra,zone={zone}");
    on_cluster(&["--router-selector", &selector]).args(args)
}

fn recorded() -> String {
    in_zone("b", &["--record"]).stdin(source()).succeeds()
}

#[test]
fn a_role_can_be_changed_for_one_that_its_own_placement_ruled_out() {
    let as_infra = |input| on_cluster(&["--role=infra"]).stdin(input);
    let as_worker = |record| on_cluster(&["--role=worker", record]).stdin(source()).succeeds();
    assert_eq!(as_infra(as_worker("--record")).succeeds(), as_infra(source()).succeeds());
    assert!(as_infra(as_worker("--record=false")).fails(1).contains("no-eligible-nodes"));
}

#[test]
fn a_new_selector_replaces_the_old_pin_and_count() {
    let again = in_zone("a", &["--strict"]).stdin(recorded()).succeeds();
    assert_eq!(again, in_zone("a", &[]).stdin(source()).succeeds());
    assert!(again.contains("replicas: 2") && !again.contains("zone: b"), "{again}");
}

#[test]
fn check_finds_an_upgrade_that_is_due() {
    in_zone("b", &["check"]).stdin(recorded()).succeeds();
    let wider = ["check", "--router-selector", "node-role.kubernetes.io/infra"];
    let said = on_cluster(&wider).stdin(recorded()).fails(1);
    assert!(said.contains("not-placed") && said.contains("spec.replicas"), "{said}");
}

#[test]
fn check_lets_others_append_to_a_list() {
    let ours = "        effect: NoSchedule\n";
    let appended =
        recorded().replace(ours, &format!("{ours}      - {{key: later, operator: Exists}}\n"));
    assert_ne!(appended, recorded());
    in_zone("b", &["check", "--record"]).stdin(appended).succeeds();
}

#[test]
fn the_report_turns_recorded_input_into_the_output() {
    let as_json = |text: String| serde_yaml::from_str::<Value>(&text).unwrap();
    for input in [source(), recorded()] {
        let run = |args: &[&str]| in_zone("a", &["--record"]).args(args).stdin(&input);
        let report = run(&["explain", "-o", "json"]).json();
        let patch: json_patch::Patch =
            serde_json::from_value(report["workloads"][0]["patch"].clone()).unwrap();
        let mut patched = as_json(input.clone());
        json_patch::patch(&mut patched, &patch).unwrap();
        assert_eq!(patched, as_json(run(&[]).succeeds()));
    }
    let report = in_zone("b", &["--record", "explain", "-o", "json"]).stdin(recorded()).json();
    assert_eq!(report["changed"], false);
}

#[test]
fn a_reformatted_object_that_is_still_right_keeps_its_text() {
    let json = serde_yaml::from_str::<Value>(&recorded()).unwrap().to_string();
    assert_eq!(in_zone("b", &["--record"]).stdin(&json).succeeds(), json);
    let undone = podplace(&["undo"]).stdin(&json).json();
    assert_eq!(undone, serde_yaml::from_str::<Value>(&source()).unwrap());
}

#[test]
fn undo_leaves_a_changed_field_and_says_so() {
    let scaled = in_zone("a", &["--record"]).stdin(source()).succeeds();
    let scaled = scaled.replace("replicas: 2", "replicas: 5");
    let undo = |args: &[&str]| podplace(&["undo"]).args(args).stdin(&scaled);
    assert_eq!(undo(&[]).succeeds(), source().replace("replicas: 1", "replicas: 5"));
    assert!(undo(&["--strict"]).fails(1).contains("keeps its spec.replicas"));
    undo(&["--strict", "--allow", "changed-since-placed"]).succeeds();
}

#[test]
fn a_damaged_record_stops_every_command() {
    let damaged = recorded().replace("\"edits\":[", "\"hunter2\":[");
    for command in [&[][..], &["undo"], &["check"], &["explain"], &["export", "patches"]] {
        let said = on_cluster(command).stdin(&damaged).fails(2);
        assert!(said.contains("damaged annotation") && !said.contains("hunter2"), "{said}");
    }
}

#[test]
fn the_flag_wins_over_the_policy_and_that_over_the_default() {
    let records = |run: Run| run.stdin(source()).succeeds().contains(RECORD);
    let off = ["-p", "testdata/record/off.yaml"];
    assert!(records(on_cluster(&[])));
    assert!(!records(on_cluster(&[]).env("PODPLACE_RECORD", "no")));
    assert!(!records(on_cluster(&["--record=false"])));
    assert!(!records(on_cluster(&off)));
    assert!(records(on_cluster(&off).args(&["--record"])));
}
