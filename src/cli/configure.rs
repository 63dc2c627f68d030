//! Loads the policy and the inventory that the command line names.

use super::{Args, files, overwrite};
use crate::finding::Result;
use crate::inventory::Inventory;
use crate::policy::Policy;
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
    let overrides = args.overrides()?;
    let inventory = inventory(args, &policy)?;
    Settings::new(overrides, policy, inventory)
}

pub fn inventory(args: &Args, policy: &Policy) -> Result<Option<Inventory>> {
    let mut paths = args.inventories();
    if paths.is_empty() {
        paths = policy.inventories();
        overwrite::refuse_for_inventories(args, &paths)?;
    }
    let layout = args.layout(policy)?;
    (!paths.is_empty()).then(|| inventory::load(&paths, &layout)).transpose()
}
