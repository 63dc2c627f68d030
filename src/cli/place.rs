//! The main job, and the commands that show it instead of doing it: `explain` and `check`.

use std::{io, mem};

use json_patch::Patch;

use super::args::Output;
use super::files::{self, Input};
use super::{Args, Outcome, REFUSED, configure, fails, screen, warnings};
use crate::finding::{Finding, Id, Result};
use crate::manifest::{Rewritten, Source, Stream};
use crate::place::{self, Context, Placement};
use crate::policy::Policy;
use crate::report::{diff, explain, json};
use crate::workload::{self, Catalog, Kinds, Reader};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Place,
    Explain(Output),
    Diff,
    Check(Output),
}

pub fn run(args: &Args, mode: Mode) -> Result<Outcome> {
    let mut policy = configure::policy(args)?;
    let is_told =
        policy.is_some() || !args.inventories().is_empty() || args.overrides()?.role.is_some();
    if !is_told && files::would_prompt(&args.filename) {
        return Err(nothing_to_go_by());
    }
    let mut inputs = files::read_all(&args.filename)?;
    let sources = inputs.iter().map(Input::source).collect::<Result<Vec<_>>>()?;
    let (mut stream, mut catalog) = read(args, &sources, policy.as_ref())?;
    if let Some(embedded) = embedded_policy(&stream, policy.is_some())? {
        if !embedded.kinds.is_empty() {
            (stream, catalog) = read(args, &sources, Some(&embedded))?;
        }
        policy = Some(embedded);
    } else if !is_told {
        return Err(nothing_to_go_by());
    }

    let settings = configure::settings(args, policy.unwrap_or_default())?;
    let cx = Context::new(&settings, &catalog);
    let is_check = matches!(mode, Mode::Check(_));
    let place::Plan { placements, mut findings, .. } = place::plan(&cx, is_check)?;
    if is_check {
        findings.extend(placements.iter().filter_map(explain::not_placed));
    }
    let findings = configure::findings(args, &settings, findings)?;
    let refused = fails(&findings, args.strict || is_check);

    let prints_report = matches!(mode, Mode::Explain(Output::Json) | Mode::Check(Output::Json));
    let needs_report = prints_report || args.report.is_some();
    let (placed, patches) = rewrite(&stream, &placements, needs_report)?;
    let report = needs_report.then(|| {
        let entry = |(p, patch)| json::Workload::new(p, patch, cx.cluster.as_ref());
        json::render(&json::Report::new(
            placements.iter().zip(&patches).map(entry).collect(),
            &findings,
        ))
    });
    if let Some((path, report)) = args.report.as_ref().zip(report.as_ref()) {
        files::write_atomically(path, report)?;
    }

    let screen = screen(args, &io::stdout());
    let stdout = match mode {
        _ if prints_report => Rewritten::Text(report.unwrap_or_default()),
        Mode::Explain(_) => {
            let table = explain::table(screen, &placements, cx.cluster.as_ref());
            let gap = if findings.is_empty() { "" } else { "\n" };
            Rewritten::Text(format!("{table}{gap}{}", screen.findings(&findings)))
        }
        _ if refused => Rewritten::Text(String::new()),
        Mode::Place => placed,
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
        Mode::Explain(Output::Text) => String::new(),
        _ => warnings(args, &findings),
    };
    if mode == Mode::Place && refused && !fails(&findings, false) {
        stderr +=
            "error: nothing was written: --strict fails on warnings, unless --allow names them\n";
    }
    abandon(placements);
    abandon(cx);
    abandon((stream, catalog));
    let stdout = stdout.over(mem::take(&mut inputs[0].bytes));
    Ok(Outcome { stdout, stderr, status: if refused { REFUSED } else { 0 } })
}

fn read<'a>(
    args: &Args,
    sources: &'a [Source<'a>],
    policy: Option<&Policy>,
) -> Result<(Stream<'a>, Catalog)> {
    let kinds = Kinds::new(policy.map_or(&[], |policy| &policy.kinds));
    let namespace = args.namespace()?;
    let reader = Reader { kinds: &kinds, namespace: namespace.as_deref() };
    let (stream, items) = Stream::read(sources, |kind| kinds.interest(kind), |o| reader.read(o))?;
    Ok((stream, Catalog::new(items.into_iter().flatten())))
}

/// Kustomize passes the file that declares the function as its `functionConfig`.
fn embedded_policy(stream: &Stream<'_>, has_policy: bool) -> Result<Option<Policy>> {
    let Some((config, location)) = stream.function_config() else { return Ok(None) };
    let mut keys = config.as_object().into_iter().flat_map(|config| config.keys());
    if keys.all(|key| matches!(key.as_str(), "apiVersion" | "kind" | "metadata")) {
        return Ok(None);
    }
    if has_policy {
        let message = "the functionConfig is a policy, and so is --policy: give only one";
        return Err(Finding::new(Id::Usage, message).at(location).into());
    }
    Policy::from_value(&config, &location).map(Some).map_err(|mut error| {
        error.details.insert(0, "in the functionConfig: the policy that kustomize passes".into());
        error
    })
}

/// The placed stream and, if `with_patches`, each workload's patch.
fn rewrite(
    stream: &Stream<'_>,
    all: &[Placement<'_>],
    with_patches: bool,
) -> Result<(Rewritten, Vec<Patch>)> {
    let changed: Vec<_> = (all.iter().enumerate())
        .filter(|(_, p)| p.is_changed())
        .map(|(at, p)| (at, p.workload, &p.spec))
        .collect();
    let objects: Vec<_> = changed.chunk_by(|a, b| a.1.object == b.1.object).collect();
    let ids: Vec<_> = objects.iter().map(|workloads| workloads[0].1.object).collect();
    let (placed, reported) = stream.rewrite(&ids, |index, object| {
        let (mut edits, mut reported) = (Vec::new(), Vec::new());
        for &(at, workload, spec) in objects[index] {
            let own = workload.edits(spec);
            reported.extend(with_patches.then(|| (at, workload::patch(object, own.clone()))));
            edits.extend(own);
        }
        (workload::patch(object, edits), reported)
    })?;
    let mut patches = vec![Patch::default(); if with_patches { all.len() } else { 0 }];
    reported.into_iter().flatten().for_each(|(at, patch)| patches[at] = patch);
    Ok((placed, patches))
}

/// The process is about to end, and freeing everything piece by piece would take a tenth of its
/// time. A fuzzer runs on.
fn abandon<T>(value: T) {
    if !cfg!(fuzzing) {
        mem::forget(value);
    }
}

fn nothing_to_go_by() -> Box<Finding> {
    Finding::new(Id::Usage, "podplace needs an inventory, a policy or a role to go by")
        .help("give -i hosts.ini, -p policy.yaml or --role infra, or set PODPLACE_INVENTORY")
        .into()
}
