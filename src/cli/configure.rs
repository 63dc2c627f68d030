//! Loads the policy and the inventory that the command line names.

use std::path::{Path, PathBuf};

use super::{Args, files};
use crate::finding::Result;
use crate::inventory::Inventory;
use crate::policy::Policy;
use crate::settings::Settings;
use crate::{inventory, text};

pub fn policy(args: &Args) -> Result<Option<Policy>> {
    let Some(path) = &args.policy else { return Ok(None) };
    let file = files::read(path)?;
    Policy::parse(&file.name, &text::decode(&file.name, &file.bytes)?).map(Some)
}

pub fn settings(args: &Args, policy: Policy) -> Result<Settings> {
    let overrides = args.overrides()?;
    let inventory = inventory(args, &policy)?;
    Settings::new(overrides, policy, inventory)
}

pub fn inventory(args: &Args, policy: &Policy) -> Result<Option<Inventory>> {
    match inventories(args, policy).as_slice() {
        [] => Ok(None),
        paths => inventory::load(paths, policy.installer).map(Some),
    }
}

fn inventories(args: &Args, policy: &Policy) -> Vec<PathBuf> {
    let folder = args.policy.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    match args.inventories() {
        given if given.is_empty() => {
            policy.inventory.iter().map(|path| folder.join(path)).collect()
        }
        given => given,
    }
}
