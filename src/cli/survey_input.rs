//! What the commands about a whole cluster read. `audit` and `drill` take a dump where others take
//! manifests. `plan` and `size` take manifests there if `-i` or `--live` gives the cluster.

use super::args::Args;
use super::files::{self, Input};
use super::{configure, live};
use crate::cluster::{Dump, Snapshot};
use crate::engine::ParsedManifests;
use crate::finding::{Finding, Id, Location, Result};
use crate::inventory::{Inventory, InventoryFiles, ListedNode};
use crate::kinds::Kinds;
use crate::live::SOURCE;
use crate::manifest::Feed;
use crate::policy::Policy;
use crate::release::{Environment, ObjectReader, Release};
use crate::settings::Settings;

/// The settings with the live nodes, the rest of the dump, and the inventory that the user gave.
pub fn dump(args: &Args, command: &str) -> Result<(Settings, Snapshot, Option<Inventory>)> {
    let own = configure::policy(args)?.unwrap_or_default();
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
    let (nodes, dump) = read(args, &own, feeds)?;
    let missing =
        [nodes.is_empty().then_some("no nodes"), (!dump.shows_pods()).then_some("no pods")];
    if let missing @ [_, ..] = Vec::from_iter(missing.into_iter().flatten()).as_slice() {
        let advice = match command {
            _ if dump.lacks_pods() => "use an account that may list pods".into(),
            "audit" | "drill"
                if nodes.is_empty() && !configure::inventory_paths(args, &own)?.is_empty() =>
            {
                format!("give the snapshot with -f and not -i, or run: podplace {command} --live")
            }
            "plan" => "give the cluster with --live, or a snapshot with -i; -f then takes changed manifests".into(),
            _ => format!("run: podplace {command} --live"),
        };
        let error =
            Finding::new(Id::InvalidManifest, format!("the dump has {}", missing.join(" and ")));
        return Err(error.at(whole).help(advice).into());
    }
    fold(args, own, nodes, dump, &whole)
}

/// The settings with the live nodes, the rest of the cluster, and the manifests of `-f`.
pub fn for_plan(args: &Args) -> Result<(Settings, Snapshot, Option<Release>)> {
    let settings = cluster_by_options(args)?;
    if !settings.snapshot.as_ref().is_some_and(|it| it.shows_pods) {
        let (settings, snapshot, _) = dump(args, "plan")?;
        return Ok((settings, snapshot, None));
    }
    let inputs =
        if args.filename.is_empty() { Vec::new() } else { files::read_all(&args.filename)? };
    with_manifests(args, settings, &inputs)
}

/// The same, but either may be missing, and stdin may have the manifests.
pub fn for_size(args: &Args) -> Result<(Settings, Snapshot, Option<Release>)> {
    let mut settings = cluster_by_options(args)?;
    let mut inputs = if files::would_prompt(&args.filename) {
        Vec::new()
    } else {
        files::read_all(&args.filename)?
    };
    inputs.retain(|input| !input.bytes.trim_ascii().is_empty());
    if settings.snapshot.is_none() {
        let Some(first) = inputs.first() else {
            let error = Finding::new(Id::Usage, "size needs a cluster's workloads, or manifests");
            return Err(error.help("give --live, a snapshot with -i, or manifests with -f").into());
        };
        let own = configure::policy(args)?.unwrap_or_default();
        let feeds = inputs.iter().map(|it| Feed::of(&it.name, &it.bytes)).collect();
        if let Ok((nodes, dump)) = read(args, &own, feeds)
            && !nodes.is_empty()
            && dump.shows_pods()
        {
            let (settings, snapshot, _) =
                fold(args, own, nodes, dump, &Location::file(first.name.as_str()))?;
            return Ok((settings, snapshot, None));
        }
    }
    settings.use_built_in_rules();
    with_manifests(args, settings, &inputs)
}

/// With the cluster of `--live` or `-i`, if they give one.
fn cluster_by_options(args: &Args) -> Result<Settings> {
    let own = configure::policy(args)?.unwrap_or_default();
    let has_input =
        !args.filename.is_empty() || !configure::inventory_paths(args, &own)?.is_empty();
    configure::settings(args, own, live::for_showing(args, has_input)?)
}

fn with_manifests(
    args: &Args,
    mut settings: Settings,
    inputs: &[Input],
) -> Result<(Settings, Snapshot, Option<Release>)> {
    let mut manifests = None;
    if !inputs.is_empty() {
        let sources = inputs.iter().map(Input::source).collect::<Result<Vec<_>>>()?;
        let namespace = args.namespace()?;
        let (parsed, _) = ParsedManifests::read(&sources, None, namespace.as_deref())
            .map_err(|error| files::name_wrong_file(error, inputs))?;
        let mut release = parsed.complete(&settings)?.release;
        release.findings.extend(files::unread_folders(&args.filename));
        manifests = Some(release);
    }
    let snapshot = settings.snapshot.take().unwrap_or_default();
    // The snapshot itself says what it lacks.
    settings.cluster_findings.clear();
    Ok((settings, snapshot, manifests))
}

fn read(args: &Args, own: &Policy, feeds: Vec<Feed<'_>>) -> Result<(Vec<ListedNode>, Dump)> {
    Dump::read(
        feeds,
        ObjectReader { kinds: &Kinds::new(own), namespace: args.namespace()?.as_deref() },
    )
}

fn fold(
    args: &Args,
    own: Policy,
    nodes: Vec<ListedNode>,
    dump: Dump,
    whole: &Location,
) -> Result<(Settings, Snapshot, Option<Inventory>)> {
    let paths = configure::inventory_paths(args, &own)?;
    let files = (!paths.is_empty()).then(|| InventoryFiles::read(&paths, None)).transpose()?;
    let policy = configure::whole_policy(own, &dump)?;
    let (kinds, layout) = (Kinds::new(&policy), args.layout(&policy)?);
    let given = files.map(|files| files.interpret(&layout)).transpose()?;
    let mut live = Inventory::from_listed(nodes, whole)?;
    if let Some(given) = &given {
        live = live.with_variables_of(given);
    }
    let settings = Settings::new(args.overrides()?, policy, Some(live))?;
    let nodes = settings.inventory.as_ref().map_or(&[][..], |inventory| &inventory.nodes);
    let environment = Environment {
        uses_catalog: settings.uses_catalog,
        known_roles: Some(&settings.policy),
        ..Environment::default()
    };
    let snapshot = dump.fold(nodes, &kinds, environment);
    Ok((settings, snapshot, given))
}
