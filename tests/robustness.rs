//! Broken input, broken output, text that looks like syntax, and Secrets.
#![cfg(test)]
#![cfg(unix)]

mod capped;

use std::fs;

use capped::{Folder, POD, Run};
use serde_json::{Value, json};

const PLACE: &str = "--role infra -f input";

fn run(arguments: &str, input: &str) -> Run {
    Folder::with(&[("input", input), ("pod", POD)]).run(arguments)
}

#[test]
fn a_comma_after_a_tag_is_an_error_and_no_panic() {
    for (arguments, id, start) in [
        (PLACE, "manifest", "kind: Pod"),
        ("-p input -f pod", "policy", "rules: []"),
        ("-i input -f pod", "inventory", "all:"),
    ] {
        let run = run(arguments, &format!("{start}\nmetadata: [!, a]\n"));
        run.assert_fatal(&format!("error[invalid-{id}]: input:2:"), "comma");
    }
}

#[test]
fn a_block_scalar_may_end_the_input() {
    for ending in ["|\n  a", ">+\n  a\n ", "|"] {
        let placed = run(PLACE, &format!("{POD}status: {ending}")).success();
        assert!(placed.contains("tolerations:") && placed.ends_with(ending), "{placed}");
        run("-p input -f pod", &format!("metadata: {ending}")).success();
        let inventory = format!("pool:\n hosts: a\n vars: {{}}\nall:\n vars:\n  b: {ending}");
        run("nodes -i input", &inventory.replace("\n  a", "\n   a")).success();
    }
}

