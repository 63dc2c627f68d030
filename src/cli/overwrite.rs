//! Keeps a run from writing to what it reads.

use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::args::{Args, Command};
use super::files;
use crate::finding::{Finding, Id, Location, Result};
use crate::sniff::{self, Content};
use crate::{inventory, text};

/// Refuses a run whose report or stdout is an input that its command line names.
pub fn refuse(args: &Args) -> Result<()> {
    let (mut policies, mut inventories) = (args.policies(), args.inventories());
    // These two write the file that a variable names for the other commands, and do not read it.
    match args.command {
        Some(Command::Init) => policies.clear(),
        Some(Command::Snapshot { .. }) => inventories.clear(),
        _ => {}
    }
    let stdin = [PathBuf::from("-")];
    let manifests = if args.filename.is_empty() { &stdin } else { &args.filename[..] };
    let export = match &args.command {
        Some(Command::Export(options)) => options.check.as_slice(),
        _ => &[],
    };
    Inputs { manifests, policies: &policies, inventories: &inventories, export }.refuse(args)
}

/// The same for the inventories that a policy names.
pub fn refuse_for_inventories(args: &Args, inventories: &[PathBuf]) -> Result<()> {
    Inputs { inventories, ..Inputs::default() }.refuse(args)
}

#[derive(Default)]
struct Inputs<'a> {
    /// With `-` for stdin.
    manifests: &'a [PathBuf],
    policies: &'a [PathBuf],
    inventories: &'a [PathBuf],
    export: &'a [PathBuf],
}

impl Inputs<'_> {
    fn refuse(&self, args: &Args) -> Result<()> {
        args.report.iter().try_for_each(|report| self.refuse_report(report))?;
        self.refuse_stdout()
    }

    /// Refuses a report that would replace an input, or that the next run would read as one.
    fn refuse_report(&self, report: &Path) -> Result<()> {
        let found = resolve(report).and_then(|report| self.finder_of(&report));
        let Some(input) = found.or_else(|| self.naming(&regular_file(report)?)) else {
            return Ok(());
        };
        let error = Finding::new(Id::Usage, format!("the report would be written to {input}"));
        Err(error.at(location(report)).help("give --report another path").into())
    }

    /// Refuses `podplace -f app.yaml > app.yaml`, which would otherwise succeed on an emptied file.
    fn refuse_stdout(&self) -> Result<()> {
        let stdout = Handle::stdout().ok().filter(is_regular);
        let Some(input) = stdout.and_then(|stdout| self.naming(&stdout)) else { return Ok(()) };
        let error = Finding::new(Id::Usage, format!("stdout is {input}"));
        let advice = "write to another file; if you used `>`, the shell has emptied this one";
        Err(error.help(advice).into())
    }

    /// The input that is this very file, under whatever name.
    fn naming(&self, file: &Handle) -> Option<&'static str> {
        let is_file = |path: &PathBuf| match path.to_str() {
            Some("-") => Handle::stdin().is_ok_and(|stdin| stdin == *file),
            _ => regular_file(path).is_some_and(|input| input == *file),
        };
        let manifests = files::expand(self.manifests).unwrap_or_else(|_| self.manifests.to_vec());
        [
            (&manifests[..], "the manifests that this run reads"),
            (self.policies, "the policy"),
            (self.inventories, "the inventory"),
            (self.export, "the file of --check"),
        ]
        .into_iter()
        .find_map(|(paths, name)| paths.iter().any(is_file).then_some(name))
    }

    /// The input in whose folder `file` is found, or would be once it exists.
    fn finder_of(&self, file: &Path) -> Option<&'static str> {
        let canonical = |paths: &[PathBuf]| Vec::from_iter(paths.iter().flat_map(fs::canonicalize));
        let holds_it = |folder: &PathBuf| file.parent() == Some(folder);
        if files::is_named_as_manifest(file) && canonical(self.manifests).iter().any(holds_it) {
            return Some("a folder of manifests that this run reads");
        }
        let finds_it = |source: &PathBuf| inventory::would_find(source, file);
        canonical(self.inventories).iter().any(finds_it).then_some("a folder of the inventory")
    }
}

/// Whether a run that failed with `error` may still write its report. It may have failed before it
/// learnt of the inventory that its policy names, so it keeps any file that looks like one.
pub fn may_report_failure(report: &Path, error: &Finding) -> bool {
    let content = || {
        let file = regular_file(report).and_then(|_| files::read(report).ok())?;
        sniff::content(&text::decode(&file.name, &file.bytes).ok()?)
    };
    error.location != Some(location(report))
        && !matches!(content(), Some(Content::NodeList | Content::AnsibleInventory))
}

/// Only a regular file is opened, since opening a pipe could block.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn is_regular(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}

/// The canonical path of a file that need not exist yet.
fn resolve(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
}

fn location(path: &Path) -> Location {
    Location::file(path.display().to_string())
}
