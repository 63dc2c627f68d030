//! Tells the installer from an inventory's groups and variables, and never guesses: the wrong
//! installer means labels that no node carries.

use super::{Installer, groups};
use crate::finding::{Location, Result};
use crate::inventory::ansible::{Hosts, invalid};

pub fn installer(hosts: &Hosts, at: &Location) -> Result<Installer> {
    let has_nodes = |installer: &Installer| hosts.has_any(installer.profile().groups);
    let recognised = |installer: &Installer| (installer.profile().recognises)(hosts);
    let named = Installer::ALL.into_iter().filter(|&installer| installer != Installer::Plain);

    let mut candidates: Vec<_> = named.clone().filter(recognised).collect();
    if candidates.iter().any(has_nodes) {
        candidates.retain(has_nodes);
    }
    if candidates.is_empty() {
        if !recognised(&Installer::Plain) {
            // The groups of these two are Kubespray's, or too common to tell anything.
            let is_hinted =
                |it: &Installer| !matches!(it, Installer::Kubeasz | Installer::KubeadmHa);
            candidates.extend(named.filter(is_hinted).filter(has_nodes));
        }
        candidates.push(Installer::Plain);
    }
    if let [installer] = candidates[..] {
        return Ok(installer);
    }
    let names: Vec<_> = candidates.iter().map(Installer::to_string).collect();
    Err(invalid("cannot tell which installer this inventory is for", at)
        .detail(format!("its groups and variables fit each of {}", names.join(", ")))
        .help(format!("say which with --installer {}, or the policy's `installer` key", names[0]))
        .details(groups::advice(hosts))
        .into())
}
