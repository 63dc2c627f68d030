//! Loads the policy and the inventory that the command line names.

use super::args::Args;
use super::{files, overwrite};
use crate::cluster::Dump;
use crate::finding::{Location, Result};
use crate::inventory::{Inventory, ReadObjects};
use crate::kinds::Kinds;
use crate::manifest::Feed;
use crate::policy::Policy;
use crate::release::{Environment, ObjectReader};
use crate::settings::Settings;
use crate::{inventory, text};

pub fn policy(args: &Args) -> Result<Option<Policy>> {
    let paths = args.policies();
    if paths.is_empty() {
        return Ok(None);
    }
    let files = paths.iter().map(|path| files::read(path)).collect::<Result<Vec<_>>>()?;
    let texts = files.iter().map(|file| text::decode(&file.name, &file.bytes));
    let texts = texts.collect::<Result<Vec<_>>>()?;
    let named = paths.iter().zip(&texts).map(|(path, text)| (path.as_path(), text.as_ref()));
    Policy::parse_all(&named.collect::<Vec<_>>()).map(Some)
}

pub fn settings(args: &Args, policy: Policy) -> Result<Settings> {
    let (overrides, kinds) = (args.overrides()?, Kinds::new(&policy));
    let mut dump = Dump::default();
    let mut read_dump = |file: &Location, text: &str| {
        let reader = ObjectReader { kinds: &kinds, namespace: None };
        let (nodes, rest) = Dump::read(vec![Feed::of(&file.file, text.as_bytes())], reader)?;
        dump.extend(rest);
        Ok(nodes)
    };
    let inventory = load(args, &policy, Some(&mut read_dump))?;
    // Pods say nothing beside an Ansible inventory alone, whose hosts may have other names.
    let live = inventory.as_ref().filter(|it| it.installer.is_none() && !dump.is_empty());
    let snapshot =
        live.map(|inventory| dump.fold(&inventory.nodes, &kinds, Environment::default()));
    let mut settings = Settings::new(overrides, policy, inventory)?;
    settings.snapshot = snapshot;
    Ok(settings)
}

/// Just the nodes and variables.
pub fn inventory(args: &Args, policy: &Policy) -> Result<Option<Inventory>> {
    load(args, policy, None)
}

fn load(
    args: &Args,
    policy: &Policy,
    read_dump: Option<ReadObjects<'_>>,
) -> Result<Option<Inventory>> {
    let mut paths = args.inventories();
    if paths.is_empty() {
        paths = policy.inventories();
        overwrite::refuse_for_inventories(args, &paths)?;
    }
    let layout = args.layout(policy)?;
    (!paths.is_empty()).then(|| inventory::load(&paths, &layout, read_dump)).transpose()
}
