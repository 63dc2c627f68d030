//! Brings the policy, the inventory's files and the live cluster together into the settings.

use std::path::{Path, PathBuf};

use super::args::Args;
use super::live::Seen;
use super::{files, overwrite};
use crate::cluster::Dump;
use crate::finding::{Location, Result};
use crate::inventory::{Inventory, InventoryFiles, ListedNode};
use crate::kinds::Kinds;
use crate::live::SOURCE;
use crate::manifest::Feed;
use crate::policy::{Policy, config_map};
use crate::release::{Environment, ObjectReader};
use crate::settings::Settings;
use crate::text;

/// The policy of `-p`. It may use roles of the cluster's policy, so those are not checked yet.
pub fn policy(args: &Args) -> Result<Option<Policy>> {
    with_policy_files(args, Policy::parse_all)
}

/// What `read` makes of the files of `-p`, if there are any.
pub fn with_policy_files<T>(
    args: &Args,
    read: impl FnOnce(&[(&Path, &str)]) -> Result<T>,
) -> Result<Option<T>> {
    let paths = args.policies();
    if paths.is_empty() {
        return Ok(None);
    }
    let files = paths.iter().map(|path| files::read(path)).collect::<Result<Vec<_>>>()?;
    let texts = files.iter().map(|file| text::decode(&file.name, &file.bytes));
    let texts = texts.collect::<Result<Vec<_>>>()?;
    let named = paths.iter().zip(&texts).map(|(path, text)| (path.as_path(), text.as_ref()));
    read(&named.collect::<Vec<_>>()).map(Some)
}

/// `own`, laid over the cluster's policy if the dump has that.
pub fn whole_policy(own: Policy, dump: &Dump) -> Result<Policy> {
    let policy = match &dump.policy {
        Some(data) => config_map::read(data)?.overlaid(own),
        None => own,
    };
    policy.check_roles()?;
    Ok(policy)
}

/// Those of `-i`, else those that the policy names.
pub fn inventory_paths(args: &Args, policy: &Policy) -> Result<Vec<PathBuf>> {
    let mut paths = args.inventories();
    if paths.is_empty() {
        paths = policy.inventories();
        overwrite::refuse_for_inventories(args, &paths)?;
    }
    Ok(paths)
}

pub fn settings(args: &Args, own: Policy, seen: Seen) -> Result<Settings> {
    combine(args, own, seen, whole_policy)
}

/// Not even the cluster's policy counts.
pub fn settings_without_policy(args: &Args, seen: Seen) -> Result<Settings> {
    combine(args, Policy::default(), seen, |empty, _| Ok(empty))
}

fn combine(
    args: &Args,
    own: Policy,
    seen: Seen,
    whole_policy: fn(Policy, &Dump) -> Result<Policy>,
) -> Result<Settings> {
    let (overrides, kinds) = (args.overrides()?, Kinds::new(&own));
    let (live_nodes, mut dump) = match &seen.snapshot {
        Some(text) => read_dump(SOURCE, text, &kinds)?,
        None => Default::default(),
    };
    let paths = inventory_paths(args, &own)?;
    let (files, mut saved) = read_files(&paths, &kinds)?;
    // The live cluster decides, so a saved snapshot adds neither its pods nor its policy.
    let is_live = !live_nodes.is_empty();
    if !is_live {
        dump.policy = dump.policy.or(saved.policy.take());
    }

    let policy = whole_policy(own, &dump)?;
    let layout = args.layout(&policy)?;
    let mut inventory = files.map(|files| files.interpret_beside(&layout, is_live)).transpose()?;
    if is_live {
        inventory = Some(live_inventory(live_nodes, inventory.as_ref())?);
    } else if inventory.as_ref().is_some_and(|it| it.installer.is_none()) {
        // Pods say nothing beside an Ansible inventory alone, whose hosts may have other names.
        dump.extend(saved);
    }

    let nodes = inventory.as_ref().map_or(&[][..], |inventory| &inventory.nodes);
    // The catalogue tells a router's DaemonSet from an agent.
    let environment =
        Environment { uses_catalog: true, known_roles: Some(&policy), ..Environment::default() };
    let snapshot = (!dump.is_empty()).then(|| dump.fold(nodes, &Kinds::new(&policy), environment));
    let mut settings = Settings::new(overrides, policy, inventory)?;
    settings.snapshot = snapshot;
    settings.cluster_findings = seen.findings;
    Ok(settings)
}

/// The files, if there are any, and what their dumps hold beyond the nodes.
fn read_files<'p>(
    paths: &'p [PathBuf],
    kinds: &Kinds,
) -> Result<(Option<InventoryFiles<'p>>, Dump)> {
    let mut all = Dump::default();
    if paths.is_empty() {
        return Ok((None, all));
    }
    let mut add_dump = |file: &Location, text: &str| {
        let (nodes, dump) = read_dump(&file.file, text, kinds)?;
        all.extend(dump);
        Ok(nodes)
    };
    let files = InventoryFiles::read(paths, Some(&mut add_dump))?;
    Ok((Some(files), all))
}

fn read_dump(name: &str, text: &str, kinds: &Kinds) -> Result<(Vec<ListedNode>, Dump)> {
    Dump::read(vec![Feed::of(name, text.as_bytes())], ObjectReader { kinds, namespace: None })
}

fn live_inventory(nodes: Vec<ListedNode>, given: Option<&Inventory>) -> Result<Inventory> {
    let live = Inventory::from_listed(nodes, &Location::file(SOURCE))?;
    Ok(match given {
        Some(given) => live.with_variables_of(given).with_joining_hosts_of(given),
        None => live,
    })
}
