//! `audit`, `drill`, `plan` and `size`: the commands that ask about a whole cluster.

use std::io;

use super::args::Args;
use super::format::Output;
use super::outcome::{Outcome, REFUSED, fails, screen, warnings};
use super::progress::ProgressLine;
use super::survey_args::{DrillOptions, SizeOptions};
use super::{files, survey_input};
use crate::finding::{Finding, Id, Result};
use crate::report::{self, Screen};
use crate::survey::drill::{self, Rolling};
use crate::survey::size::{self, Question, Survive};
use crate::survey::sources::Sources;
use crate::survey::{audit, migration};

pub fn audit(args: &Args, output: Output) -> Result<Outcome> {
    let (settings, snapshot, given) = survey_input::dump(args, "audit")?;
    let mut audit =
        ProgressLine::during(args, |it| audit::audit(&settings, snapshot, given.as_ref(), it))?;
    audit.findings = settings.findings(audit.findings);
    deliver(args, output, &audit, &audit.findings, report::audit::text, report::audit::json)
}

pub fn drill(args: &Args, options: &DrillOptions) -> Result<Outcome> {
    let (settings, snapshot, _) = survey_input::dump(args, "drill")?;
    let how =
        Rolling { nodes: &options.rolling, at_once: options.at_once.into(), surge: options.surge };
    let mut drill = ProgressLine::during(args, |progress| match how.nodes {
        [] => drill::each_loss(&settings, &snapshot, &options.lose, progress),
        _ => drill::rolling(&settings, &snapshot, &how, progress),
    })?;
    drill.findings = settings.findings(drill.findings);
    deliver(
        args,
        options.format.output,
        &drill,
        &drill.findings,
        report::drill::text,
        report::drill::json,
    )
}

pub fn plan(args: &Args, output: Output) -> Result<Outcome> {
    let (settings, snapshot, manifests) = survey_input::for_plan(args)?;
    let mut plan =
        ProgressLine::during(args, |it| migration::migration(&settings, snapshot, manifests, it))?;
    plan.findings = settings.findings(plan.findings);
    deliver(args, output, &plan, &plan.findings, report::migration::text, report::migration::json)
}

pub fn size(args: &Args, options: &SizeOptions) -> Result<Outcome> {
    if options.survive == Survive::Zone && options.zones == Some(1) {
        return Err(Finding::new(Id::Usage, "--survive zone needs --zones of 2 or more").into());
    }
    let (settings, snapshot, manifests) = survey_input::for_size(args)?;
    let question = Question {
        role: &options.of,
        node: options.node.clone().unwrap_or_default(),
        survive: options.survive,
        zones: options.zones.map(usize::from),
        assume: options.assume.clone(),
    };
    let mut findings = Vec::from_iter(manifests.iter().flat_map(|it| it.findings.clone()));
    let sources = Sources::new(&settings, &snapshot, manifests);
    let mut size =
        ProgressLine::during(args, |it| size::size(&settings, &snapshot, &sources, &question, it))?;
    if size.node.is_empty() {
        let message =
            format!("the inputs do not show how large a node of the role {} is", size.role);
        return Err(Finding::new(Id::Usage, message).help("give --node cpu=4,memory=16Gi").into());
    }
    findings.append(&mut size.findings);
    size.findings = settings.findings(findings);
    deliver(
        args,
        options.format.output,
        &size,
        &size.findings,
        report::size::text,
        report::size::json,
    )
}

fn deliver<T>(
    args: &Args,
    output: Output,
    answer: &T,
    findings: &[Finding],
    text: fn(Screen, &T) -> String,
    json: fn(&T) -> String,
) -> Result<Outcome> {
    if let Some(path) = &args.report {
        files::write_atomically(path, &json(answer))?;
    }
    let (stdout, stderr) = match output {
        Output::Text => (text(screen(args, &io::stdout()), answer), String::new()),
        Output::Markdown => (text(Screen::MARKDOWN, answer), String::new()),
        Output::Json => (json(answer), warnings(args, findings)),
    };
    let status = if fails(findings, true) { REFUSED } else { 0 };
    Ok(Outcome { stdout: stdout.into(), stderr, status })
}
