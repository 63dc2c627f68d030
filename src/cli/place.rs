//! The main job, and the commands that show it instead of doing it: `explain` and `check`.

use std::{io, mem};

use super::args::Output;
use super::files::{self, Input};
use super::{Args, Outcome, REFUSED, configure, fails, screen, warnings};
use crate::checks::Purpose;
use crate::engine::{self, Manifests, Run, rewrite};
use crate::finding::{Finding, Id, Result};
use crate::manifest::Rewritten;
use crate::plan::Context;
use crate::report::{Screen, diff, explain, json};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Place,
    /// As `Place`, with the text of each file as an item of a JSON list.
    PlaceFiles,
    Explain(Output),
    Diff,
    Check(Output),
}

pub fn run(args: &Args, mode: Mode) -> Result<Outcome> {
    let policy = configure::policy(args)?;
    let is_told =
        policy.is_some() || !args.inventories().is_empty() || args.overrides()?.role.is_some();
    if !is_told && files::would_prompt(&args.filename) {
        return Err(nothing_to_go_by());
    }
    let mut inputs = files::read_all(&args.filename)?;
    let sources = inputs.iter().map(Input::source).collect::<Result<Vec<_>>>()?;
    let (mut manifests, policy) = Manifests::read(&sources, policy, args.namespace()?.as_deref())
        .map_err(|error| files::name_wrong_file(error, &inputs))?;
    if !is_told && policy.is_none() {
        return Err(nothing_to_go_by());
    }

    manifests.release.findings.extend(files::unread_folders(&args.filename));
    let settings = configure::settings(args, policy.unwrap_or_default())?;
    manifests.complete(&settings);
    let Manifests { stream, release } = manifests;
    let cx = Context::new(&settings, &release);
    let is_check = matches!(mode, Mode::Check(_));
    let run = Run::new(&cx)?;
    let engine::Outcome { placements, findings } =
        run.outcome(if is_check { Purpose::Check } else { Purpose::Place });
    let refused = fails(&findings, args.strict || is_check);

    let prints_report = matches!(mode, Mode::Explain(Output::Json) | Mode::Check(Output::Json));
    let needs_report = prints_report || args.report.is_some();
    let (placed, patches) = rewrite(&stream, &placements, needs_report)?;
    let report =
        needs_report.then(|| json::report(&placements, &patches, cx.cluster.as_ref(), &findings));
    if let Some((path, report)) = args.report.as_ref().zip(report.as_ref()) {
        files::write_atomically(path, report)?;
    }

    let screen = screen(args, &io::stdout());
    let stdout = match mode {
        _ if prints_report => Rewritten::Text(report.unwrap_or_default()),
        Mode::Explain(output) => {
            let screen = if output == Output::Markdown { Screen::MARKDOWN } else { screen };
            Rewritten::Text(explain::text(screen, &cx, &placements, &findings))
        }
        _ if refused => Rewritten::Text(String::new()),
        Mode::Place => placed,
        Mode::PlaceFiles => Rewritten::Text(json::render(&placed.each(&sources))),
        Mode::Check(_) => {
            Rewritten::Text(format!("Workloads checked: {}. All are placed.\n", placements.len()))
        }
        Mode::Diff => {
            let name = if let [only] = inputs.as_slice() { &only.name } else { "manifests" };
            let [before, after] = [rewrite(&stream, &[], false)?.0, placed]
                .map(|stream| stream.over(inputs[0].bytes.clone()).to_vec());
            Rewritten::Text(diff::unified(screen, name, &before, &after)?)
        }
    };
    let mut stderr = match mode {
        Mode::Explain(Output::Text | Output::Markdown) => String::new(),
        _ => warnings(args, &findings),
    };
    if matches!(mode, Mode::Place | Mode::PlaceFiles) && refused && !fails(&findings, false) {
        stderr +=
            "error: nothing was written: --strict fails on warnings, unless --allow names them\n";
    }
    abandon(placements);
    abandon(run);
    abandon(cx);
    abandon((stream, release));
    let stdout = stdout.over(mem::take(&mut inputs[0].bytes));
    Ok(Outcome { stdout, stderr, status: if refused { REFUSED } else { 0 } })
}

/// The process is about to end, and freeing everything piece by piece would take a tenth of its
/// time. A fuzzer runs on.
fn abandon<T>(value: T) {
    if !cfg!(fuzzing) {
        mem::forget(value);
    }
}

pub fn nothing_to_go_by() -> Box<Finding> {
    Finding::new(Id::Usage, "podplace needs an inventory, a policy or a role to go by")
        .help("give -i hosts.ini, -p policy.yaml or --role infra, or set PODPLACE_INVENTORY")
        .into()
}
