//! What each installer makes of an Ansible inventory. An installer is one file with a [`Profile`].

mod cluster;
mod detect;
mod group_names;
mod groups;
mod k3s;
mod kubeadm_ha;
mod kubeasz;
mod kubelet;
mod kubespray;
mod left_out;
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
use std::str::FromStr;

use self::cluster::Cluster;
pub use self::groups::NodeGroup;
pub use self::left_out::LeftOut;
use super::Inventory;
use super::ansible::{Hosts, invalid};
use crate::finding::{Location, Result, nearest};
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
    Kubeasz,
    KubeadmHa,
}

/// What the user has said about how to read an Ansible inventory.
#[derive(Clone, Debug)]
pub enum InstallerChoice {
    /// Nothing: its groups and variables must tell the installer.
    Detect,
    Of(Installer),
    /// The hosts of just these groups are nodes.
    Groups(Vec<NodeGroup>),
}

struct Profile {
    /// The groups whose hosts are nodes, unless a variable names others.
    groups: &'static [&'static str],
    /// Every variable that `recognises` and `read` look at.
    variables: &'static [&'static str],
    /// Whether the inventory bears a mark of this installer, beyond group names that many use.
    recognises: fn(&Hosts) -> bool,
    read: fn(&Hosts, &mut Cluster) -> Result<()>,
}

impl Installer {
    const ALL: [Self; 10] = [
        Self::OpenShift39,
        Self::OpenShift311,
        Self::Kubespray,
        Self::Kubeasz,
        Self::KubeadmHa,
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
            Self::Kubeasz => &kubeasz::PROFILE,
            Self::KubeadmHa => &kubeadm_ha::PROFILE,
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

    /// The label of its control plane, if that is none of the usual ones.
    pub fn controller_selector(self) -> Option<Selector> {
        let label = Requirement::equals(kubeasz::ROLE, "master");
        (self == Self::Kubeasz).then(|| Selector::from_iter([label]))
    }
}

impl FromStr for Installer {
    type Err = String;

    fn from_str(typed: &str) -> std::result::Result<Self, String> {
        let names = Self::ALL.map(|installer| installer.to_string());
        let found = names.iter().position(|name| name == typed).map(|at| Self::ALL[at]);
        found.ok_or_else(|| match nearest(typed, names.iter().map(String::as_str)) {
            Some(meant) => format!("unknown installer {typed:?}; did you mean `{meant}`?"),
            None => format!("unknown installer {typed:?}; there are {}", names.join(", ")),
        })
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
        _ => format!("{installer} takes its nodes from {}", cluster.groups.join(", ")),
    };
    let others: Vec<_> = hosts.in_any(&["all"]).filter(|host| !cluster.has(host)).collect();
    let mut inventory = cluster.finish(installer);
    if inventory.nodes.is_empty() {
        let error = invalid("the inventory has no nodes", at).detail(source);
        let error = error.help("name its installer with --installer, or the policy's `installer`");
        return Err(error.details(groups::advice(hosts)).into());
    }
    inventory.findings.extend(hosts.findings.iter().cloned());
    inventory.findings.extend(spelling::check(hosts, installer));
    // The policy's `groups` say outright which hosts are nodes.
    if !matches!(layout, InstallerChoice::Groups(_)) {
        inventory.findings.extend(left_out::check(hosts, &others, installer, &source));
    }
    inventory.left_out = LeftOut::new(&others, source);
    let is_bare = inventory.nodes.iter().all(|node| node.labels.is_empty());
    if is_bare && installer == Installer::Plain && matches!(layout, InstallerChoice::Detect) {
        inventory.suggested_groups = groups::block(hosts);
    }
    Ok(inventory)
}

/// Those of [`variable_names`] that can carry a label, a taint or a selector.
pub fn placing_variable_names() -> Vec<&'static str> {
    let words = ["label", "taint", "selector", "node_group", "_arg", "flags", "config", "options"];
    let mut names = variable_names();
    names.retain(|name| words.iter().any(|word| name.contains(word)));
    names
}
