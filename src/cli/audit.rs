//! `podplace audit` and `podplace drill`: they read a dump of a cluster, and say what is amiss in it.

use std::io;

use super::args::{Args, Output};
use super::configure;
use super::files;
use super::outcome::{Outcome, REFUSED, fails, screen, warnings};
use crate::checks::audit::{self, Audit};
use crate::checks::drill::{self, Drill, Loss};
use crate::cluster::{Dump, Snapshot};
use crate::finding::{Finding, Id, Result};
use crate::inventory::Inventory;
use crate::kinds::Kinds;
use crate::release::{Environment, ObjectReader};
use crate::report::{self, Screen};
use crate::settings::Settings;

pub fn audit(args: &Args, output: Output) -> Result<Outcome> {
    let (settings, snapshot, given) = read(args, "audit")?;
    let audit = audit::audit(snapshot, &settings, given.as_ref())?;
    let audit = Audit { findings: settings.findings(audit.findings), ..audit };
    let (text, json) =
        (|screen| report::audit::text(screen, &audit), || report::audit::json(&audit));
    deliver(args, output, &audit.findings, text, json)
}

pub fn drill(args: &Args, output: Output, lose: &[Loss]) -> Result<Outcome> {
    let (settings, snapshot, _) = read(args, "drill")?;
    let drill = drill::drill(snapshot, &settings, lose)?;
    let drill = Drill { findings: settings.findings(drill.findings), ..drill };
    let (text, json) =
        (|screen| report::drill::text(screen, &drill), || report::drill::json(&drill));
    deliver(args, output, &drill.findings, text, json)
}

/// The settings with the live nodes, the rest of the dump, and the inventory that the user gave.
fn read(args: &Args, command: &str) -> Result<(Settings, Snapshot, Option<Inventory>)> {
    let advice = format!("run: podplace snapshot | podplace {command}");
    if files::would_prompt(&args.filename) {
        let error = Finding::new(Id::Usage, format!("{command} reads a snapshot of the cluster"));
        return Err(error.help(advice).into());
    }
    let policy = configure::policy(args)?.unwrap_or_default();
    let (overrides, namespace) = (args.overrides()?, args.namespace()?);
    let given = configure::inventory(args, &policy)?;
    let kinds = Kinds::new(&policy);
    let (feeds, whole) = files::open_dumps(&args.filename)?;
    let reader = ObjectReader { kinds: &kinds, namespace: namespace.as_deref() };
    let (nodes, dump) = Dump::read(feeds, reader)?;
    let missing = [nodes.is_empty().then_some("no nodes"), (!dump.has_pods).then_some("no pods")];
    if let missing @ [_, ..] = missing.into_iter().flatten().collect::<Vec<_>>().as_slice() {
        let error =
            Finding::new(Id::InvalidManifest, format!("the dump has {}", missing.join(" and ")));
        let advice = match &given {
            _ if dump.lacks_pods() => "take the snapshot with an account that may list pods".into(),
            Some(_) if nodes.is_empty() => {
                format!("give the snapshot with -f and not -i, or {advice}")
            }
            _ => advice,
        };
        return Err(error.at(whole).help(advice).into());
    }

    let mut live = Inventory::from_listed(nodes, &whole)?;
    if let Some(given) = &given {
        live = live.with_variables_of(given);
    }
    let settings = Settings::new(overrides, policy, Some(live))?;
    let nodes = settings.inventory.as_ref().map_or(&[][..], |inventory| &inventory.nodes);
    let environment = Environment {
        uses_catalog: settings.uses_catalog,
        known_roles: Some(&settings.policy),
        ..Environment::default()
    };
    let snapshot = dump.fold(nodes, &kinds, environment);
    Ok((settings, snapshot, given))
}

fn deliver(
    args: &Args,
    output: Output,
    findings: &[Finding],
    text: impl Fn(Screen) -> String,
    json: impl Fn() -> String,
) -> Result<Outcome> {
    if let Some(path) = &args.report {
        files::write_atomically(path, &json())?;
    }
    let (stdout, stderr) = match output {
        Output::Text => (text(screen(args, &io::stdout())), String::new()),
        Output::Markdown => (text(Screen::MARKDOWN), String::new()),
        Output::Json => (json(), warnings(args, findings)),
    };
    let status = if fails(findings, true) { REFUSED } else { 0 };
    Ok(Outcome { stdout: stdout.into(), stderr, status })
}
