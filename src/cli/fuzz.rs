//! The promises of a whole run, for any input.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use json_patch::Patch;
use serde_json::Value;

use super::args::Args;
use super::run;
use crate::finding::{Finding, Id};
use crate::manifest::fuzz::{comments, objects};
use crate::yaml;

const NODES: &str = "[pool]
w[1:2]
i[1:3] node_labels=\"{'region': 'infra'}\"
";

/// Between them they append, replace, insert and remove.
const OPTIONS: [&str; 2] = ["--role=router", "--infra-selector=region=infra"];

/// The output reads as the input with the reported patches, has the same comments, and is left
/// alone by a second pass. No input is an internal error.
pub fn splicer(data: &[u8]) {
    yaml::fuzz::assert_readers_agree(&String::from_utf8_lossy(data));
    let option = OPTIONS[data.len() % OPTIONS.len()];
    let Some((output, patches)) = place(data, option) else { return };
    // A record is taken out even of an object that no longer has a workload to report it on.
    if String::from_utf8_lossy(data).contains("podplace/placed") {
        return;
    }
    if patches.is_empty() {
        return assert!(output == data || str::from_utf8(data).is_err());
    }
    let shown = String::from_utf8_lossy(&output);

    // A document that was skipped may be invalid.
    if let Some(before) = objects(data) {
        let after = objects(&output).unwrap_or_else(|| panic!("invalid output:\n{shown}"));
        assert_eq!(before.len(), after.len(), "{shown}");
        let mut patches = patches.iter();
        for ((.., mut value), (.., placed)) in before.into_iter().zip(after) {
            // A Template has a patch for each of its workloads.
            while value != placed {
                let patch = patches.next().unwrap_or_else(|| panic!("unreported edit:\n{shown}"));
                json_patch::patch(&mut value, patch).expect("the patch applies");
            }
        }
        assert_eq!(patches.next(), None, "{shown}");
        assert_eq!(comments(data), comments(&output), "{shown}");
    }
    let again = place(&output, option).map(|(again, _)| again);
    assert_eq!(again.as_deref().map(String::from_utf8_lossy), Some(shown), "the second pass");
}

/// `undo` gives back the objects that were placed with a record, and placing those anew equals
/// placing their source. No record, however damaged, is an internal error.
pub fn record(data: &[u8]) {
    let Some(source) = output("undo", data) else { return };
    let [first, second] = [0, 1].map(|at| OPTIONS[(data.len() + at) % OPTIONS.len()]);
    let Some(placed) = output(&format!("--record {first} -i nodes"), data) else { return };
    // These get no record, or keep one that is not theirs.
    let text = String::from_utf8_lossy(&source);
    if text.contains("${") || text.contains("podplace/placed") || objects(data).is_none() {
        return;
    }
    // Kubernetes refuses an object without `metadata`, and `undo` leaves it an empty one.
    if objects(&source).into_iter().flatten().any(|(.., value)| !value["metadata"].is_object()) {
        return;
    }
    let values = |text: Option<Vec<u8>>| {
        Some(Vec::from_iter(objects(&text?).expect("valid output").into_iter().map(|it| it.2)))
    };
    let shown = String::from_utf8_lossy(&placed);
    assert_eq!(values(output("undo", &placed)), values(Some(source.clone())), "{shown}");
    let anew = |input| values(output(&format!("--record {second} -i nodes"), input));
    assert_eq!(anew(&placed), anew(&source), "{shown}");
}

/// No dump is an internal error to a command that reads one. A snapshot holds no variable and no
/// argument, and is a valid dump itself.
pub fn snapshot(data: &[u8]) {
    for command in ["audit", "drill", "drill --rolling all", "plan", "size", "explain -i input"] {
        output(command, data);
    }
    let Some(trimmed) = output("snapshot", data) else { return };
    let shown = String::from_utf8_lossy(&trimmed);
    let list: Value = serde_json::from_slice(&trimmed).expect("a snapshot is JSON");
    for item in list["items"].as_array().expect("a snapshot is a List") {
        let lists = ["/spec/containers", "/spec/template/spec/containers"];
        let containers = lists.iter().filter_map(|at| item.pointer(at)?.as_array()).flatten();
        let secrets = containers.flat_map(|it| ["env", "args", "command"].map(|key| it.get(key)));
        assert_eq!(secrets.flatten().next(), None, "{shown}");
    }
    assert!(output("snapshot", &trimmed).is_some(), "{shown}");
    output("audit", &trimmed);
}

/// The output and the patches that change something, unless the input is refused.
fn place(input: &[u8], option: &str) -> Option<(Vec<u8>, Vec<Patch>)> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let stdout = output_in(folder.path(), &format!("{option} -i nodes --report report"), input)?;
    let report = fs::read(folder.path().join("report")).expect("a report");
    let report: Value = serde_json::from_slice(&report).expect("a JSON report");
    let patches = report["workloads"].as_array().into_iter().flatten();
    let patches = patches.map(|w| serde_json::from_value::<Patch>(w["patch"].clone()));
    let patches = patches.map(|patch| patch.expect("a JSON Patch")).filter(|p| !p.is_empty());
    Some((stdout, patches.collect()))
}

fn output(command: &str, input: &[u8]) -> Option<Vec<u8>> {
    output_in(tempfile::tempdir().expect("a temporary folder").path(), command, input)
}

/// What a command prints, if it succeeds. It may name the files `input`, `nodes` and `report`.
fn output_in(folder: &Path, command: &str, input: &[u8]) -> Option<Vec<u8>> {
    fs::write(folder.join("input"), input).expect("a temporary file");
    fs::write(folder.join("nodes"), NODES).expect("a temporary file");
    let line = format!("podplace {command} -f input");
    let word = |word| match word {
        "input" | "nodes" | "report" => folder.join(word).into(),
        _ => OsString::from(word),
    };
    let outcome =
        run(&Args::parse(&Vec::from_iter(line.split(' ').map(word)), None).expect("valid"));
    let is_inputs_fault = |error: &Finding| !matches!(error.id, Id::Internal | Id::Io);
    let outcome = outcome.inspect_err(|error| assert!(is_inputs_fault(error), "{error:?}")).ok()?;
    let (stdout, is_placing) = (outcome.stdout.to_vec(), command.starts_with('-'));
    assert!(outcome.status == 0 || !is_placing || stdout.is_empty());
    (outcome.status == 0).then_some(stdout)
}
