//! Finds and reads an inventory's files, as Ansible finds them. It executes nothing.

use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::ansible::{self, Hosts, Owner, Tier, USE_MODULE};
use super::format::{self, Format};
use super::{InstallerChoice, Inventory, ListedNode, installers, node_list};
use crate::finding::{Finding, Id, Location, Result, Severity};
use crate::sniff::{self, Content};
use crate::text;

const MAX_BYTES: u64 = 1 << 30;

/// What Ansible passes over in an inventory folder.
const SKIPPED_NAMES: &[&str] = &["group_vars", "host_vars", "vars_plugins"];
const SKIPPED_ENDINGS: &[&str] = &[
    "~", ".bak", ".cfg", ".md", ".orig", ".pyc", ".pyo", ".retry", ".rpm", ".rst", ".swp", ".txt",
];

/// Of the variables' files for one name, only the first of these is read.
const VARS_ENDINGS: [&str; 4] = ["", ".yml", ".yaml", ".json"];

/// Reads a file of Kubernetes objects, and gives its nodes.
type ReadObjects<'r> = &'r mut dyn FnMut(&Location, &str) -> Result<Vec<ListedNode>>;

/// An inventory's files, read but not yet interpreted. One of them may hold the policy that says how.
pub struct InventoryFiles<'p> {
    paths: &'p [PathBuf],
    hosts: Hosts,
    nodes: Vec<ListedNode>,
    listing: Option<Location>,
}

impl<'p> InventoryFiles<'p> {
    /// Reads files, folders and pipes. A caller that wants more of a dump than its nodes gives
    /// `read_dump`.
    pub fn read(paths: &'p [PathBuf], read_dump: Option<ReadObjects<'_>>) -> Result<Self> {
        let mut loader = Loader {
            read_dump,
            named: paths.iter().map(|path| location(path)).collect(),
            hosts: Hosts::new(installers::variable_names()),
            nodes: Vec::new(),
            listing: None,
            passed_over: Vec::new(),
        };
        paths.iter().try_for_each(|path| loader.source(path))?;
        loader.refuse_wrong_files(paths)?;
        let Loader { hosts, nodes, listing, .. } = loader;
        Ok(Self { paths, hosts, nodes, listing })
    }

    pub fn interpret(self, layout: &InstallerChoice) -> Result<Inventory> {
        self.interpret_beside(layout, false)
    }

    /// Beside a cluster's own nodes, nothing rests on hosts that are not understood. The result
    /// then has no nodes but a node list's, and a note.
    pub fn interpret_beside(
        self,
        layout: &InstallerChoice,
        has_cluster: bool,
    ) -> Result<Inventory> {
        let Self { paths, mut hosts, nodes, listing } = self;
        let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        let whole = Location::file(names.join(", "));
        if hosts.hosts().next().is_none() {
            let mut inventory = Inventory::from_listed(nodes, &whole);
            if let Err(error) = &mut inventory {
                // What was skipped is the likely cause.
                error.details.extend(hosts.findings.iter().map(Finding::headline));
            }
            return inventory;
        }
        hosts.settle()?;
        installers::add_run_time_groups(&mut hosts, layout, listing.as_ref());
        for (number, path) in paths.iter().enumerate() {
            let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
            let groups = vars_sources(&folder.join("group_vars"), hosts.groups())?;
            let single_hosts = vars_sources(&folder.join("host_vars"), hosts.hosts())?;
            for (owner, path) in groups.into_iter().chain(single_hosts) {
                read_vars(&mut hosts, &path, owner, Tier::of_file(owner, number))?;
            }
        }
        let has_nodes = has_cluster || !nodes.is_empty();
        let given =
            match has_nodes.then(|| installers::not_understood(&hosts, layout, &whole)).flatten() {
                Some(why) => Inventory { findings: vec![ignored(*why)], ..Inventory::default() },
                None => installers::read(&hosts, layout, &whole)?,
            };
        if nodes.is_empty() {
            return Ok(given);
        }
        Ok(Inventory::from_listed(nodes, &whole)?.with_variables_of(&given))
    }
}

fn ignored(why: Finding) -> Finding {
    let message =
        "this inventory is ignored: podplace does not understand it, and has the cluster's nodes";
    Finding { location: why.location, ..Finding::new(Id::VariableIgnored, message) }
        .severity(Severity::Note)
        .details(why.details)
}

struct Loader<'r> {
    read_dump: Option<ReadObjects<'r>>,
    /// The files that were given by name, and not found in a folder.
    named: Vec<Location>,
    hosts: Hosts,
    nodes: Vec<ListedNode>,
    /// A source that is the output of `ansible-inventory --list`.
    listing: Option<Location>,
    /// The files that gave no node, and seem to be something other than an inventory.
    passed_over: Vec<(Content, Location)>,
}

