//! `podplace init`: prints a first policy for the nodes that it is given.

use super::args::Args;
use super::outcome::Outcome;
use super::{configure, live};
use crate::finding::{Finding, Id, Result};
use crate::init;
use crate::plan::Context;
use crate::release::Release;

pub fn run(args: &Args) -> Result<Outcome> {
    // It reads no policy: PODPLACE_POLICY may name the very file that is about to be written.
    let seen = live::for_showing(args, !args.inventories().is_empty())?;
    let settings = configure::settings_without_policy(args, seen)?;
    let Some(inventory) = &settings.inventory else {
        let error = Finding::new(Id::Usage, "init needs the cluster's nodes");
        let help = "give --live, or an inventory with -i";
        return Err(error.help(help).into());
    };
    let policy =
        init::policy(&inventory.nodes, &Context::new(&settings, &Release::default()).roles);
    Ok(Outcome::unless_refused(args, &settings.findings(Vec::new()), policy))
}
