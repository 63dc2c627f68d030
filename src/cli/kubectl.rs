//! Lists resources with the user's kubectl. It is all that podplace ever asks of a cluster.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::finding::{Finding, Id, Result, plural};

/// How many of kubectl's last lines an error repeats.
const LINES_SHOWN: usize = 5;

#[derive(Debug, clap::Args)]
pub struct Kubectl {
    /// Passed to kubectl
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// Passed to kubectl
    #[arg(long, value_name = "NAME")]
    context: Option<String>,
}

#[derive(Default)]
pub struct Listing {
    pub json: Vec<u8>,
    /// The resources that were left out, each with kubectl's words.
    pub refused: Vec<(String, String)>,
}

impl Kubectl {
    pub fn names_cluster(&self) -> bool {
        self.kubeconfig.is_some() || self.context.is_some()
    }

    /// What the user may not list, or the cluster lacks, is left out. Other trouble is an error.
    pub fn list(&self, mut resources: Vec<&str>) -> Result<Listing> {
        let mut refused = Vec::new();
        while !resources.is_empty() {
            let output = self.get(&resources)?;
            if output.status.success() {
                return Ok(Listing { json: output.stdout, refused });
            }
            let stderr = String::from_utf8_lossy(&output.stderr);
            let errors = stderr
                .lines()
                .filter(|line| line.starts_with("Error") || line.starts_with("error"));
            let named = errors
                .map(|line| Some((subject(line, &resources)?, line)))
                .collect::<Option<Vec<_>>>();
            let Some(named) = named.filter(|named| !named.is_empty()) else {
                let status = output.status.to_string();
                return Err(failure(if stderr.trim().is_empty() { &status } else { &stderr }));
            };
            refused.extend(
                named.iter().map(|&(resource, line)| (resource.to_owned(), line.to_owned())),
            );
            // kubectl goes on past a resource that is forbidden, but not past one that it does not know.
            if !output.stdout.is_empty() {
                return Ok(Listing { json: output.stdout, refused });
            }
            resources.retain(|resource| named.iter().all(|(other, _)| other != resource));
        }
        Ok(Listing { json: Vec::new(), refused })
    }

    fn get(&self, resources: &[&str]) -> Result<Output> {
        let mut command = Command::new("kubectl");
        let options = [
            ("--kubeconfig=", self.kubeconfig.as_ref().map(OsString::from)),
            ("--context=", self.context.as_ref().map(OsString::from)),
        ];
        for (flag, value) in options {
            // As one word, so that a value which begins with a dash stays a value.
            command.args(value.map(|value| OsString::from_iter([flag.into(), value])));
        }
        // A login plugin may have to ask the user for something.
        command
            .args(["get", &resources.join(","), "--all-namespaces", "--output=json"])
            .stdin(Stdio::inherit());
        with_progress(&plural(resources.len(), "resource"), || command.output()).map_err(|error| {
            let error = Finding::new(Id::Io, format!("cannot run kubectl: {error}"));
            error.help("put kubectl on PATH, or trim a dump that was made elsewhere with -f").into()
        })
    }
}

/// The resource that one of kubectl's errors is about, if it says that just this cannot be listed.
fn subject<'r>(line: &str, resources: &[&'r str]) -> Option<&'r str> {
    let forbidden =
        line.split_once("(Forbidden): ").and_then(|(_, rest)| rest.split_once(" is forbidden"));
    let unknown = line
        .split_once("doesn't have a resource type \"")
        .and_then(|(_, rest)| rest.split_once('"'));
    let (named, _) = forbidden.or(unknown)?;
    let (name, group) = named.split_once('.').unwrap_or((named, ""));
    let parts = |resource: &'r str| resource.split_once('.').unwrap_or((resource, ""));
    // An owner is asked for by its kind, and refused under its plural.
    let by_name = resources.iter().find(|it| parts(it).0.eq_ignore_ascii_case(name));
    by_name
        .or_else(|| resources.iter().find(|it| !group.is_empty() && parts(it).1 == group))
        .copied()
}

pub fn failure(stderr: &str) -> Box<Finding> {
    let lines: Vec<_> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = lines[lines.len().saturating_sub(LINES_SHOWN)..].iter().map(|&line| line.to_owned());
    Finding::new(Id::Io, "kubectl could not read the cluster").details(last).into()
}

/// On a terminal, counts the seconds while `work` runs.
fn with_progress<T>(what: &str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            for seconds in 0.. {
                eprint!("\rListing {what} with kubectl... {seconds} s");
                if ended.recv_timeout(Duration::from_secs(1)) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
            eprintln!();
        });
        let result = work();
        drop(running);
        result
    })
}