impl Loader<'_> {
    fn source(&mut self, path: &Path) -> Result<()> {
        if !path.is_dir() {
            return self.file(path);
        }
        for name in list(path)? {
            if !is_skipped(&name.to_string_lossy()) {
                self.source(&path.join(name))?;
            }
        }
        Ok(())
    }

    fn file(&mut self, path: &Path) -> Result<()> {
        let (file, bytes) = (location(path), read(path)?);
        format::refuse_opaque(&file, &bytes)?;
        let text = text::decode(&file.file, &bytes)?;
        // A command that failed leaves such a file, and beside others it would go unnoticed.
        if text.trim().is_empty() && self.named.contains(&file) {
            let error = Finding::new(Id::InvalidInventory, "this file is empty").at(file);
            return Err(error.help("see whether the command that writes it has failed").into());
        }
        let before = self.size();
        let read = self.text(&file, &text);
        if read.is_ok() && self.size() > before {
            return Ok(());
        }
        match (sniff::content(&text), read) {
            (None | Some(Content::NodeList | Content::AnsibleInventory), read) => read,
            (Some(content), Ok(())) => {
                self.passed_over.push((content, file));
                Ok(())
            }
            // A dump of a cluster may hold other objects ahead of the Node that is at fault.
            (Some(Content::Manifests), Err(error)) => Err(error),
            (Some(content), Err(_)) => Err(format::not_an_inventory(content, &file)),
        }
    }

    fn size(&self) -> usize {
        self.nodes.len() + self.hosts.hosts().count()
    }

    /// A wrong file is the error where there are no nodes at all. So is a cluster definition that
    /// was named beside others, since its user expects its nodes to count.
    fn refuse_wrong_files(&self, named: &[PathBuf]) -> Result<()> {
        let is_empty = self.size() == 0;
        let is_missed = |content: &Content, file: &Location| {
            matches!(content, Content::ClusterDefinition(_) | Content::NodesReport)
                && named.iter().any(|path| location(path) == *file)
        };
        match self.passed_over.iter().find(|(content, file)| is_empty || is_missed(content, file)) {
            Some((content, file)) => Err(format::not_an_inventory(*content, file)),
            None => Ok(()),
        }
    }

    fn text(&mut self, file: &Location, text: &str) -> Result<()> {
        match format::detect(file, text)? {
            Format::Ini => ansible::ini::read(&mut self.hosts, file, text),
            Format::Yaml(tree) => ansible::yaml::read(&mut self.hosts, file, tree.root()),
            Format::Listing(root) => {
                ansible::json::read(&mut self.hosts, self.listing.insert(file.clone()), text, &root)
            }
            Format::Objects => {
                // Kubespray keeps patches in its inventory folder, which are no part of a dump.
                let is_dump = self.named.contains(file) || !node_list::read(file, text)?.is_empty();
                self.nodes.extend(match &mut self.read_dump {
                    Some(read) if is_dump => read(file, text)?,
                    _ => node_list::read(file, text)?,
                });
                Ok(())
            }
        }
    }
}

fn is_skipped(name: &str) -> bool {
    name.starts_with('.')
        || SKIPPED_NAMES.contains(&name)
        || SKIPPED_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// Whether `file` is one that loading `source` finds by itself: in its folder, or among its
/// variables. Both paths are canonical, and `file` need not exist.
pub fn would_find(source: &Path, file: &Path) -> bool {
    let folder = if source.is_dir() { source } else { source.parent().unwrap_or(source) };
    let Ok(inner) = file.strip_prefix(folder) else { return false };
    inner.starts_with("group_vars")
        || inner.starts_with("host_vars")
        || source.is_dir() && !inner.iter().any(|name| is_skipped(&name.to_string_lossy()))
}

/// The file or folder that `folder` has for each of the owners, if any.
fn vars_sources<'a>(
    folder: &Path,
    owners: impl Iterator<Item = (&'a str, Owner)>,
) -> Result<Vec<(Owner, PathBuf)>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let present: HashSet<_> = list(folder)?.into_iter().collect();
    let find = |(name, owner)| {
        let mut names = VARS_ENDINGS.iter().map(|ending| OsString::from(format!("{name}{ending}")));
        Some((owner, folder.join(names.find(|name| present.contains(name))?)))
    };
    Ok(owners.filter_map(find).collect())
}

fn read_vars(hosts: &mut Hosts, path: &Path, owner: Owner, tier: Tier) -> Result<()> {
    if path.is_dir() {
        for name in list(path)? {
            let (text, path) = (name.to_string_lossy(), path.join(&name));
            let ending = text.rfind('.').map_or("", |dot| &text[dot..]);
            let fits = ending.is_empty() || VARS_ENDINGS.contains(&ending) && !path.is_dir();
            if fits && !text.starts_with('.') && !text.ends_with('~') {
                read_vars(hosts, &path, owner, tier)?;
            }
        }
        return Ok(());
    }
    let (file, bytes) = (location(path), read(path)?);
    if format::is_encrypted(&bytes) {
        let message = "this file is encrypted with vault, so its variables are ignored";
        let warning = Finding::new(Id::VariableIgnored, message).at(file);
        hosts.findings.push(warning.help(format!("if it labels or selects nodes, {USE_MODULE}")));
        return Ok(());
    }
    ansible::yaml::read_vars(hosts, &file, &text::decode(&file.file, &bytes)?, owner, tier)
}

fn list(folder: &Path) -> Result<BTreeSet<OsString>> {
    let names = fs::read_dir(folder).and_then(|all| all.map(|one| Ok(one?.file_name())).collect());
    names.map_err(|error| unreadable(folder, &error))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let size = File::open(path).and_then(|file| match file.metadata()?.len() {
        size if size > MAX_BYTES => Ok(size),
        _ => file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map(|size| size as u64),
    });
    if size.map_err(|error| unreadable(path, &error))? > MAX_BYTES {
        let error = Finding::new(Id::LimitExceeded, "this file is over the limit of 1 GiB");
        return Err(error.at(location(path)).into());
    }
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Box<Finding> {
    Finding::new(Id::Io, format!("cannot read the inventory: {error}")).at(location(path)).into()
}

fn location(path: &Path) -> Location {
    Location::file(path.to_string_lossy())
}
