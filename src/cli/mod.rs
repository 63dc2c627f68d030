//! Runs a command, and turns its outcome into output and an exit status.
//! Nothing is written until all of the work is done, so that a failure leaves stdout empty.

mod ansible;
mod args;
mod configure;
mod export;
mod export_args;
mod files;
mod format;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod helm;
mod help;
mod init;
mod live;
mod live_args;
mod outcome;
mod overwrite;
mod place;
mod progress;
mod snapshot;
mod survey;
mod survey_args;
mod survey_input;
mod undo;

use std::ffi::OsString;
use std::io::{self, Write};
use std::panic;
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::CommandFactory;
use clap::error::ContextKind;

use crate::finding::{Finding, Id, Result};
use crate::live::Helm;
use crate::plan::Context;
use crate::policy::Policy;
use crate::release::Release;
use crate::report::{self, Screen, json};
use crate::settings::Settings;
use args::{Args, Command};
use format::Output;
use outcome::{FATAL, Outcome, REFUSED, fails, screen, warnings};

pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    // Looked for by hand, since a bad command line must get through Helm too.
    let in_helm4 = words.iter().any(|word| word == args::HELM_FLAG);
    let parent = Helm::of_parent(in_helm4);
    let is_post_renderer = in_helm4 || parent.is_some();
    let args = Args::parse(&words, parent);
    let mut outcome = match &args {
        Ok(args) => guarded(|| run(args)).unwrap_or_else(|error| fail(args, *error)),
        Err(error) if error.use_stderr() => {
            Outcome { stderr: plain(error), status: FATAL, ..Outcome::default() }
        }
        Err(_help) if is_post_renderer => fail_without_args(&helm::no_help()),
        Err(_help) => Outcome::default(),
    };
    if in_helm4 {
        outcome = match outcome.status {
            0 => Outcome { stdout: helm::never_empty(outcome.stdout), ..outcome },
            _ => Outcome::text(helm::refusal(&outcome.stderr)),
        };
    }

    let written = files::print(|stdout| match &args {
        Err(help) if !is_post_renderer && !help.use_stderr() => help.print(),
        _ => outcome.stdout.write_to(stdout),
    });
    if let Err(error) = written.map_err(|error| *error) {
        outcome = match &args {
            Ok(args) => fail(args, error),
            Err(_) => fail_without_args(&error),
        };
    }
    // With stderr gone there is nobody left to tell.
    _ = io::stderr().write_all(outcome.stderr.as_bytes());
    outcome.status.into()
}

fn run(args: &Args) -> Result<Outcome> {
    if args.is_post_renderer() {
        helm::check_args(args)?;
    }
    overwrite::refuse(args)?;
    let Some(command) = &args.command else { return place::run(args, place::Mode::Place) };
    Ok(match command {
        Command::Explain { diff: true, .. } => place::run(args, place::Mode::Diff)?,
        Command::Explain { format, .. } => place::run(args, place::Mode::Explain(format.output))?,
        Command::Check(format) => place::run(args, place::Mode::Check(format.output))?,
        Command::Undo => undo::run(args)?,
        Command::Snapshot { nodes } => snapshot::run(args, *nodes)?,
        Command::Audit(format) => survey::audit(args, format.output)?,
        Command::Drill(options) => survey::drill(args, options)?,
        Command::Plan(format) => survey::plan(args, format.output)?,
        Command::Size(options) => survey::size(args, options)?,
        Command::Nodes(format) => nodes(args, format.output)?,
        Command::Export(options) => export::run(args, options)?,
        Command::Init => init::run(args)?,
        Command::Defaults => defaults(args)?,
        Command::Schema => Outcome::text(json::render(&Policy::schema())),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                *shell,
                &mut help::as_shown(Args::command()),
                "podplace",
                &mut script,
            );
            Outcome::text(script)
        }
        Command::HelmPlugin { dir } => Outcome::text(helm::write_plugin(dir)?),
        Command::Version => Outcome::text(Args::command().render_version()),
        Command::InventoryVariables => Outcome::text(ansible::needs(args)?),
        Command::PlaceFiles => place::run(args, place::Mode::PlaceFiles)?,
        Command::DiffFiles { name, before, after } => {
            Outcome::text(ansible::diff(name, before, after)?)
        }
    })
}