#[test]
fn an_edit_does_not_turn_yaml_into_json() {
    // The unquoted word is all that keeps it from being JSON, after which kubectl would read on.
    let pod = r#"{"apiVersion": "v1", "kind": "Pod", "spec": {"nodeSelector": {"region": a}}}"#;
    let input = format!("{pod}\nkind: Ignored\n");
    let placed = run(&format!("{PLACE} --infra-selector region=infra"), &input).success();
    assert!(placed.contains(r#""infra""#) && placed.ends_with("},}\nkind: Ignored\n"), "{placed}");
}

#[test]
fn text_past_an_object_is_named_if_it_stops_an_edit() {
    let input = "{apiVersion: v1, kind: Pod, spec: {tolerations: [\n]}} a: b\n";
    run(PLACE, input).assert_fatal("error[invalid-manifest]: input:2:", "past the end");
}

#[test]
fn a_line_separator_is_named_if_it_stops_an_edit() {
    for (style, end) in [("|", "\u{2028}"), (">", "\u{2029}")] {
        let input = format!("{POD}  hostname: {style}\n    a{end}status: {{}}\n");
        run(PLACE, &input).assert_fatal("error[invalid-manifest]: input:7:", "U+2028");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with(&[("input", POD)]);
    for arguments in [PLACE, "explain --role infra -f input", "schema", "completions bash", "-h"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(folder.command(arguments).stdout(writer).output().unwrap());
        assert_eq!((run.status, &*run.stderr), (Some(0), ""), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_to_stdout_is_an_error() {
    let folder = Folder::with(&[("input", POD)]);
    for arguments in ["--role infra -f input --report report", "defaults", "--help", "--version"] {
        folder.run(&format!("{arguments} > /dev/full")).assert_fatal("error[io]: stdout", "space");
    }
    let report: Value = serde_json::from_slice(&fs::read(folder.path("report")).unwrap()).unwrap();
    assert_eq!(report["findings"][0]["id"], "io");
}

#[test]
fn a_failed_write_to_the_report_is_an_error() {
    let full = cfg!(target_os = "linux").then_some("/dev/full");
    for report in ["missing/report", "."].into_iter().chain(full) {
        let run = run(&format!("{PLACE} --report {report}"), POD);
        run.assert_fatal(&format!("error[io]: {report}:"), "cannot be written");
    }
}

const HOSTILE: &str = "a\"b'c: d #e\n---\nkind: Evil\r\u{1b}[2J\u{9b}\u{85}\u{2028}\u{202e}";
const ESCAPED: &str = r#"a"b'c: d #e\n---\nkind: Evil\r\u{1b}[2J\u{9b}\u{85}\u{2028}\u{202e}"#;

/// In double quotes, with all but printable ASCII escaped.
fn quoted(text: &str) -> String {
    let escape = |c: char| if c.is_ascii() { c.into() } else { format!("\\u{:04x}", c as u32) };
    json!(text).to_string().chars().map(escape).collect()
}

fn deployment(text: &str) -> String {
    let text = quoted(text);
    format!(
        "apiVersion: apps/v1
kind: Deployment
metadata: {{name: {text}, namespace: {text}}}
spec:
  replicas: 2
  selector:
    matchLabels: {{{text}: {text}}}
  template:
    metadata:
      labels: {{{text}: {text}}}
    spec:
      containers: [{{name: web}}]
"
    )
}

#[track_caller]
fn assert_inert(text: &str) {
    let is_harmless = |c: char| c == '\n' || c == ' ' || c.is_ascii_graphic();
    assert!(text.chars().all(is_harmless) && !text.contains("\nkind: Evil"), "{text:?}");
}

#[test]
fn labels_that_are_copied_stay_text() {
    for text in [HOSTILE, "yes", "0644", "a: b", "a #b", "*a", "~"] {
        let placed = run(PLACE, &deployment(text)).success();
        assert_inert(&placed.replace('\u{202e}', ""));
        // Another parser, which also refuses a second document.
        let object: Value = serde_yaml::from_str(&placed).unwrap();
        let rules = &object["spec"]["template"]["spec"]["affinity"]["podAntiAffinity"];
        let term = &rules["preferredDuringSchedulingIgnoredDuringExecution"][0]["podAffinityTerm"];
        assert_eq!(term["labelSelector"], json!({"matchLabels": {text: text}}));
    }
}

/// Runs that fail over a hostile name in the manifests, the inventory, the policy or an argument.
fn refusals(flag: &str) -> Vec<Run> {
    let name = quoted(HOSTILE);
    let folder = Folder::with(&[
        ("input", &deployment(HOSTILE)),
        ("hosts", "[pool]\na\n"),
        ("nodes", &format!("kind: Node\nmetadata: {{name: a, labels: {{{name}: b}}}}\n")),
        ("policy", &format!("{name}: a\n")),
    ]);
    let arguments = [
        "-i hosts --role infra --infra-selector a=b",
        "-i nodes",
        "-p policy",
        "--role \"$TEXT\"",
        "-i \"$TEXT\"",
        "\"$TEXT\"",
    ];
    let run = |arguments| {
        let mut command = folder.command(&format!("{flag} {arguments} <input"));
        command.env("TEXT", HOSTILE).output().unwrap().into()
    };
    arguments.map(run).into()
}

#[test]
fn names_stay_text_in_messages() {
    for run in refusals("") {
        assert!(matches!(run.status, Some(1 | 2)) && run.stderr.contains("c: d #e"), "{run:?}");
        // The argument parser shows a line break that was typed as one.
        let is_typed = run.stderr.starts_with("error: unrecognized");
        assert_inert(&if is_typed { run.stderr.replace('\n', " ") } else { run.stderr });
    }
    let table = run(&format!("explain {PLACE}"), &deployment(HOSTILE)).success();
    assert!(table.contains(ESCAPED), "{table}");
    assert_inert(&table);
    assert_inert(&run(&format!("explain --diff {PLACE}"), &deployment(HOSTILE)).success());

    let node = format!("kind: Node\nmetadata: {{name: {}}}\n", quoted(HOSTILE));
    let table = run("nodes -i input", &node).success();
    // This table is wrapped at 80 columns.
    assert!(ESCAPED.split(' ').all(|word| table.contains(word)), "{table}");
    assert_inert(&table);
}

#[test]
fn names_stay_text_in_the_error_document_for_helm_4() {
    for (plain, plugin) in refusals("").into_iter().zip(refusals("--as-helm4-plugin")) {
        let stdout = plugin.success();
        assert_inert(&stdout);
        let (message, rest) = stdout.split_once("\n---\n").unwrap();
        let message: String = serde_yaml::from_str(message).unwrap();
        assert_eq!(message.split("\n\n").next(), plain.stderr.trim().split("\n\n").next());
        assert_eq!(rest, "{ podplace refused this release\n");
    }
}

const PASSWORD: &str = "hunter2";

/// Runs every command that prints about manifests. Returns what `explain --diff` did.
#[track_caller]
fn assert_kept_secret(stream: &str) -> Run {
    let folder = Folder::with(&[("input", stream), ("hosts", "[pool]\na\n")]);
    let run = |command: &str| {
        let run = folder.run(&format!("{command} -f input --report report"));
        let report = fs::read_to_string(folder.path("report")).unwrap_or_default();
        // Only the manifests themselves may hold it.
        let is_placed = command.starts_with('-') && run.stdout.contains("tolerations");
        let all = [&*run.stderr, &report, if is_placed { "" } else { &run.stdout }].concat();
        assert!(!all.contains(PASSWORD), "{command} shows it:\n{all}\nof\n{stream}");
        assert!(run.status.is_some() && !all.contains("[internal]"), "{all}");
        run
    };
    for command in ["", "--as-helm4-plugin", "check", "explain", "explain -o json"] {
        run(format!("{command} --role infra").trim());
    }
    run("audit -i hosts");
    run("nodes -i input");
    run("explain --diff --role infra")
}

#[test]
fn a_secret_beside_a_change_is_not_shown() {
    let secret = json!({"stringData": {"key": PASSWORD}, "kind": "Secret", "apiVersion": "v1"});
    let pod: Value = serde_yaml::from_str(POD).unwrap();
    let list = json!({"apiVersion": "v1", "kind": "List", "items": [secret, pod, secret]});
    let template = |objects| json!({"apiVersion": "v1", "kind": "Template", "objects": objects});
    let mut with_parameter = template(json!([pod]));
    with_parameter["parameters"] = json!([{"value": PASSWORD, "name": "KEY"}]);

    let yaml = |value: &Value| serde_yaml::to_string(value).unwrap();
    let mut streams = vec![
        format!("{POD}---\n{}", yaml(&secret)),
        format!("{pod}{secret}"),
        format!("{POD}---\nitems: [{{data: {{key: {PASSWORD}}}}}]\nkind: SecretList\n"),
        // The data is written in one object, and used in another.
        format!(
            "kind: List\nitems:\n- {pod}\n- {{kind: A, a: &a {PASSWORD}}}\n- {{kind: Secret, data: {{key: *a}}}}\n"
        ),
    ];
    // YAML counts these as lines, and a diff may not.
    for odd_break in ["\r", "\u{2028}"] {
        let comment = format!("#{odd_break}").repeat(5);
        streams.push(format!("{comment}\n{POD}---\n{}", yaml(&secret)));
        streams.push(format!("{comment}\n{}", yaml(&list)));
    }
    let nested = [template(json!([list])), template(json!([template(list["items"].clone())]))];
    for value in [template(list["items"].clone()), list, with_parameter].iter().chain(&nested) {
        streams.extend([yaml(value), value.to_string(), format!("{value:#}")]);
    }
    for stream in streams {
        assert!(assert_kept_secret(&stream).success().contains("\n+"), "no change in {stream}");
    }
}

#[test]
fn a_broken_secret_is_not_shown() {
    for data in ["\"#", "*#", "[#", "a: #", "!# a", "!!binary \"# ?\"", "\"\\#\"", "{{ # }}", "@#"]
    {
        let data = data.replace('#', PASSWORD);
        // The quoted key makes podplace parse it.
        for kind in ["kind", "\"kind\""] {
            assert_kept_secret(&format!("{POD}---\ndata: {data}\n{kind}: Secret\n"));
        }
    }
    for secret in [
        format!("--- {PASSWORD}\n"),
        format!("---\n{PASSWORD}\n"),
        format!("---\ndata: {{key: {PASSWORD}}}\n"),
        format!("---\ndata: {{key: {PASSWORD}}}\nkind: Secret\nitems: {PASSWORD}\n"),
    ] {
        assert_eq!(assert_kept_secret(&format!("{POD}{secret}")).status, Some(2));
    }
    let json = format!(r#"{{"kind": "Secret", "data": {{"key": "{PASSWORD}""#);
    assert_eq!(assert_kept_secret(&json).status, Some(2));
}
