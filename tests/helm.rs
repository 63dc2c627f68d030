//! What Helm 4 and kustomize need from podplace. `tests/real/` holds the same against the tools.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::process::Output;

use serde::Deserialize;
use serde_json::{Value, json};

const PLUGIN: &str = include_str!("../helm/plugin.yaml");
const WORKLOADS: &str = include_str!("../examples/kustomize/workloads.yaml");
const BINARY: &str = env!("CARGO_BIN_EXE_podplace");

fn podplace(args: &[&str], stdin: &str) -> Output {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let mut command = assert_cmd::Command::new(BINARY);
    command.current_dir(examples).env_clear().args(args).write_stdin(stdin).output().unwrap()
}

fn yaml(text: impl AsRef<[u8]>) -> Value {
    serde_yaml::from_slice(text.as_ref()).unwrap()
}

fn documents(text: &[u8]) -> Vec<Value> {
    serde_yaml::Deserializer::from_slice(text).map(|d| Value::deserialize(d).unwrap()).collect()
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

fn command_of(plugin: &mut Value) -> &mut Value {
    &mut plugin["runtimeConfig"]["platformCommand"][0]
}

/// Runs podplace as `plugin.yaml` tells Helm 4 to, and gives all that Helm looks at.
fn as_plugin(args: &[&str], stdin: &str) -> String {
    let own = Vec::<String>::deserialize(&command_of(&mut yaml(PLUGIN))["args"]).unwrap();
    let args: Vec<_> = own.iter().map(String::as_str).chain(args.iter().copied()).collect();
    let output = podplace(&args, stdin);
    assert!(output.status.success(), "Helm 4 would show no message for {args:?}");
    text(&output.stdout).to_owned()
}

/// The message of a refusal: a scalar, and after it a document that is not YAML.
fn refusal(stdout: &str) -> String {
    let mut documents = serde_yaml::Deserializer::from_str(stdout);
    let message = String::deserialize(documents.next().unwrap()).unwrap();
    assert!(Value::deserialize(documents.next().unwrap()).is_err(), "{stdout}");
    message
}

#[test]
fn the_plugin_has_the_name_and_version_of_the_crate() {
    let plugin = yaml(PLUGIN);
    assert_eq!(plugin["name"], env!("CARGO_PKG_NAME"));
    assert_eq!(plugin["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn the_plugin_places_as_a_pipe_does() {
    let piped = podplace(&["-ihosts.ini"], WORKLOADS);
    assert_ne!(text(&piped.stdout), WORKLOADS);
    assert_eq!(as_plugin(&["-ihosts.ini"], WORKLOADS), text(&piped.stdout));
}

#[test]
fn every_failure_is_a_refusal_for_helm_4_and_an_exit_status_for_all_others() {
    let hostile = "a: \"b\" 'c' #d\n---\n...\r\n{e}: \\n \t\u{1b}[31m\u{85}\u{2028}\u{feff}é";
    let named = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": hostile},
        "spec": {"containers": [{"name": "a"}]}});
    let nowhere = ["-ihosts.ini", "--role=infra", "--infra-selector=a=b"];
    let cases: [(&[&str], &str, &str); 10] = [
        (&[], WORKLOADS, "error[usage]"),
        (&["--bogus"], WORKLOADS, "unexpected argument"),
        (&[hostile], WORKLOADS, "unrecognized subcommand"),
        (&["--role", hostile], WORKLOADS, "unknown role"),
        (&["--policy", hostile], WORKLOADS, "error[io]"),
        (&["-ihosts.ini", "--report=missing/report.json"], WORKLOADS, "error[io]"),
        (&["-ihosts.ini"], "kind: Pod\nspec: {", "error[invalid-manifest]"),
        (&["--role=router", "--strict"], WORKLOADS, "warning[replicas-not-counted]"),
        (&nowhere, WORKLOADS, "error[no-eligible-nodes]"),
        (&nowhere, &named.to_string(), "error[no-eligible-nodes]"),
    ];
    for (args, stdin, expected) in cases {
        let plain = podplace(args, stdin);
        assert!(!plain.status.success() && plain.stdout.is_empty(), "{args:?}");
        let message = refusal(&as_plugin(args, stdin));
        assert!(message.contains(expected), "{message}");
        // Clap's usage line names the flags that were given.
        let is_compared = |line: &&str| !line.starts_with("Usage:");
        let stderr = text(&plain.stderr).lines().filter(is_compared);
        assert!(message.lines().filter(is_compared).eq(stderr), "{message}");
    }
}

#[test]
fn nothing_but_manifests_passes_for_a_release() {
    for (arg, expected) in [
        ("--help", "takes no --help"),
        ("--version", "or --version"),
        ("explain", "takes no subcommand"),
        ("-fkustomize/workloads.yaml", "takes no --filename"),
    ] {
        let message = refusal(&as_plugin(&["-ihosts.ini", arg], WORKLOADS));
        assert!(message.contains(expected), "{message}");
        assert!(!message.contains(" \n"), "Helm would print this on one line: {message}");
    }
}

#[test]
fn an_empty_chart_is_a_comment_for_helm_4_alone() {
    for stdin in ["", "\n"] {
        assert_eq!(as_plugin(&["-ihosts.ini"], stdin), "# no manifests\n");
        assert_eq!(text(&podplace(&["-ihosts.ini"], stdin).stdout), stdin);
    }
}

#[test]
fn helm_plugin_writes_the_same_plugin_for_this_binary() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("new/my plugin");
    let output = podplace(&["helm-plugin", folder.to_str().unwrap()], "");
    let advice = text(&output.stdout).split_once("helm plugin install ").unwrap().1;
    assert_eq!(shlex::split(advice).unwrap(), [folder.to_str().unwrap()]);

    let mut written = yaml(fs::read(folder.join("plugin.yaml")).unwrap());
    let command = std::mem::replace(&mut command_of(&mut written)["command"], json!("podplace"));
    let command = command.as_str().unwrap().replace("$HELM_PLUGIN_DIR", folder.to_str().unwrap());
    assert_eq!(fs::canonicalize(command).unwrap(), fs::canonicalize(BINARY).unwrap());
    assert_eq!(written, yaml(PLUGIN));
}