fn defaults(args: &Args) -> Result<Outcome> {
    let policy = configure::policy(args)?.unwrap_or_default();
    policy.check_roles()?;
    let settings = Settings::new(args.overrides()?, policy, None)?;
    Ok(Outcome::unless_refused(args, &settings.findings(Vec::new()), Policy::DEFAULTS))
}

fn nodes(args: &Args, output: Output) -> Result<Outcome> {
    let policy = configure::policy(args)?.unwrap_or_default();
    let seen = live::for_showing(args, !configure::inventory_paths(args, &policy)?.is_empty())?;
    let settings = configure::settings(args, policy, seen)?;
    let release = Release::default();
    let cx = Context::new(&settings, &release);
    let Some((inventory, cluster)) = settings.inventory.as_ref().zip(cx.cluster.as_ref()) else {
        let error = Finding::new(Id::Usage, "there are no nodes to show");
        return Err(error.help("give --live, or an inventory with -i").into());
    };
    let findings = settings.findings(Vec::new());
    let text = match output {
        Output::Json => report::nodes::json(inventory, cluster, &cx.roles),
        _ => report::nodes::text(screen(args, &io::stdout()), &cx, inventory, cluster),
    };
    let status = if fails(&findings, args.strict) { REFUSED } else { 0 };
    Ok(Outcome { stdout: text.into(), stderr: warnings(args, &findings), status })
}

/// Turns a panic into an error. Its message is dropped, since it may quote a Secret.
fn guarded(work: impl FnOnce() -> Result<Outcome>) -> Result<Outcome> {
    static PLACE: OnceLock<String> = OnceLock::new();
    panic::set_hook(Box::new(|info| {
        _ = PLACE.set(info.location().map(ToString::to_string).unwrap_or_default());
    }));
    panic::catch_unwind(panic::AssertUnwindSafe(work)).unwrap_or_else(|_| {
        let place = PLACE.get().map_or("", String::as_str);
        let error = Finding::new(Id::Internal, format!("podplace has a bug at {place}"));
        Err(error.help("nothing was written; please report it").into())
    })
}

/// A run that could not be carried out still replaces the last run's report.
fn fail(args: &Args, error: Finding) -> Outcome {
    let report = args.report.as_ref().filter(|path| overwrite::may_report_failure(path, &error));
    let mut findings = vec![error];
    if let Some(path) = report {
        let report = json::render(&json::Report::new(Vec::new(), &findings));
        findings.extend(files::write_atomically(path, &report).err().map(|error| *error));
    }
    Outcome { stderr: warnings(args, &findings), status: FATAL, ..Outcome::default() }
}

fn fail_without_args(error: &Finding) -> Outcome {
    Outcome { stderr: Screen::default().findings([error]), status: FATAL, ..Outcome::default() }
}

/// Clap's message, which quotes what the user typed.
fn plain(error: &clap::Error) -> String {
    let mut text = error.render().to_string();
    let word = error.get(ContextKind::InvalidSubcommand).or(error.get(ContextKind::InvalidArg));
    if word.is_some_and(|word| Path::new(&word.to_string()).exists()) {
        text = text.replacen('\n', "\n  help: give a file with -f\n", 1);
    }
    text.lines().map(|line| report::printable(line) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_without_its_message() {
        let hook = panic::take_hook();
        let outcome = guarded(|| panic!("hunter2"));
        panic::set_hook(hook);
        let error = outcome.map(drop).unwrap_err();
        assert_eq!(error.id, Id::Internal);
        assert!(!format!("{error:?}").contains("hunter2"), "{error:?}");
    }
}
