//! Runs every case under `testdata/`, as its README describes them.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use rayon::prelude::*;
use serde::Deserialize;

/// With these allowed, a case that is refused gives its output too.
const REFUSALS: &str = "no-eligible-nodes,too-few-nodes,host-port-conflict,host-port-forbidden,\
                        insufficient-resources,role-has-no-nodes,cannot-express,\
                        single-node,update-stuck,update-has-downtime,outside-load-balancer,\
                        has-volumes,cannot-scale,agent-misses-nodes,quota-exceeded,field-conflict";

/// The folders that have this file.
fn cases(folder: &Path, file: &str) -> Vec<PathBuf> {
    if folder.join(file).exists() {
        return vec![folder.to_owned()];
    }
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.is_dir()).flat_map(|path| cases(&path, file)).collect()
}

/// Runs `check` on every case, and fails with all of the complaints.
fn for_each_case(check: impl Fn(&Path) -> Vec<String> + Sync) {
    let chosen = std::env::var("PODPLACE_TEST_CASE").unwrap_or_default();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(chosen);
    let cases = cases(&folder, "manifests.yaml");
    assert!(!cases.is_empty());
    let named = |case: &PathBuf| -> Vec<String> {
        check(case).iter().map(|complaint| format!("{}: {complaint}", case.display())).collect()
    };
    let complaints: Vec<_> = cases.par_iter().flat_map(named).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

/// Runs podplace on the case's files, each passed through `save`.
fn run(case: &Path, command: &[&str], stdin: &[u8], save: Option<Save>) -> Output {
    let scratch = tempfile::tempdir().unwrap();
    let mut podplace = assert_cmd::cargo::cargo_bin_cmd!("podplace");
    podplace.current_dir(case).env_clear().args(command).write_stdin(stdin);
    for (flag, file) in [("-i", "hosts.ini"), ("-i", "nodes.yaml"), ("-p", "policy.yaml")] {
        let Ok(text) = fs::read_to_string(case.join(file)) else { continue };
        let path = save.map_or(file.into(), |_| scratch.path().join(file));
        save.inspect(|save| fs::write(&path, save(&text)).unwrap());
        podplace.arg(flag).arg(path);
    }
    let args = fs::read_to_string(case.join("args")).unwrap_or_default();
    podplace.args(shlex::split(&args).unwrap()).output().unwrap()
}

fn input(case: &Path) -> String {
    fs::read_to_string(case.join("manifests.yaml")).unwrap()
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

fn difference(what: &str, expected: &str, actual: &str) -> Option<String> {
    let diff = || similar::TextDiff::from_lines(expected, actual).unified_diff().to_string();
    (expected != actual).then(|| format!("{what}\n{}", diff()))
}

/// An absent file stands for `unremarkable`.
fn compare(file: &Path, actual: &str, unremarkable: &str) -> Option<String> {
    if std::env::var_os("PODPLACE_TEST_UPDATE").is_some() {
        _ = fs::remove_file(file);
        if actual != unremarkable {
            fs::write(file, actual).unwrap();
        }
    }
    let expected = fs::read_to_string(file).unwrap_or_else(|_| unremarkable.to_owned());
    difference(&file.file_name().unwrap().to_string_lossy(), &expected, actual)
}

#[test]
fn each_case_gives_its_expected_files() {
    for_each_case(|case| {
        let input = input(case);
        let placed = run(case, &[], input.as_bytes(), None);
        let explained = run(case, &["explain"], input.as_bytes(), None);
        let (table, errors) = (text(&explained.stdout), text(&explained.stderr));
        let account = format!("{table}{errors}\nexit {}\n", placed.status.code().unwrap());
        let unchanged = if placed.status.success() { &input } else { "" };
        let complaints = [
            compare(&case.join("expected.txt"), &account, ""),
            compare(&case.join("expected.yaml"), text(&placed.stdout), unchanged),
            (!placed.status.success() && !placed.stdout.is_empty())
                .then(|| "wrote on failure".into()),
        ];
        complaints.into_iter().flatten().collect()
    });
}

#[test]
fn a_second_pass_changes_nothing() {
    for_each_case(|case| {
        let once = run(case, &[], input(case).as_bytes(), None).stdout;
        let twice = run(case, &[], &once, None).stdout;
        Vec::from_iter(difference("second pass", text(&once), text(&twice)))
    });
}

type Save = fn(&str) -> Vec<u8>;

#[test]
fn files_as_people_save_them_give_the_same_result() {
    let ways: [(&str, Save); 4] = [
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("a byte-order mark", |text| format!("\u{feff}{text}").into()),
        ("no final newline", |text| text.trim_end().into()),
        ("UTF-16", |text| {
            let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }),
    ];
    let gist = |output: Output| {
        let stdout = text(&output.stdout).replace("\r\n", "\n");
        format!("{}\n{}\n", stdout.trim_start_matches('\u{feff}').trim_end(), output.status)
    };
    for_each_case(|case| {
        let input = input(case);
        let clean = gist(run(case, &[], input.as_bytes(), None));
        let check = |&(way, save): &(&str, Save)| {
            difference(way, &clean, &gist(run(case, &[], &save(&input), Some(save))))
        };
        ways.iter().filter_map(check).collect()
    });
}

/// Whether `before` is `after` with some lines left out.
fn only_adds_lines(before: &str, after: &str) -> bool {
    let mut rest = after.lines();
    before.lines().all(|line| rest.any(|other| other == line))
}

/// The exit status of a run outside the case's folder, and what it printed.
fn run_anew(stdin: &[u8], args: &[&str]) -> (Option<i32>, String) {
    let mut podplace = assert_cmd::cargo::cargo_bin_cmd!("podplace");
    let output = podplace.env_clear().args(args).write_stdin(stdin).output().unwrap();
    (output.status.code(), text(&output.stdout).to_owned())
}

/// What a stream means, whatever its quotes and its layout.
fn meaning(stream: &str) -> String {
    let mut documents = String::new();
    for document in serde_yaml::Deserializer::from_str(stream) {
        let mut value = serde_yaml::Value::deserialize(document).unwrap();
        value.apply_merge().unwrap();
        let mut value = serde_json::to_value(value).unwrap();
        value.sort_all_objects();
        documents += &format!("{value:#}\n");
    }
    documents
}

/// Where placing only added lines, the very bytes must come back. A value that it replaced may come
/// back in other quotes, so there the meaning must.
#[test]
fn placed_manifests_undo_and_place_again_as_their_source_does() {
    let elsewhere = ["-i", "testdata/clusters/zoned.yaml", "--role=router", "--allow", REFUSALS];
    for_each_case(|case| {
        let source = input(case);
        let placed = run(case, &["--record", "--allow", REFUSALS], source.as_bytes(), None);
        if placed.status.code() == Some(2) {
            // Bad input gives no output to undo.
            return Vec::new();
        }
        let is_lossless =
            only_adds_lines(&source, text(&placed.stdout)) && !source.contains("podplace/placed");
        let mut complaints = Vec::new();
        for args in [&["undo"][..], &elsewhere] {
            let (status, expected) = run_anew(source.as_bytes(), args);
            let (its_status, actual) = run_anew(&placed.stdout, args);
            let what = args.join(" ");
            complaints.extend((status != its_status).then(|| format!("{what}: {its_status:?}")));
            complaints.extend(match is_lossless {
                true => difference(&what, &expected, &actual),
                false => difference(&what, &meaning(&expected), &meaning(&actual)),
            });
        }
        complaints
    });
}

#[test]
fn each_case_opens_with_a_line_that_says_what_it_shows() {
    let testdata = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata");
    let mut silent = Vec::new();
    for name in ["manifests.yaml", "dump.yaml"] {
        for file in cases(&testdata, name).iter().map(|case| case.join(name)) {
            let text = fs::read_to_string(&file).unwrap();
            if !text.starts_with("# ") || text.starts_with("# Source:") {
                silent.push(file);
            }
        }
    }
    assert_eq!(silent, [] as [PathBuf; 0]);
}