#[test]
fn helm_plugin_replaces_only_its_own_plugin() {
    let scratch = tempfile::tempdir().unwrap();
    let write = || podplace(&["helm-plugin", scratch.path().to_str().unwrap()], "").status.code();
    assert_eq!([write(), write()], [Some(0), Some(0)]);
    let plugin = scratch.path().join("plugin.yaml");
    fs::write(&plugin, "name: diff").unwrap();
    assert_eq!(write(), Some(2));
    assert_eq!(fs::read_to_string(plugin).unwrap(), "name: diff");
}

/// What kustomize sends, with `policy` below the head that it gives every functionConfig.
fn resource_list(items: &[Value], policy: &str) -> String {
    let mut config = yaml(format!("apiVersion: podplace/v1\nkind: Policy\n{policy}"));
    config["metadata"] = json!({"name": "podplace", "annotations": {
        "config.kubernetes.io/function": "exec:\n  path: podplace\n",
        "config.kubernetes.io/local-config": "true",
    }});
    let list = json!({"apiVersion": "config.kubernetes.io/v1", "kind": "ResourceList",
        "items": items, "functionConfig": config});
    serde_yaml::to_string(&list).unwrap()
}

fn as_function(args: &[&str], policy: &str) -> Output {
    podplace(args, &resource_list(&documents(WORKLOADS.as_bytes()), policy))
}

#[test]
fn a_resource_list_is_answered_with_one() {
    let piped = documents(&podplace(&["-ihosts.ini"], WORKLOADS).stdout);
    for (args, policy) in [(&[][..], "inventory: hosts.ini"), (&["-ihosts.ini"], "")] {
        assert_eq!(yaml(as_function(args, policy).stdout), yaml(resource_list(&piped, policy)));
        let empty = resource_list(&[], policy);
        assert_eq!(text(&podplace(args, &empty).stdout), empty);
    }
}

#[test]
fn a_function_config_may_teach_a_kind_and_leave_a_label_value_unquoted() {
    let shard = json!({"apiVersion": "example.com/v1", "kind": "Shard", "metadata": {"name": "a"},
        "spec": {"pod": {"containers": [{"name": "a"}]}}});
    let policy = "kinds: [{group: example.com, kind: Shard, podSpec: /spec/pod}]\n\
        roles: {gpu: {selector: {gpu: true, cards: 2}}}\n\
        rules: [{match: {kind: Shard}, role: gpu}]";
    let answer = yaml(podplace(&[], &resource_list(&[shard], policy)).stdout);
    let selector = &answer["items"][0]["spec"]["pod"]["nodeSelector"];
    assert_eq!(*selector, json!({"gpu": "true", "cards": "2"}));
}

#[test]
fn a_bad_function_config_fails_the_build() {
    let cases: [(&[&str], &str, &str); 5] = [
        (&[], "", "does not know your nodes"),
        (&[], "rulez: []", "unknown key `rulez`\n  in the functionConfig"),
        (&[], "inventory: missing.ini", "missing.ini"),
        (&[], "roles: {gpu: {selector: {driver: 1.10}}}", "1.1 may have lost digits"),
        (&["-pspread-over-infra.yaml"], "inventory: hosts.ini", "give only one"),
    ];
    for (args, policy, expected) in cases {
        let output = as_function(args, policy);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{policy}");
        assert!(text(&output.stderr).contains(expected), "{}", text(&output.stderr));
    }
}
