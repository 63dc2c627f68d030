//! `podplace nodes` on the fixtures, on files as people save them, and on bad input.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/inventories");
const TEMPLATED: &str = "kubespray-templated";

fn podplace(folder: &Path, source: &str) -> Command {
    let mut command = cargo_bin_cmd!("podplace");
    command.env_clear().current_dir(folder).args(["nodes", "-o", "json", "-i", source]);
    command
}

fn nodes(command: &mut Command) -> Result<Value> {
    let run = command.assert().success().stderr("");
    let mut nodes = serde_json::from_slice::<Value>(&run.get_output().stdout)?["nodes"].take();
    for node in nodes.as_object_mut().ok_or("no nodes")?.values_mut() {
        node.as_object_mut().ok_or("not a node")?.remove("roles");
    }
    Ok(nodes)
}

fn refusal(command: &mut Command) -> String {
    let run = command.assert().code(2).stdout("");
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn copy(from: &Path, to: &Path, save: fn(&str) -> Vec<u8>) -> Result {
    if from.is_file() {
        return Ok(fs::write(to, save(&fs::read_to_string(from)?))?);
    }
    fs::create_dir_all(to)?;
    entries(from)?.iter().try_for_each(|path| copy(path, &to.join(path.strip_prefix(from)?), save))
}

/// Checks every fixture, with each of its files saved in this way.
fn check_fixtures(save: fn(&str) -> Vec<u8>) -> Result {
    let mut fixtures = entries(Path::new(FIXTURES))?;
    fixtures.retain(|path| path.is_dir() && !path.ends_with(TEMPLATED));
    assert!(fixtures.len() >= 8);
    for fixture in fixtures {
        let folder = tempfile::tempdir()?;
        copy(&fixture, folder.path(), save)?;
        let mut sources = ["hosts.ini", "hosts.yml", "inventory"].into_iter();
        let source = sources.find(|name| fixture.join(name).exists()).ok_or("no inventory")?;
        let expected: Value = serde_json::from_slice(&fs::read(fixture.join("expected.json"))?)?;
        assert_eq!(nodes(&mut podplace(folder.path(), source))?, expected["nodes"], "{fixture:?}");
    }
    Ok(())
}

#[test]
fn fixtures() -> Result {
    check_fixtures(|text| text.into())
}

#[test]
fn with_crlf_and_a_bom() -> Result {
    check_fixtures(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into())
}

#[test]
fn in_utf_16() -> Result {
    check_fixtures(|text| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    })
}

#[test]
fn with_blank_lines_and_trailing_spaces() -> Result {
    check_fixtures(|text| format!("\n{}", text.replace('\n', "  \n\n")).into())
}

#[test]
fn with_comments_and_no_last_line_end() -> Result {
    check_fixtures(|text| {
        format!("# it's: [a]\n{}", text.trim_end().replace("\n[", "\n; [b]\n# c\n[")).into()
    })
}

