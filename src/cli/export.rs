//! `podplace export`: prints a file for another program, or checks that a saved one is current.

use std::io;
use std::path::{Path, PathBuf};

use super::{Args, Outcome, REFUSED, configure, fails, files, screen, warnings};
use crate::export::{Export, admission};
use crate::finding::{Finding, Id, Location, Result};
use crate::plan::Context;
use crate::report::{diff, json};
use crate::text;
use crate::workload::Release;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(subcommand)]
    what: What,

    /// Print nothing, but exit 1 with a diff unless this file is what would be printed
    #[arg(long, value_name = "FILE", global = true)]
    pub check: Option<PathBuf>,
}

#[derive(Debug, clap::Subcommand)]
enum What {
    /// An admission policy that places the pods which never pass through podplace
    Admission {
        /// A MutatingAdmissionPolicy, from Kubernetes 1.34, or Kyverno's MutatingPolicy
        #[arg(long, value_enum, default_value_t = AdmissionFormat::Kubernetes)]
        format: AdmissionFormat,
    },
    /// Admission policies that warn of pods which tolerate a dedicated role's taint without it
    Guard {
        /// Deny them
        #[arg(long)]
        enforce: bool,
    },
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum AdmissionFormat {
    Kubernetes,
    Kyverno,
}

pub fn run(args: &Args, options: &Options) -> Result<Outcome> {
    let export = match options.what {
        What::Admission { format: AdmissionFormat::Kubernetes } => {
            of_policy(args, |cx| admission::mutation(cx, admission::Engine::ApiServer))?
        }
        What::Admission { format: AdmissionFormat::Kyverno } => {
            of_policy(args, |cx| admission::mutation(cx, admission::Engine::Kyverno))?
        }
        What::Guard { enforce } => of_policy(args, |cx| admission::guard(cx, enforce))?,
    };
    deliver(args, export, options.check.as_deref())
}

/// Makes an export that reads no manifests.
fn of_policy(args: &Args, make: impl Fn(&Context<'_>) -> Result<Export>) -> Result<Export> {
    let policy = configure::policy(args)?;
    let has_policy = policy.is_some();
    let settings = configure::settings(args, policy.unwrap_or_default())?;
    if !has_policy && settings.inventory.is_none() && settings.role.is_none() {
        return Err(super::place::nothing_to_go_by());
    }
    let export = make(&Context::new(&settings, &Release::default()))?;
    Ok(Export { findings: settings.findings(export.findings), ..export })
}

fn deliver(args: &Args, export: Export, saved: Option<&Path>) -> Result<Outcome> {
    let Export { text, findings, advice } = export;
    if let Some(path) = &args.report {
        let report = json::Report::new(Vec::new(), &findings);
        files::write_atomically(path, &json::render(&report))?;
    }
    let stderr = warnings(args, &findings);
    if fails(&findings, args.strict) {
        return Ok(Outcome { stderr, status: REFUSED, ..Outcome::default() });
    }
    let Some(path) = saved else {
        return Ok(Outcome { stderr: stderr + &advice, ..Outcome::text(text) });
    };

    let file = files::read(path)?;
    // Git or an editor may have changed the ends of its lines.
    let saved = text::decode(&file.name, &file.bytes)?.replace("\r\n", "\n");
    let saved = saved.trim_start_matches('\u{feff}');
    if saved.trim_end() == text.trim_end() {
        return Ok(Outcome { stderr, ..Outcome::default() });
    }
    let screen = screen(args, &io::stdout());
    let diff = diff::unified(screen, &file.name, saved.as_bytes(), text.as_bytes())?;
    let stale = Finding::new(Id::ExportStale, "it is not what this export prints now");
    let stale = stale.at(Location::file(file.name.as_str())).help("export it again");
    Ok(Outcome {
        stderr: stderr + &warnings(args, &[stale]),
        status: REFUSED,
        ..Outcome::text(diff)
    })
}
