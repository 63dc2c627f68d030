//! Input past a limit is refused by name, within the caps that every run here is under.
#![cfg(test)]
#![cfg(unix)]

mod capped;

use std::fs::File;

use capped::{Folder, POD, Run};

/// Each way to give podplace a file, here named `input`.
const MANIFEST: &str = "--role infra -f input";
const POLICY: &str = "-p input -f pod";
const INVENTORY: &str = "-i input -f pod";

fn run(arguments: &str, input: &str) -> Run {
    Folder::with(&[("input", input), ("pod", POD)]).run(arguments)
}

#[track_caller]
fn assert_refused(arguments: &str, input: &str, limit: &str) {
    run(arguments, input).assert_fatal("error[limit-exceeded]: input:", limit);
}

/// Puts a value in each kind of YAML file, at a place where any value may stand.
#[track_caller]
fn assert_refused_in_any_yaml(value: &str, limit: &str) {
    assert_refused(MANIFEST, &format!("{POD}status: {value}\n"), limit);
    assert_refused(POLICY, &format!("metadata: {value}\n"), limit);
    assert_refused(INVENTORY, &format!("all:\n  hosts:\n    a:\n      b: {value}\n"), limit);
    assert_refused(INVENTORY, &format!("kind: Node\nstatus: {value}\n"), limit);
    let folder = Folder::with(&[("hosts", "a"), ("pod", POD)]);
    std::fs::create_dir(folder.path("group_vars")).unwrap();
    std::fs::write(folder.path("group_vars/all"), format!("a: {value}\n")).unwrap();
    folder.run("-i hosts -f pod").assert_fatal("error[limit-exceeded]: group_vars/all:", limit);
}

fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

/// Thirty anchors, each of which uses the one before it ten times.
fn doubling(level: impl Fn(String) -> String) -> String {
    let anchor = |n: usize| format!("&a{} {}", n + 1, level(format!("*a{n}, ").repeat(10)));
    format!("[&a0 {{}}, {}]", (0..30).map(anchor).collect::<Vec<_>>().join(", "))
}

#[test]
fn aliases_by_count() {
    let limit = "aliases expand this document past the limit of 64 MiB";
    assert_refused_in_any_yaml(&doubling(|aliases| format!("[{aliases}]")), limit);
    assert_refused_in_any_yaml(&doubling(|aliases| format!("{{<<: [{aliases}]}}")), limit);
}

#[test]
fn aliases_by_bytes() {
    let value = format!("[&a {}, {}]", "x".repeat(200_000), "*a, ".repeat(20_000));
    assert_refused_in_any_yaml(&value, "aliases expand this document past the limit of 64 MiB");
}

#[test]
fn aliases_count_for_a_list_as_a_whole() {
    let item = format!("- {{status: [&a {}, {}]}}\n", "x".repeat(10_000), "*a, ".repeat(1000));
    let list = format!("kind: PodList\nitems:\n{}", item.repeat(10));
    assert_refused(MANIFEST, &list, "limit of 64 MiB");
}

#[test]
fn nesting_in_yaml() {
    let limit = "nesting is over the limit of 256 levels";
    assert_refused_in_any_yaml(&nested(100_000), limit);
    assert_refused_in_any_yaml(&format!("[&a {}, [[[[[[*a]]]]]]]", nested(250)), limit);
    assert_refused(MANIFEST, &format!("{POD}status:\n{}a\n", "- ".repeat(100_000)), limit);
}

#[test]
fn nesting_up_to_the_limit_is_placed() {
    let pod = |depth| format!("{POD}status: {}\n", nested(depth));
    // So many are read on threads, whose stacks are smaller.
    let placed = run(MANIFEST, &vec![pod(255); 250].join("---\n")).success();
    assert_eq!(placed.matches("tolerations:").count(), 250);
    assert_refused(MANIFEST, &pod(256), "256 levels");
}

