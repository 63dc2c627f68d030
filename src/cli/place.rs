//! The main job, and the commands that show it instead of doing it: `explain`, `check` and
//! `export patches`.

use std::{io, mem};

use super::args::Args;
use super::files::{self, Input};
use super::format::Output;
use super::outcome::{Outcome, REFUSED, STRICT, fails, screen, warnings};
use super::{configure, helm, live};
use crate::checks::Purpose;
use crate::engine::{self, ParsedManifests, Run};
use crate::export::patches;
use crate::finding::{Finding, Id, Result};
use crate::kinds::Kinds;
use crate::manifest;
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
    Patches(patches::Format),
}

pub fn run(args: &Args, mode: Mode) -> Result<Outcome> {
    let policy = configure::policy(args)?;
    let is_told =
        policy.is_some() || !args.inventories().is_empty() || args.overrides()?.role.is_some();
    if !is_told && !live::is_on(args) && files::would_prompt(&args.filename) {
        return Err(nothing_to_go_by(args));
    }
    let (inputs, namespace) = (files::read_all(&args.filename)?, args.namespace()?);
    let sources = inputs.iter().map(Input::source).collect::<Result<Vec<_>>>()?;
    let (parsed, policy) = ParsedManifests::read(&sources, policy, namespace.as_deref())
        .map_err(|error| files::name_wrong_file(error, &inputs))?;
    let is_told = is_told || policy.is_some();
    if !is_told && !live::is_on(args) {
        return Err(nothing_to_go_by(args));
    }

    let is_check = matches!(mode, Mode::Check(_));
    // A renderer that has failed leaves just such a stream, and must not pass for a placed one.
    if is_check && !parsed.stream.has_objects() {
        let error = Finding::new(Id::InvalidManifest, "the input has no objects to check");
        return Err(error.help("see whether the command that renders them has failed").into());
    }

    let seen = live::for_placing(args, is_told)?;
    let settings = configure::settings(args, policy.unwrap_or_default(), seen)?;
    let mut manifests = parsed.complete(&settings)?;
    manifests.release.findings.extend(files::unread_folders(&args.filename));
    let cx = Context::new(&settings, &manifests.release);
    let purpose = if is_check { Purpose::Check } else { Purpose::Place };
    let prints_report = matches!(mode, Mode::Explain(Output::Json) | Mode::Check(Output::Json));
    let needs_report = prints_report || args.report.is_some();
    let run = Run::new(&cx)?;
    let engine::Outcome { placements, mut findings, placed, patches } =
        run.outcome(&manifests, purpose, needs_report)?;
    let mut exported = String::new();
    if let Mode::Patches(format) = mode {
        let rewriter = manifests.rewriter(&placements, &settings);
        let export = patches::export(&sources, &rewriter, &Kinds::new(&settings.policy), format)?;
        findings.extend(export.findings.into_iter().map(|finding| settings.as_wanted(finding)));
        exported = export.text;
    }
    let refused = fails(&findings, args.strict || is_check);

    if needs_report {
        let report = json::Report::of_run(&placements, &patches, cx.cluster.as_ref(), &findings);
        if let Some(path) = &args.report {
            files::fill_atomically(path, |out| report.write_to(out))?;
        }
        // It may be too large to hold, and nothing that can fail is left to do.
        if prints_report {
            files::print(|out| report.write_to(out))?;
        }
    }

    let screen = screen(args, &io::stdout());
    let stdout = match mode {
        _ if prints_report => manifest::Output::default(),
        Mode::Explain(output) => {
            let screen = if output == Output::Markdown { Screen::MARKDOWN } else { screen };
            explain::text(screen, &cx, &placements, &findings).into()
        }
        _ if refused => manifest::Output::default(),
        Mode::Place => placed.joined(&sources)?,
        Mode::Patches(_) => exported.into(),
        Mode::PlaceFiles => json::render(&placed.each(&sources)).into(),
        Mode::Check(_) => {
            format!("Workloads checked: {}. All are placed.\n", placements.len()).into()
        }
        Mode::Diff => {
            let name = if let [only] = inputs.as_slice() { &only.name } else { "manifests" };
            let before = manifests.stream.unchanged()?.to_vec();
            let after = placed.joined(&sources)?.to_vec();
            diff::unified(screen, name, &before, &after)?.into()
        }
    };
    let mut stderr = match mode {
        Mode::Explain(Output::Text | Output::Markdown) => String::new(),
        _ => warnings(args, &findings),
    };
    let writes = matches!(mode, Mode::Place | Mode::PlaceFiles | Mode::Patches(_));
    if writes && refused && !fails(&findings, false) {
        stderr += STRICT;
    }
    if args.is_post_renderer() && !refused {
        helm::tell_terminal(args, &placements, &findings);
    }
    abandon(placements);
    abandon(run);
    abandon(cx);
    abandon(manifests);
    Ok(Outcome { stdout, stderr, status: if refused { REFUSED } else { 0 } })
}

/// The process is about to end, and freeing everything piece by piece would take a tenth of its
/// time. A fuzzer runs on.
fn abandon<T>(value: T) {
    if !cfg!(fuzzing) {
        mem::forget(value);
    }
}

pub fn nothing_to_go_by(args: &Args) -> Box<Finding> {
    let advice = match &args.helm {
        Some(helm) if !helm.uses_cluster() => {
            "Helm reads no cluster in this run: use `template --validate` or --dry-run=server, or set PODPLACE_INVENTORY"
        }
        _ => {
            "give --live, or an inventory with -i or PODPLACE_INVENTORY; --role or -p alone places only what they name"
        }
    };
    let message = "podplace does not know your nodes";
    Finding::new(Id::Usage, message).help(advice).into()
}
