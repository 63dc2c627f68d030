//! The hidden commands that keep podplace's knowledge out of the Ansible collection.
//! Collection and binary are upgraded apart, so the collection first checks the protocol.

use std::path::Path;

use super::args::Args;
use super::{configure, files};
use crate::finding::Result;
use crate::inventory;
use crate::report::{Screen, diff, json};

/// Raise it when a collection and a binary from before a change would not work together.
const PROTOCOL: u32 = 3;

/// What the collection must hand over of a play's inventory, under the given policy.
pub fn needs(args: &Args) -> Result<String> {
    let policy = configure::policy(args)?.unwrap_or_default();
    Ok(json::render(&serde_json::json!({
        "protocol": PROTOCOL,
        "variables": inventory::variable_names(),
        "runTimeGroups": inventory::run_time_groups(&args.layout(&policy)?),
        "placingVariables": inventory::placing_variable_names(),
        "policyInventories": policy.inventories(),
    })))
}

/// Ansible's own diff of two files would show their Secrets.
pub fn diff(name: &str, before: &Path, after: &Path) -> Result<String> {
    diff::unified(Screen::default(), name, &files::read(before)?.bytes, &files::read(after)?.bytes)
}