#[test]
fn nesting_in_json() {
    let (deep, limit) = (nested(100_000), "nesting is over the limit of 256 levels");
    let pod = format!(r#"{{"kind": "Pod", "status": {deep}}}"#);
    assert_refused(MANIFEST, &pod, limit);
    assert_refused(MANIFEST, &format!(r#"{{"kind": "List", "items": [{pod}]}}"#), limit);
    assert_refused(POLICY, &format!(r#"{{"metadata": {deep}}}"#), limit);
    assert_refused(INVENTORY, &pod.replace("Pod", "Node"), limit);
}

/// Ansible takes a literal that is too deep for Python as text, and it harms only what reads it.
#[test]
fn nesting_in_a_variable() {
    let deep = nested(100_000);
    let ini = format!("[pool]\na NAME={deep}\n");
    let json = format!(r#"{{"pool": {{"hosts": ["a"], "vars": {{"NAME": {deep}}}}}}}"#);
    for inventory in [ini, json] {
        assert_eq!(run(INVENTORY, &inventory).status, Some(0));
        let run = run(INVENTORY, &inventory.replace("NAME", "node_labels"));
        run.assert_fatal("error[invalid-inventory]: input:", "node_labels");
    }
}

#[test]
fn nesting_of_groups() {
    let chain = |depth: usize, hosts: usize| {
        let links: String = (1..depth).map(|n| format!("[g{n}:children]\ng{}\n", n + 1)).collect();
        format!("{links}[g{depth}]\nh[1:{hosts}]\n[pool:children]\ng1\n")
    };
    assert_refused(INVENTORY, &chain(20_000, 20_000), "limit of 256 levels");
    assert!(run("nodes -i input", &chain(255, 2)).success().contains("h2"));
}

#[test]
fn host_ranges() {
    let limit = "the inventory is over the limit of 100,000 hosts";
    for hosts in ["h[0:100000]", "h[1:99999999999999]", "h[0:999][0:999][0:999]", "h[1:100000]\ni"]
    {
        assert_refused(INVENTORY, &format!("[pool]\n{hosts}\n"), limit);
    }
    assert_refused(INVENTORY, "all:\n  hosts:\n    h[1:99999999999999]:\n", limit);
}

#[test]
fn one_range_in_many_groups() {
    let groups: String = (0..10_000).map(|n| format!("[g{n}]\nh[1:100000]\n")).collect();
    assert_refused(INVENTORY, &groups, "limit of 1,000,000 names");
}

#[test]
fn a_document_over_64_mib() {
    let padding = format!("# {}\n", "x".repeat(64 << 20));
    let limit = "this document is over the limit of 64 MiB";
    assert_refused(MANIFEST, &format!("{POD}{padding}"), limit);
    assert_refused(POLICY, &format!("rules: []\n{padding}"), limit);
    assert_refused(INVENTORY, &format!("all:\n{padding}"), limit);

    let unparsed = format!("kind: ConfigMap\n{padding}");
    assert!(run(MANIFEST, &unparsed).success() == unparsed);
}

#[test]
fn a_document_of_too_many_values() {
    let values = format!("[{}0]", "0,".repeat(2_000_000));
    let limit = "limit of 2,000,000 keys and values";
    assert_refused(MANIFEST, &format!(r#"{{"kind": "Pod", "status": {values}}}"#), limit);
}

#[test]
fn too_many_values_in_all() {
    let service = format!(r#"{{"kind": "Service", "status": [{}0]}}"#, "0,".repeat(1_000_000));
    assert_refused(MANIFEST, &service.repeat(10), "10,000,000 keys and values");
}

#[test]
fn files_that_are_too_large() {
    let folder = Folder::with(&[("pod", POD)]);
    let refuses = |arguments, len, limit: &str| {
        File::create(folder.path("input")).unwrap().set_len(len).unwrap();
        folder.run(arguments).assert_fatal("error[limit-exceeded]: ", &format!("limit of {limit}"));
    };
    for arguments in [MANIFEST, POLICY, "--role infra < input"] {
        refuses(arguments, (256 << 20) + 1, "256 MiB");
    }
    refuses("--role infra -f pod -f input", 256 << 20, "256 MiB");
    refuses(INVENTORY, (1 << 30) + 1, "1 GiB");
    for arguments in ["audit -f input", "drill < input", "snapshot -f input"] {
        refuses(arguments, (4 << 30) + 1, "4 GiB");
    }
}