#[test]
fn the_templated_fixture_is_refused() {
    let error = refusal(&mut podplace(&Path::new(FIXTURES).join(TEMPLATED), "hosts.yml"));
    for part in ["hosts.yml:14", "node_labels of host fennec1", "Jinja", "podplace.core.place"] {
        assert!(error.contains(part), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe() -> Result {
    let listing = r#"{
        "_meta": {"hostvars": {"a": {"node_labels": {"x": {"__ansible_unsafe": "1"}}}}},
        "all": {"children": ["ungrouped", "web"]},
        "web": {"hosts": [{"__ansible_unsafe": "a"}, "b"]}
    }"#;
    let nodes = nodes(podplace(Path::new("/"), "/dev/stdin").write_stdin(listing))?;
    assert_eq!(nodes["a"]["labels"]["x"], "1");
    assert_eq!(nodes["b"]["schedulable"], true);
    Ok(())
}

/// Each is an inventory, the line at fault (0 for none) and a part of the message.
const BAD: &[(&str, usize, &str)] = &[
    ("", 0, "this file is empty"),
    ("# no hosts", 0, "has no nodes"),
    ("[etcd]\na\n[kube_node]", 0, "has no nodes"),
    (r#"{"_meta": {"hostvars": {}}, "all": {"children": ["ungrouped"]}}"#, 0, "has no nodes"),
    ("apiVersion: v1\nkind: List\nitems: []", 0, "has no nodes"),
    ("all:\n  host:\n    a:", 2, "host is skipped"),
    ("[masters]\na\n[workers]\nb", 0, "--installer rke2-lablabs"),
    ("[kube_node]\na\n[rke2_agents]\nb", 0, "kubespray, rke2-federal"),
    ("#!/bin/sh\necho hunter2", 0, "<(ansible-inventory"),
    ("\nplugin: aws_ec2\naws_secret_key: hunter2", 2, "<(ansible-inventory"),
    ("$ANSIBLE_VAULT;1.1;AES256\n3132", 0, "encrypted"),
    ("NAME  STATUS  ROLES\na  Ready  <none>", 0, "-o yaml"),
    ("h\n[a:children]\nb\n[b:children]\na", 3, "cycle"),
    ("h\n[a:children]\na", 3, "cycle"),
    ("h\n[a:children]\nall", 3, "cycle"),
    ("h\n[a:children]\nb", 3, "b is never declared"),
    ("h\n[a:vars]\nx=hunter2", 2, "a is never declared"),
    ("h\n[a b]", 2, "expected [group]"),
    ("h\n[a:var]", 2, "expected [group]"),
    ("h\n[all:vars]\npassword hunter2", 3, "name=value"),
    ("h\ni password hunter2", 2, "name=value"),
    ("h\ni password='hunter2", 2, "quote"),
    ("h\ni[3:1] password=hunter2", 2, "bad host range"),
    ("h\ni[1:999999999999]", 2, "100,000 hosts"),
    ("h[1:60000]\ni[1:60000]", 2, "100,000 hosts"),
    ("all:\n  hosts: [a]", 2, "must be a mapping"),
    ("all:\n  vars: hunter2", 2, "must be a mapping"),
    ("all:\n  vars: {password: hunter2]", 2, "invalid-inventory"),
    ("{\"_meta\": {\"hostvars\": {\n\"a\": \"hunter2\"}}}", 2, "object of variables"),
    ("a\nb node_labels=\"{'a b': 'c'}\"", 2, "not a valid label key"),
    ("a\nb node_taints=\"['a=b']\"", 2, "not a valid taint"),
    ("a\nb node_labels='{{ lookup(hunter2) }}'", 2, "node_labels of host b holds a Jinja"),
    ("a:\n  hosts:\n    b: {node_labels: {c: !vault hunter2}}", 3, "encrypted with vault"),
    (
        r#"{"_meta": {"hostvars": {"a": {"node_labels":
            {"__podplace_unresolved": "{{ x }}hunter2", "why": "'x' is undefined"}}}}}"#,
        2,
        "node_labels of host a cannot be resolved: 'x' is undefined",
    ),
    ("[agent]\na extra_agent_args='--token hunter2 --debug {{ more }}'", 2, "Jinja"),
    ("[agent]\na extra_agent_args='--token hunter2 --node-label'", 2, "no value"),
    ("[agent]\na agent_config_yaml='token: hunter2: x'", 2, "YAML mapping"),
    ("[kube_node]\na\nb kube_override_hostname=a", 3, "both node a"),
    ("[nodes]\na openshift_node_labels={\"a\":\"b\"}", 2, "is not a dict"),
    ("[nodes]\na openshift_router_selector='a: b'", 2, "openshift_router_selector of host a"),
    ("[nodes]\na openshift_hosted_router_replicas=-1", 2, "whole number"),
    ("[nodes]\na openshift_release=3.11", 2, "no openshift_node_group_name"),
    ("[nodes]\na openshift_node_group_name=node-config-ifra", 2, "mean node-config-infra?"),
    ("kind: Node\nmetadata: {}", 2, "needs a name"),
    ("kind: Node\nmetadata:\n  name: a\n  labels:\n    x/y: 1.10", 5, "quotes"),
    ("kind: Node\nmetadata: {name: a}\nspec:\n  taints:\n  - key: a", 5, "not a valid taint"),
];

#[test]
fn bad_input_names_the_place_and_the_cause_but_no_secret() -> Result {
    let folder = tempfile::tempdir()?;
    for &(text, line, cause) in BAD {
        fs::write(folder.path().join("hosts"), text)?;
        let error = refusal(&mut podplace(folder.path(), "hosts"));
        let place = if line == 0 { "hosts: ".to_owned() } else { format!("hosts:{line}: ") };
        assert!(error.contains(&place) && error.contains(cause), "{text}\n{error}");
        assert!(!error.contains("hunter2"), "{error}");
    }
    Ok(())
}

