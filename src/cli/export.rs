//! `podplace export`: prints a file for another program, or checks that a saved one is current.

use std::io;
use std::path::Path;

use super::args::Args;
use super::export_args::{AdmissionFormat, ExportOptions, What};
use super::outcome::{Outcome, REFUSED, fails, screen, warnings};
use super::place::{self, Mode};
use super::{configure, files, live};
use crate::export::{self, Export, admission};
use crate::finding::{Finding, Id, Location, Result};
use crate::plan::Context;
use crate::release::Release;
use crate::report::{diff, json};
use crate::text;

pub fn run(args: &Args, options: &ExportOptions) -> Result<Outcome> {
    let printed = match options.what {
        What::Patches { format } => place::run(args, Mode::Patches(format))?,
        What::Admission { format: AdmissionFormat::Kubernetes } => {
            of_policy(args, options, |cx| admission::mutation(cx, admission::Engine::ApiServer))?
        }
        What::Admission { format: AdmissionFormat::Kyverno } => {
            of_policy(args, options, |cx| admission::mutation(cx, admission::Engine::Kyverno))?
        }
        What::Guard { enforce } => of_policy(args, options, |cx| admission::guard(cx, enforce))?,
        What::Policy => match configure::with_policy_files(args, export::policy)? {
            Some(text) => Outcome::text(text),
            None => return Err(Finding::new(Id::Usage, "give the policy to export with -p").into()),
        },
    };
    match &options.check {
        Some(saved) if printed.status == 0 => compare(args, printed, saved),
        _ => Ok(printed),
    }
}

/// Makes an export that reads no manifests.
fn of_policy(
    args: &Args,
    options: &ExportOptions,
    make: impl Fn(&Context<'_>) -> Result<Export>,
) -> Result<Outcome> {
    let policy = configure::policy(args)?;
    let has_policy = policy.is_some();
    let seen = live::for_placing(args, false)?;
    let settings = configure::settings(args, policy.unwrap_or_default(), seen)?;
    if !has_policy && settings.inventory.is_none() && settings.role.is_none() {
        return Err(place::nothing_to_go_by(args));
    }
    let Export { text, findings, advice } = make(&Context::new(&settings, &Release::default()))?;
    let findings = settings.findings(findings);
    if let Some(path) = &args.report {
        let report = json::Report::new(Vec::new(), &findings);
        files::write_atomically(path, &json::render(&report))?;
    }
    let stderr = warnings(args, &findings);
    if fails(&findings, args.strict) {
        return Ok(Outcome { stderr, status: REFUSED, ..Outcome::default() });
    }
    let advice = if options.check.is_some() { "" } else { &advice };
    Ok(Outcome { stderr: stderr + advice, ..Outcome::text(text) })
}

/// Prints nothing if the file at `path` is what would be printed, and else how it differs.
fn compare(args: &Args, Outcome { stdout, stderr, .. }: Outcome, path: &Path) -> Result<Outcome> {
    let text = stdout.to_vec();
    let file = files::read(path)?;
    // Git or an editor may have changed the ends of its lines.
    let saved = text::decode(&file.name, &file.bytes)?.replace("\r\n", "\n");
    let saved = saved.trim_start_matches('\u{feff}');
    if saved.as_bytes().trim_ascii_end() == text.trim_ascii_end() {
        return Ok(Outcome { stderr, ..Outcome::default() });
    }
    let screen = screen(args, &io::stdout());
    let diff = diff::unified(screen, &file.name, saved.as_bytes(), &text)?;
    let stale = Finding::new(Id::ExportStale, "it is not what this export prints now");
    let stale = stale.at(Location::file(file.name.as_str())).help("export it again");
    Ok(Outcome {
        stderr: stderr + &warnings(args, &[stale]),
        status: REFUSED,
        ..Outcome::text(diff)
    })
}
