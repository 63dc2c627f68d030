//! Helm 4: its plugin, and the way to get an error through it.

use std::path::Path;

use super::files;
use crate::finding::{Finding, Id, Result};

/// Only `plugin.yaml` may pass it: Helm 3 would take the refusal below for success.
pub const FLAG: &str = "--as-helm4-plugin";

const PLUGIN: &str = include_str!("../../helm/plugin.yaml");

/// Helm 4 drops a plugin's stderr, but quotes a document that is a mere scalar in its own error.
/// The second document is not YAML, so that Helm fails even if it comes to accept scalars.
pub fn refusal(message: &str) -> String {
    let lines: String = message.trim().lines().map(|line| format!("  {line}\n")).collect();
    format!("|\n{lines}---\n{{ podplace refused this release\n")
}

/// Helm 4 takes empty output for a failure, even when the chart is empty.
pub fn never_empty(manifests: Vec<u8>) -> Vec<u8> {
    if manifests.trim_ascii().is_empty() { b"# no manifests\n".to_vec() } else { manifests }
}

/// Writes the plugin into `folder`, and says what to do with it.
pub fn write_plugin(folder: &Path) -> Result<String> {
    let name = folder.display().to_string();
    let binary =
        std::env::current_exe().map_err(|error| files::failed("found", "podplace", &error))?;
    // Helm expands variables in the command, and then splits it at spaces.
    let command = binary.to_str().filter(|path| !path.contains([' ', '$'])).ok_or_else(|| {
        let message = format!("Helm cannot run {}: its path has a space or a $", binary.display());
        Finding::new(Id::Usage, message).help("move podplace, and run this again")
    })?;
    let command = format!("command: {}", serde_json::Value::from(command));
    std::fs::create_dir_all(folder).map_err(|error| files::failed("created", &name, &error))?;
    files::write_atomically(
        &folder.join("plugin.yaml"),
        &PLUGIN.replace("command: podplace", &command),
    )?;
    let folder = shlex::try_quote(&name).unwrap_or_default();
    Ok(format!(
        "Wrote the plugin. Now run: helm plugin install {}\n",
        crate::report::printable(&folder)
    ))
}
