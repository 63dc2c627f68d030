//! `podplace snapshot`: prints what placement needs of a cluster, from that cluster or from a dump.

use super::args::Args;
use super::outcome::{Outcome, REFUSED, STRICT, fails, warnings};
use super::{configure, files, live};
use crate::cluster::trim::Trimmed;
use crate::finding::{Finding, Id, Result};
use crate::live::Reader;
use crate::report::json;
use crate::settings::Settings;

pub fn run(args: &Args, only_nodes: bool) -> Result<Outcome> {
    let settings =
        Settings::new(args.overrides()?, configure::policy(args)?.unwrap_or_default(), None)?;
    let (trimmed, findings) = if args.filename.is_empty() {
        let reading = live::read(args, if only_nodes { Reader::nodes } else { Reader::cluster })?;
        let findings = live::warnings(&reading);
        (reading.objects, findings)
    } else {
        (from_dump(args)?, Vec::new())
    };
    let findings = settings.findings(findings);
    if let Some(path) = &args.report {
        files::write_atomically(path, &json::render(&json::Report::new(Vec::new(), &findings)))?;
    }
    let stderr = warnings(args, &findings);
    if fails(&findings, args.strict) {
        return Ok(Outcome { stderr: stderr + STRICT, status: REFUSED, ..Outcome::default() });
    }
    let text = if only_nodes { json::render(&trimmed.nodes()) } else { trimmed.snapshot() };
    Ok(Outcome { stderr, ..Outcome::text(text) })
}

fn from_dump(args: &Args) -> Result<Trimmed> {
    live::refuse_beside_dump(args)?;
    let (feeds, whole) = files::open_dumps(&args.filename)?;
    let mut trimmed = Trimmed::default();
    trimmed.add(feeds)?;
    if trimmed.has("Node") {
        return Ok(trimmed);
    }
    let error = Finding::new(Id::InvalidManifest, "there are no nodes in it").at(whole);
    Err(error.help("a dump must list them, as `kubectl get nodes,all -A -o json` does").into())
}
