//! Placement in forms that other programs carry out.

pub mod admission;
pub mod patches;

use std::path::Path;

use serde_json::Value;

use crate::finding::{Finding, Result};
use crate::policy::config_map;

/// What an `export` command made.
pub struct Export {
    /// The file. It holds no path, date or version, so that `--check` passes anywhere.
    pub text: String,
    pub findings: Vec<Finding>,
    /// What to do before the file has any effect. For stderr.
    pub advice: String,
}

/// `export policy`.
pub fn policy(files: &[(&Path, &str)]) -> Result<String> {
    let comment =
        "Written by `podplace export policy`. Each run that reads the cluster goes by it.";
    Ok(stream(comment, &[config_map::write(files)?]))
}

/// A YAML stream of `objects`, below a comment.
fn stream(comment: &str, objects: &[Value]) -> String {
    let comment = comment.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n");
    let documents = objects.iter().map(|object| {
        format!("---\n{}", serde_yaml::to_string(object).expect("JSON can be written as YAML"))
    });
    comment.chain(documents).collect()
}