#[test]
fn sources_that_do_not_go_together() -> Result {
    let folder = tempfile::tempdir()?;
    let node = "kind: Node\nmetadata: {name: a}\n";
    fs::write(folder.path().join("nodes"), node)?;
    fs::write(folder.path().join("cordoned"), format!("{node}spec: {{unschedulable: true}}"))?;
    for (other, cause) in [("cordoned", "differs"), ("absent", "absent: cannot read")] {
        let error = refusal(podplace(folder.path(), "nodes").args(["-i", other]));
        assert!(error.contains(cause), "{error}");
    }
    Ok(())
}

#[test]
fn kubeasz_has_a_controller_and_a_list_of_other_hosts() {
    let run = |command: &[&str]| {
        let mut podplace = cargo_bin_cmd!("podplace");
        let hosts = format!("{FIXTURES}/kubeasz/hosts.ini");
        let run = podplace.env_clear().args(command).args(["-i", &hosts]).assert().success();
        String::from_utf8_lossy(&run.get_output().stdout).into_owned()
    };
    let listing: Value = serde_json::from_str(&run(&["nodes", "-o", "json"])).unwrap_or_default();
    assert_eq!(listing["nodes"]["solo-1"]["roles"][0], "controller");
    assert_eq!(listing["leftOut"]["192.0.2.9"]["groups"][0], "ex_lb");
    let text = run(&["nodes"]);
    assert!(text.contains("not nodes, since kubeasz takes its nodes from kube_master"), "{text}");
    assert!(text.contains("192.0.2.9  ex_lb"), "{text}");
}

#[test]
fn the_groups_that_it_suggests_can_be_pasted() -> Result {
    let folder = tempfile::tempdir()?;
    let rest = "[infra]\ni\n[on]\nw\n[workers:children]\non\n[etcd]\ne";
    for first in ["[masters]", "[kube_control_plane]", "[control]"] {
        fs::write(folder.path().join("hosts"), format!("{first}\nm\n{rest}"))?;
        let mut command = cargo_bin_cmd!("podplace");
        let run =
            command.env_clear().current_dir(&folder).args(["nodes", "-i", "hosts"]).output()?;
        let text = String::from_utf8([run.stdout, run.stderr].concat())?;
        let block: Vec<_> = text.lines().skip_while(|line| line.trim() != "groups:").collect();
        fs::write(folder.path().join("policy"), block.join("\n"))?;

        let nodes = nodes(podplace(folder.path(), "hosts").args(["-p", "policy"]))?;
        assert_eq!(nodes["m"]["labels"]["node-role.kubernetes.io/control-plane"], "", "{text}");
        assert_eq!(nodes["i"]["labels"]["node-role.kubernetes.io/infra"], "");
        assert!(nodes["w"].is_object() && nodes["e"].is_null(), "{nodes}");
    }
    Ok(())
}

#[test]
fn the_policys_groups_and_the_installer_flag() -> Result {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("hosts"), "[masters]\nm\n[workers]\nw node_labels=b=2\n[x]\nx")?;
    let with = |policy: &str| -> Result<Command> {
        fs::write(folder.path().join("policy"), policy)?;
        let mut command = podplace(folder.path(), "hosts");
        command.args(["-p", "policy"]);
        Ok(command)
    };
    let groups = "groups: {masters: , workers: {labels: {a: 1}, taints: ['t=v:NoExecute']}}";
    let listed = nodes(&mut with(groups)?)?;
    assert_eq!(listed["w"]["labels"], serde_json::json!({"a": "1", "b": "2"}));
    assert_eq!(listed["w"]["taints"][0]["effect"], "NoExecute");
    assert!(listed["m"].is_object() && listed["x"].is_null(), "{listed}");
    assert!(nodes(with(groups)?.args(["--installer", "plain"]))?["x"].is_object());

    let typo = with("groups: {masters: , wokers: }")?.output()?;
    assert!(String::from_utf8(typo.stderr)?.contains("did you mean workers?"));
    for (policy, cause) in [
        ("groups: {x: {taints: [t]}}", "must end in :NoSchedule"),
        ("groups: {x: }\ninstaller: k3s", "keep one of them"),
        ("groups: {absent: }", "has no nodes"),
    ] {
        let error = refusal(&mut with(policy)?);
        assert!(error.contains(cause), "{error}");
    }
    assert!(refusal(with("")?.env("PODPLACE_INSTALLER", "kubeas")).contains("mean `kubeasz`"));
    Ok(())
}
