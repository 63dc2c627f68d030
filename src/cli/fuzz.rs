//! The promises of a whole run, for any input.

use std::fs;

use json_patch::Patch;
use serde_json::Value;

use super::{Args, run};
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

/// The output and the patches that change something, unless the input is refused.
fn place(input: &[u8], option: &str) -> Option<(Vec<u8>, Vec<Patch>)> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let [manifests, nodes, report] = ["input", "nodes", "report"].map(|n| folder.path().join(n));
    fs::write(&manifests, input).and(fs::write(&nodes, NODES)).expect("temporary files");
    let mut words = vec!["podplace".into(), option.into()];
    for (flag, path) in [("-f", &manifests), ("-i", &nodes), ("--report", &report)] {
        words.extend([flag.into(), path.into()]);
    }
    let outcome = run(&Args::parse(&words).expect("valid arguments"));
    let is_inputs_fault =
        |error: &Finding| !matches!(error.id, Id::Internal | Id::InvalidInventory | Id::Io);
    let outcome = outcome.inspect_err(|error| assert!(is_inputs_fault(error), "{error:?}")).ok()?;
    if outcome.status != 0 {
        assert!(outcome.stdout.to_vec().is_empty());
        return None;
    }
    let report = fs::read(report).expect("a report");
    let report: Value = serde_json::from_slice(&report).expect("a JSON report");
    let patches = report["workloads"].as_array().into_iter().flatten();
    let patches = patches.map(|w| serde_json::from_value::<Patch>(w["patch"].clone()));
    let patches = patches.map(|patch| patch.expect("a JSON Patch")).filter(|p| !p.is_empty());
    Some((outcome.stdout.to_vec(), patches.collect()))
}
