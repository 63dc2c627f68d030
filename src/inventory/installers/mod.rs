//! What each installer makes of an Ansible inventory. An installer is one file with a [`Profile`].

mod cluster;
mod detect;
mod group_names;
mod groups;
mod installer;
mod k3s;
mod k3s_xanmanning;
mod kubeadm_ha;
mod kubeasz;
mod kubelet;
mod kubespray;
mod left_out;
mod likely_nodes;
mod near_miss;
mod openshift;
mod openshift_3_11;
mod openshift_3_9;
mod plain;
mod profile;
mod rancher;
mod rke2_federal;
mod rke2_lablabs;
mod spelling;
mod starlingx;
mod table;

use self::cluster::Cluster;
pub use self::groups::NodeGroup;
pub use self::installer::Installer;
pub use self::left_out::LeftOut;
use self::profile::{Profile, RunTimeGroup};
pub use self::table::{placing_variable_names, variable_names};
use super::Inventory;
use super::ansible::{Hosts, invalid};
use crate::finding::{Finding, Location, Result};

/// What the user has said about how to read an Ansible inventory.
#[derive(Clone, Debug)]
pub enum InstallerChoice {
    /// Nothing: its groups and variables must tell the installer.
    Detect,
    Of(Installer),
    /// The hosts of just these groups are nodes.
    Groups(Vec<NodeGroup>),
}

/// In the order of their creation. With no installer named, those of any.
pub fn run_time_groups(layout: &InstallerChoice) -> &'static [RunTimeGroup] {
    match layout {
        InstallerChoice::Detect | InstallerChoice::Of(Installer::Kubespray) => {
            kubespray::RUN_TIME_GROUPS
        }
        _ => &[],
    }
}

/// Adds the groups that the installer creates while it runs, since their `group_vars` apply.
/// `listing` is the output of `ansible-inventory`, if that is among the sources.
pub fn add_run_time_groups(
    hosts: &mut Hosts,
    layout: &InstallerChoice,
    listing: Option<&Location>,
) {
    if matches!(layout, InstallerChoice::Detect) && !(kubespray::PROFILE.recognises)(hosts) {
        return;
    }
    let groups = run_time_groups(layout);
    if let Some(listing) = listing.filter(|_| !groups.is_empty()) {
        kubespray::check_listing(hosts, listing);
    }
    for group in groups {
        hosts.group_by(group.name, group.from);
    }
}

/// Why its nodes cannot be told, if they cannot.
pub fn not_understood(
    hosts: &Hosts,
    layout: &InstallerChoice,
    at: &Location,
) -> Option<Box<Finding>> {
    matches!(layout, InstallerChoice::Detect).then(|| detect::installer(hosts, at).err())?
}

/// The nodes that the installer would set up. `at` stands for the inventory as a whole.
pub fn read(hosts: &Hosts, layout: &InstallerChoice, at: &Location) -> Result<Inventory> {
    let installer = match layout {
        InstallerChoice::Detect => detect::installer(hosts, at)?,
        InstallerChoice::Of(installer) => *installer,
        InstallerChoice::Groups(_) => Installer::Plain,
    };
    let mut cluster = Cluster::default();
    cluster.groups = installer.profile().groups.iter().map(|&name| name.to_owned()).collect();
    match layout {
        InstallerChoice::Groups(groups) => groups::read(hosts, groups, &mut cluster)?,
        _ => (installer.profile().read)(hosts, &mut cluster)?,
    }
    let source = match (layout, installer) {
        (InstallerChoice::Groups(_), _) => {
            format!("the policy's groups are {}", cluster.groups.join(", "))
        }
        (_, Installer::Plain) => "plain leaves out localhost and a cluster's helpers".to_owned(),
        (_, Installer::K3sXanmanning) => {
            format!("{installer} is taken to run on the cluster's groups")
        }
        _ => format!("{installer} takes its nodes from {}", cluster.groups.join(", ")),
    };
    let others: Vec<_> = hosts.in_any(&["all"]).filter(|host| !cluster.has(host)).collect();
    let mut inventory = cluster.finish(installer);
    if inventory.nodes.is_empty() {
        let error = invalid("the inventory has no nodes", at).detail(source);
        return Err(error.details(groups::advice(hosts)).into());
    }
    inventory.findings.extend(hosts.findings.iter().cloned());
    inventory.findings.extend(spelling::check(hosts, installer));
    // The policy's `groups` say outright which hosts are nodes.
    if !matches!(layout, InstallerChoice::Groups(_)) {
        inventory.findings.extend(left_out::check(hosts, &others, installer, &source));
    }
    inventory.left_out = LeftOut::new(&others, source);
    Ok(inventory)
}
