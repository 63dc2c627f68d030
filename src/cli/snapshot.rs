//! `podplace snapshot`: prints what placement needs of a cluster, from kubectl or from a dump.

use super::args::Args;
use super::configure;
use super::files;
use super::kubectl::{self, Kubectl, Listing};
use super::outcome::{Outcome, REFUSED, STRICT, fails, warnings};
use crate::cluster::resources::{self, NODES};
use crate::cluster::trim::Trimmed;
use crate::finding::{Finding, Id, Location, Result};
use crate::manifest::Feed;
use crate::report::json;
use crate::settings::Settings;

pub fn run(args: &Args, kubectl: &Kubectl, only_nodes: bool) -> Result<Outcome> {
    let settings =
        Settings::new(args.overrides()?, configure::policy(args)?.unwrap_or_default(), None)?;
    let (trimmed, findings) = if args.filename.is_empty() {
        from_cluster(kubectl, only_nodes)?
    } else if kubectl.names_cluster() {
        let message = "-f trims a dump, so it cannot be used with --kubeconfig or --context";
        return Err(Finding::new(Id::Usage, message).into());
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
    let (feeds, whole) = files::open_dumps(&args.filename)?;
    let mut trimmed = Trimmed::default();
    trimmed.add(feeds)?;
    with_nodes(trimmed, whole)
}

fn from_cluster(kubectl: &Kubectl, only_nodes: bool) -> Result<(Trimmed, Vec<Finding>)> {
    let (mut trimmed, mut all_refused) = (Trimmed::default(), Vec::new());
    let mut list = |trimmed: &mut Trimmed, resources| {
        let Listing { json, refused } = kubectl.list(resources)?;
        all_refused.extend(refused);
        trimmed.add(vec![Feed::of("kubectl", &json)])
    };
    list(&mut trimmed, if only_nodes { vec![NODES] } else { resources::all().collect() })?;
    // Only the first answer shows which of the operators' kinds own pods.
    let owners = trimmed.missing_kinds();
    list(&mut trimmed, owners.iter().map(String::as_str).collect())?;

    if let Some((_, words)) = all_refused.iter().find(|(resource, _)| resource == NODES) {
        return Err(kubectl::failure(words));
    }
    let warning = |(resource, words): &(String, String)| resources::lacking(resource).detail(words);
    let findings = all_refused.iter().map(warning).collect();
    trimmed.lacks = Some(all_refused.into_iter().map(|(resource, _)| resource).collect());
    Ok((with_nodes(trimmed, Location::file("kubectl"))?, findings))
}

fn with_nodes(trimmed: Trimmed, source: Location) -> Result<Trimmed> {
    if trimmed.has("Node") {
        return Ok(trimmed);
    }
    let error = Finding::new(Id::InvalidManifest, "there are no nodes in it").at(source);
    Err(error.help("a dump must list them, as `kubectl get nodes,all -A -o json` does").into())
}
