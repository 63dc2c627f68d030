//! What each installer makes of an Ansible inventory. An installer is one file with a [`Profile`].

mod cluster;
mod detect;
mod k3s;
mod kubespray;
mod openshift;
mod openshift_3_11;
mod openshift_3_9;
mod plain;
mod rancher;
mod rke2_federal;
mod rke2_lablabs;
mod spelling;
mod starlingx;

use std::fmt;

use self::cluster::Cluster;
use super::Inventory;
use super::ansible::{Hosts, invalid};
use crate::finding::{Location, Result};
use crate::k8s::{Requirement, Selector, well_known};

/// Whose groups and variables an Ansible inventory uses.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Installer {
    #[serde(rename = "openshift-3.9")]
    OpenShift39,
    #[serde(rename = "openshift-3.11")]
    OpenShift311,
    Kubespray,
    K3s,
    Rke2Lablabs,
    Rke2Federal,
    Starlingx,
    Plain,
}

struct Profile {
    /// The groups whose hosts are nodes.
    groups: &'static [&'static str],
    /// Every variable that `recognises` and `read` look at.
    variables: &'static [&'static str],
    /// Whether the inventory bears a mark of this installer, beyond group names that many use.
    recognises: fn(&Hosts) -> bool,
    read: fn(&Hosts, &mut Cluster) -> Result<()>,
}

impl Installer {
    const ALL: [Self; 8] = [
        Self::OpenShift39,
        Self::OpenShift311,
        Self::Kubespray,
        Self::K3s,
        Self::Rke2Lablabs,
        Self::Rke2Federal,
        Self::Starlingx,
        Self::Plain,
    ];

    fn profile(self) -> &'static Profile {
        match self {
            Self::OpenShift39 => &openshift_3_9::PROFILE,
            Self::OpenShift311 => &openshift_3_11::PROFILE,
            Self::Kubespray => &kubespray::PROFILE,
            Self::K3s => &k3s::PROFILE,
            Self::Rke2Lablabs => &rke2_lablabs::PROFILE,
            Self::Rke2Federal => &rke2_federal::PROFILE,
            Self::Starlingx => &starlingx::PROFILE,
            Self::Plain => &plain::PROFILE,
        }
    }

    /// What the installer takes for infra nodes when the inventory has no selector for them.
    pub fn default_infra_selector(self) -> Option<Selector> {
        let (key, value) = match self {
            Self::OpenShift39 => ("region", "infra"),
            Self::OpenShift311 => (well_known::INFRA, "true"),
            _ => return None,
        };
        Some(Selector::from_iter([Requirement::equals(key, value)]))
    }
}

/// As a policy spells it.
impl fmt::Display for Installer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// Every Ansible variable that some installer's rules read, sorted.
pub fn variable_names() -> Vec<&'static str> {
    let all = Installer::ALL.iter().flat_map(|installer| installer.profile().variables);
    all.copied().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// A group that an installer fills while it runs, with the hosts of other groups.
#[derive(serde::Serialize)]
pub struct RunTimeGroup {
    name: &'static str,
    from: &'static [&'static str],
}

/// In the order of their creation. With no installer named, those of any.
pub fn run_time_groups(installer: Option<Installer>) -> &'static [RunTimeGroup] {
    match installer {
        None | Some(Installer::Kubespray) => kubespray::RUN_TIME_GROUPS,
        Some(_) => &[],
    }
}

/// Adds the groups that the installer creates while it runs, since their `group_vars` apply.
/// `listing` is the output of `ansible-inventory`, if that is among the sources.
pub fn add_run_time_groups(
    hosts: &mut Hosts,
    installer: Option<Installer>,
    listing: Option<&Location>,
) {
    let groups = run_time_groups(installer);
    if let Some(listing) = listing.filter(|_| !groups.is_empty()) {
        kubespray::check_listing(hosts, listing);
    }
    for group in groups {
        hosts.group_by(group.name, group.from);
    }
}

/// The nodes that the installer would set up. `at` stands for the inventory as a whole.
pub fn read(hosts: &Hosts, installer: Option<Installer>, at: &Location) -> Result<Inventory> {
    let installer = installer.map_or_else(|| detect::installer(hosts, at), Ok)?;
    let profile = installer.profile();
    let mut cluster = Cluster::default();
    (profile.read)(hosts, &mut cluster)?;
    let mut inventory = cluster.finish(installer);
    if inventory.nodes.is_empty() {
        let groups = profile.groups.join(", ");
        return Err(invalid("the inventory has no nodes", at)
            .detail(format!("{installer} takes its nodes from the groups {groups}"))
            .help("if it is for another installer, name that with the policy's `installer` key")
            .into());
    }
    inventory.findings.extend(hosts.findings.iter().cloned());
    inventory.findings.extend(spelling::check(hosts, installer));
    Ok(inventory)
}
