//! `podplace audit` and `podplace drill`: they read a cluster or a dump of one, and say what is amiss in it.

use std::io;

use super::args::{Args, Output};
use super::outcome::{Outcome, REFUSED, fails, screen, warnings};
use super::{configure, files, live};
use crate::checks::audit::{self, Audit};
use crate::checks::drill::{self, Drill, Loss};
use crate::cluster::{Dump, Snapshot};
use crate::finding::{Finding, Id, Location, Result};
use crate::inventory::{Inventory, InventoryFiles, ListedNode};
use crate::kinds::Kinds;
use crate::live::SOURCE;
use crate::manifest::Feed;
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
    let own = configure::policy(args)?.unwrap_or_default();
    let (overrides, namespace) = (args.overrides()?, args.namespace()?);
    let paths = configure::inventory_paths(args, &own)?;
    let files = (!paths.is_empty()).then(|| InventoryFiles::read(&paths, None)).transpose()?;
    let reader = ObjectReader { kinds: &Kinds::new(&own), namespace: namespace.as_deref() };
    let (nodes, dump, whole) = read_dump(args, command, reader)?;

    let missing =
        [nodes.is_empty().then_some("no nodes"), (!dump.shows_pods()).then_some("no pods")];
    if let missing @ [_, ..] = missing.into_iter().flatten().collect::<Vec<_>>().as_slice() {
        let error =
            Finding::new(Id::InvalidManifest, format!("the dump has {}", missing.join(" and ")));
        let advice = match &files {
            _ if dump.lacks_pods() => "use an account that may list pods".into(),
            Some(_) if nodes.is_empty() => {
                format!("give the snapshot with -f and not -i, or run: podplace {command} --live")
            }
            _ => format!("run: podplace {command} --live"),
        };
        return Err(error.at(whole).help(advice).into());
    }

    let policy = configure::whole_policy(own, &dump)?;
    let (kinds, layout) = (Kinds::new(&policy), args.layout(&policy)?);
    let given = files.map(|files| files.interpret(&layout)).transpose()?;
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

/// From `-f`, the cluster or stdin. The location names the whole of it.
fn read_dump(
    args: &Args,
    command: &str,
    reader: ObjectReader<'_>,
) -> Result<(Vec<ListedNode>, Dump, Location)> {
    let mut snapshot = None;
    if args.filename.is_empty() {
        snapshot = live::for_showing(args, false)?.snapshot;
    } else {
        live::refuse_beside_dump(args)?;
    }
    let (feeds, whole) = match &snapshot {
        Some(text) => (vec![Feed::of(SOURCE, text.as_bytes())], Location::file(SOURCE)),
        None if files::would_prompt(&args.filename) => {
            let message = format!("{command} reads the cluster, or a snapshot of it");
            return Err(Finding::new(Id::Usage, message).help("give --live, or -f").into());
        }
        None => files::open_dumps(&args.filename)?,
    };
    let (nodes, dump) = Dump::read(feeds, reader)?;
    Ok((nodes, dump, whole))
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
