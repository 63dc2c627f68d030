//! What each installer's file has to say.

use super::cluster::Cluster;
use crate::finding::Result;
use crate::inventory::ansible::Hosts;

pub struct Profile {
    /// The groups whose hosts are nodes, unless a variable names others.
    pub groups: &'static [&'static str],
    /// Every variable that `recognises` and `read` look at.
    pub variables: &'static [&'static str],
    /// Whether the inventory bears a mark of this installer, beyond group names that many use.
    pub recognises: fn(&Hosts) -> bool,
    pub read: fn(&Hosts, &mut Cluster) -> Result<()>,
}

/// A group that an installer fills while it runs, with the hosts of other groups.
#[derive(serde::Serialize)]
pub struct RunTimeGroup {
    pub name: &'static str,
    pub from: &'static [&'static str],
}
