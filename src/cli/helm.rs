//! podplace as Helm's post-renderer: what it refuses, how its words get past Helm, and Helm 4's plugin.

use std::io::{self, Write};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs};

use super::args::{Args, HELM_FLAG};
use super::{files, live};
use crate::finding::{Finding, Id, Result, Severity};
use crate::manifest::Output;
use crate::plan::Placement;
use crate::report::{Screen, printable, summary};

const PLUGIN: &str = include_str!("../../helm/plugin.yaml");
const LINK: &str = "podplace.link";

/// Helm takes whatever is printed for the release, so that must be its own manifests.
pub fn check_args(args: &Args) -> Result<()> {
    if !args.filename.is_empty() {
        let message = "a post-renderer takes no --filename, which would replace the release";
        return Err(Finding::new(Id::Usage, message).help("a policy goes with --policy").into());
    }
    if args.command.is_some() {
        return Err(Finding::new(Id::Usage, "a post-renderer takes no subcommand").into());
    }
    Ok(())
}

/// For `--help` and `--version`, which would be taken for the release too.
pub fn no_help() -> Finding {
    Finding::new(Id::Usage, "a post-renderer takes no --help or --version")
}

/// Helm drops the stderr of a post-renderer that succeeds.
pub fn tell_terminal(args: &Args, placements: &[Placement<'_>], findings: &[Finding]) {
    let Some(mut terminal) = live::terminal(args) else { return };
    let is_shown = |it: &&Finding| it.severity > Severity::Note || it.id == Id::ClusterNotRead;
    let warnings = Screen::default().findings(findings.iter().filter(is_shown));
    // A terminal that has gone is no reason to stop an install.
    _ = terminal.write_all((warnings + &summary::line(placements)).as_bytes());
}

/// Helm 4 drops a plugin's stderr, but quotes a document that is a mere scalar in its own error.
/// The second document is not YAML, so that Helm fails even if it comes to accept scalars.
pub fn refusal(message: &str) -> String {
    // A blank at the end of a line would make Helm quote the whole message on one line.
    let indented = |line: &str| format!("  {}\n", line.trim_end());
    let lines: String = message.trim().lines().map(indented).collect();
    format!("|\n{lines}---\n{{ podplace refused this release\n")
}

/// Helm 4 takes empty output for a failure, even when the chart is empty.
pub fn never_empty(manifests: Output) -> Output {
    if manifests.is_blank() { "# no manifests\n".into() } else { manifests }
}

/// Writes the plugin into `folder`, and says what to do with it.
pub fn write_plugin(folder: &Path) -> Result<String> {
    let name = folder.display().to_string();
    let path = folder.join("plugin.yaml");
    if fs::read_to_string(&path).is_ok_and(|existing| !existing.contains(HELM_FLAG)) {
        let error = Finding::new(Id::Usage, format!("{name} holds another plugin"));
        return Err(error.help("give a folder for podplace alone").into());
    }
    let binary = env::current_exe().map_err(|error| files::failed("found", "podplace", &error))?;
    fs::create_dir_all(folder).map_err(|error| files::failed("created", &name, &error))?;
    // Helm splits the command at spaces, and then expands the variables in it. It has no escape.
    let command = match binary.to_str().filter(|path| !path.contains([' ', '$'])) {
        Some(path) => path.to_owned(),
        None => {
            link(&binary, &folder.join(LINK))
                .map_err(|error| files::failed("written", &name, &error))?;
            format!("$HELM_PLUGIN_DIR/{LINK}")
        }
    };
    let command = format!("command: {}", serde_json::Value::from(command));
    let plugin = PLUGIN.replace("command: podplace", &command);
    files::write_atomically(&path, &plugin)?;
    let folder = shlex::try_quote(&name).unwrap_or_default();
    Ok(format!("Wrote the plugin. Now run: helm plugin install {}\n", printable(&folder)))
}

fn link(binary: &Path, link: &Path) -> io::Result<()> {
    if link.is_symlink() {
        fs::remove_file(link)?;
    }
    symlink(binary, link)
}
