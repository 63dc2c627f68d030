//! What every installer's rules need: building nodes from variables, and collecting them.

use std::collections::{BTreeMap, HashSet};

use super::Installer;
use crate::finding::{Finding, Id, Location, Result, Sourced};
use crate::inventory::ansible::{Host, Hosts, Var, invalid};
use crate::inventory::{Inventory, Node, Variables};
use crate::k8s::well_known::{CONTROL_PLANE, MASTER};
use crate::k8s::{Labels, Taint, Version, check_key, check_value};

#[derive(Default)]
pub struct Cluster {
    /// By node name, each with the host that gave it.
    nodes: BTreeMap<String, (Node, String, Location)>,
    /// The names of the hosts that gave a node.
    hosts: HashSet<String>,
    /// The groups whose hosts are nodes.
    pub groups: Vec<String>,
    /// By message, so that one is given once however many hosts share its cause.
    warnings: BTreeMap<String, Finding>,
    pub variables: Variables,
}

impl Cluster {
    pub fn add(&mut self, host: &Host, node: Node) -> Result<()> {
        let name = node.name.clone();
        if let Some((_, other, at)) = self.nodes.get(&name) {
            let message = format!("hosts {} and {other} ({at}) are both node {name}", host.name);
            return Err(invalid(message, host.location).into());
        }
        self.hosts.insert(host.name.to_owned());
        self.nodes.insert(name, (node, host.name.to_owned(), host.location.clone()));
        Ok(())
    }

    pub fn has(&self, host: &Host) -> bool {
        self.hosts.contains(host.name)
    }

    /// How many nodes are of the control plane, and how many are not.
    pub fn count_nodes(&self) -> (usize, usize) {
        let is_control_plane = |labels: &Labels| {
            [CONTROL_PLANE, MASTER].iter().any(|key| labels.contains_key(*key))
                || labels.get("kubernetes.io/role").is_some_and(|role| role == "master")
        };
        let count = self.nodes.values().filter(|(node, ..)| is_control_plane(&node.labels)).count();
        (count, self.nodes.len() - count)
    }

    pub fn warn(&mut self, warning: Finding) {
        self.warnings.entry(warning.message.clone()).or_insert(warning);
    }

    /// Takes a host's Kubernetes version; the lowest counts. One that cannot be read stops
    /// nothing, as there is a default and a flag.
    pub fn version(&mut self, var: Option<Var>, parse: fn(&str) -> Option<Version>) {
        let Some(var) = var else { return };
        let Some(version) = version_text(var).as_deref().and_then(parse) else {
            let warning = var.warning(Id::VariableIgnored, "is ignored: it is no plain version");
            return self.warn(warning.help("give the Kubernetes version with --kube-version"));
        };
        let lowest = &mut self.variables.kube_version;
        if lowest.as_ref().is_none_or(|Sourced { value, .. }| version < *value) {
            *lowest = Some(var.sourced(version));
        }
    }

    pub fn kube_version(&mut self, var: Option<Var>) {
        self.version(var.filter(|var| var.value() != ""), |text| text.parse().ok());
    }

    pub fn finish(self, installer: Installer) -> Inventory {
        Inventory {
            nodes: self.nodes.into_values().map(|(node, ..)| node).collect(),
            installer: Some(installer),
            variables: self.variables,
            findings: self.warnings.into_values().collect(),
            ..Inventory::default()
        }
    }
}

/// The group that the first of these variables names, for installers whose groups can be renamed.
pub fn named_group(hosts: &Hosts, variables: &[&str]) -> Result<Option<String>> {
    let mut set = variables.iter().filter(|name| hosts.sets_any(&[name]));
    let var = set.find_map(|name| hosts.in_any(&["all"]).find_map(|host| host.var(name)));
    var.map(Var::text).transpose()
}

/// Whether Ansible's `bool` filter takes the variable for true.
pub fn is_true(var: Option<Var>) -> Result<bool> {
    let word = var.map(Var::text).transpose()?.unwrap_or_default().to_lowercase();
    Ok(["true", "yes", "on", "1"].contains(&&*word))
}

/// Unquoted, `3.10` and `1.30` are numbers that lose their zero. Nobody means 3.1 or 1.3.
pub fn version_text(var: Var) -> Option<String> {
    let text = var.text().ok()?;
    let lost_zero = var.value().is_f64() && matches!(text.as_bytes(), [_, b'.', b'1'..=b'5']);
    Some(if lost_zero { text + "0" } else { text })
}

/// The terms of a list, or of one text. Any of them may hold several, joined by commas.
pub fn terms(var: Var) -> Result<Vec<String>> {
    let mut terms = Vec::new();
    for item in var.items()?.unwrap_or_else(|| vec![var]) {
        let text = item.text()?;
        terms.extend(text.split(',').map(str::trim).filter(|t| !t.is_empty()).map(str::to_owned));
    }
    Ok(terms)
}

/// The labels of a dict, or `None` for any other shape.
pub fn label_dict(var: Var) -> Result<Option<Labels>> {
    let Some(entries) = var.entries()? else { return Ok(None) };
    let labels = entries.into_iter().map(|(key, value)| label(var, key, &value.text()?));
    labels.collect::<Result<_>>().map(Some)
}

pub fn label(var: Var, key: &str, value: &str) -> Result<(String, String)> {
    var.check(check_key(key).and_then(|()| check_value(value)))?;
    Ok((key.to_owned(), value.to_owned()))
}

impl Node {
    pub(super) fn new(host: &Host) -> Self {
        let name = host.name.to_owned();
        Self { name, schedulable: true, ..Self::default() }
    }

    /// No placement rests on a name, so one that only Ansible can work out stays the host's.
    pub(super) fn rename(&mut self, var: Option<Var>) -> Result<()> {
        let var = var.filter(|var| !var.is_templated());
        if let Some(name) = var.map(Var::text).transpose()?.filter(|name| !name.is_empty()) {
            self.name = name;
        }
        Ok(())
    }

    pub(super) fn label(&mut self, key: &str, value: &str) {
        self.labels.insert(key.to_owned(), value.to_owned());
    }

    /// Adds the labels of a list of `key=value`.
    pub(super) fn add_labels(&mut self, var: Option<Var>) -> Result<()> {
        let Some(var) = var else { return Ok(()) };
        for term in terms(var)? {
            let pair = term.split_once('=').ok_or_else(|| format!("{term:?} is not key=value"));
            let (key, value) = var.check(pair)?;
            self.labels.extend([label(var, key, value)?]);
        }
        Ok(())
    }

    /// A node has one taint for each key and effect.
    pub(super) fn taint(&mut self, taint: Taint) {
        self.taints.retain(|old| (&old.key, old.effect) != (&taint.key, taint.effect));
        self.taints.push(taint);
    }

    /// Adds the taints of a list of `key=value:Effect`.
    pub(super) fn add_taints(&mut self, var: Option<Var>) -> Result<()> {
        let Some(var) = var else { return Ok(()) };
        for term in terms(var)? {
            self.taint(var.check(term.parse())?);
        }
        Ok(())
    }
}
