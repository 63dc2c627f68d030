//! Tells the installer from an inventory's groups and variables, and never guesses: the wrong
//! installer means labels that no node carries, and hosts that are no nodes.

use std::collections::BTreeSet;

use super::cluster::Cluster;
use super::group_names::is_control_plane;
use super::likely_nodes::{self, LikelyNodes};
use super::{Installer, groups, openshift, plain, spelling};
use crate::finding::{Location, Result};
use crate::inventory::ansible::{Hosts, invalid};

pub fn installer(hosts: &Hosts, at: &Location) -> Result<Installer> {
    let likely = likely_nodes::of(hosts);
    let named = Installer::ALL.into_iter().filter(|&installer| installer != Installer::Plain);
    let has_nodes = |installer: &Installer| hosts.has_any(installer.profile().groups);

    let mut marked = Vec::from_iter(named.clone().filter(|it| (it.profile().recognises)(hosts)));
    if marked.iter().any(has_nodes) {
        marked.retain(has_nodes);
    }
    // This role's variable says more than a group's name, which k3s-ansible shares with it.
    if marked == [Installer::K3s, Installer::K3sXanmanning] {
        marked.remove(0);
    }
    let why = match marked[..] {
        [installer] => match fit(hosts, installer, &likely) {
            Fit::Half => {
                format!("it looks like one for {installer}, whose groups it has only in part")
            }
            _ => return Ok(installer),
        },
        [] if is_plain(hosts, &likely) => return Ok(Installer::Plain),
        [] => {
            "its groups and variables do not show which hosts are nodes, or their labels".to_owned()
        }
        _ => format!("its groups and variables fit each of {}", names(&marked, ", ")),
    };

    // The groups of these are Kubespray's, or too common to tell anything.
    let unhinted = [Installer::Kubeasz, Installer::KubeadmHa, Installer::K3sXanmanning];
    let is_hinted = |it: &Installer| marked.contains(it) || !unhinted.contains(it) && has_nodes(it);
    let is_whole = |it: &Installer| fit(hosts, *it, &likely) == Fit::Whole;
    let fitting = Vec::from_iter(named.filter(is_hinted).filter(is_whole));
    let other_way = (!fitting.is_empty()).then(|| {
        format!(
            "help: if it is one for that installer, give --installer {}",
            names(&fitting, " or ")
        )
    });
    let error = invalid("cannot tell which installer this inventory is for", at).detail(why);
    let typos = marked.iter().flat_map(|&it| spelling::misspelled_groups(hosts, it));
    let error = error.details(typos.flat_map(|it| [vec![it.message], it.details].concat()));
    Err(error.details(other_way).details(groups::advice(hosts)).into())
}

/// How much of the cluster an installer's groups take in.
#[derive(PartialEq)]
enum Fit {
    Whole,
    /// It has a control plane and other nodes, or its variables cannot be read.
    Mostly,
    /// It leaves hosts out, and lacks the control plane or all other nodes.
    Half,
}

fn fit(hosts: &Hosts, installer: Installer, likely: &LikelyNodes<'_>) -> Fit {
    let mut cluster = Cluster::default();
    if (installer.profile().read)(hosts, &mut cluster).is_err() {
        return Fit::Mostly;
    }
    // OpenShift allows a master that is no node.
    let is_openshift = installer.profile().groups == openshift::NODES;
    let outer_masters = if is_openshift { openshift::MASTERS } else { &[] };
    let loses_host = hosts.in_any(&["all"]).any(|host| {
        likely.hosts.contains(host.name) && !cluster.has(&host) && !host.is_in(outer_masters)
    });
    let (control_plane, others) = cluster.count_nodes();
    let has_control_plane = control_plane > 0 || hosts.has_any(outer_masters);
    match loses_host {
        false => Fit::Whole,
        true if has_control_plane && others > 0 => Fit::Mostly,
        true => Fit::Half,
    }
}

/// Its hosts carry their labels, or it is a bare list, and nothing shows that some are no nodes.
fn is_plain(hosts: &Hosts, likely: &LikelyNodes<'_>) -> bool {
    let is_marked = (Installer::Plain.profile().recognises)(hosts);
    let taken = Vec::from_iter(hosts.in_any(&["all"]).filter(plain::is_node));
    let groups = BTreeSet::from_iter(taken.iter().flat_map(|host| host.own_groups()));
    let is_bare_list = groups.len() <= 1 && !groups.iter().any(|it| is_control_plane(it, hosts));
    let takes_strangers = likely.is_named && taken.iter().any(|it| !likely.hosts.contains(it.name));
    is_bare_list || is_marked && !takes_strangers
}

fn names(installers: &[Installer], separator: &str) -> String {
    Vec::from_iter(installers.iter().map(Installer::to_string)).join(separator)
}
