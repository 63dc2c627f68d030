//! Hosts, their groups, and the precedence of their variables.
//!
//! Only the variables that podplace reads are kept, each once, where it was set.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use serde_json::Value;

use super::variable::{Tier, Var, Variable};
use super::{invalid, pattern};
use crate::finding::{Finding, Id, Location, Result};
use crate::inventory::{MAX_HOSTS, too_many_hosts};

const ALL: usize = 0;
const UNGROUPED: usize = 1;

/// Each host is looked up in all the groups above it.
const MAX_DEPTH: usize = 256;
/// A short file can put a large range in any number of groups.
const MAX_NAMES: usize = 1_000_000;

/// The host or group that a variable is set on.
#[derive(Clone, Copy)]
pub enum Owner {
    Host(usize),
    Group(usize),
}

impl Tier {
    /// The tier of a file in `group_vars` or `host_vars`, beside the source of this number.
    pub fn of_file(owner: Owner, source: usize) -> Self {
        match owner {
            Owner::Group(ALL) => Self::FileForAll(source),
            _ => Self::File(source),
        }
    }
}

struct Group {
    name: String,
    /// Each with the line that made it a parent.
    parents: BTreeMap<usize, Location>,
    /// The longest way down from `all`.
    depth: usize,
    priority: i64,
    has_hosts: bool,
    variables: Vec<Rc<Variable>>,
}

struct Entry {
    name: String,
    location: Location,
    groups: Vec<usize>,
    /// The groups that an installer puts it in while it runs.
    run_time_groups: Vec<usize>,
    variables: Vec<Rc<Variable>>,
}

/// What all the sources of one Ansible inventory say together.
#[derive(Default)]
pub struct Hosts {
    hosts: Vec<Entry>,
    host_ids: HashMap<String, usize>,
    groups: Vec<Group>,
    group_ids: HashMap<String, usize>,
    wanted: Vec<&'static str>,
    /// How many names the ranges so far stand for.
    expanded: usize,
    /// The name of every variable, wanted or not, and where it was first set.
    pub names: BTreeMap<String, Location>,
    /// Whether a source gives each host a copy of its groups' variables, as `ansible-inventory` does.
    pub is_flattened: bool,
    pub findings: Vec<Finding>,
}

impl Hosts {
    pub fn new(wanted: Vec<&'static str>) -> Self {
        let mut hosts = Self { wanted, ..Self::default() };
        hosts.add_group("all");
        hosts.add_group("ungrouped");
        hosts
    }

    pub fn group(&self, name: &str) -> Option<usize> {
        self.group_ids.get(name).copied()
    }

    pub fn add_group(&mut self, name: &str) -> usize {
        self.group(name).unwrap_or_else(|| {
            let id = self.groups.len();
            self.group_ids.insert(name.to_owned(), id);
            self.groups.push(Group {
                name: name.to_owned(),
                parents: BTreeMap::new(),
                depth: 1,
                priority: 1,
                has_hosts: false,
                variables: Vec::new(),
            });
            id
        })
    }

    pub fn add_child(&mut self, parent: usize, child: usize, at: &Location) {
        self.groups[child].parents.insert(parent, at.clone());
    }

    pub fn add_host(&mut self, name: &str, group: usize, at: &Location) -> Result<Owner> {
        let id = self.host_ids.get(name).copied().unwrap_or(self.hosts.len());
        if id == MAX_HOSTS {
            return Err(too_many_hosts(at));
        }
        if id == self.hosts.len() {
            self.host_ids.insert(name.to_owned(), id);
            let (name, location) = (name.to_owned(), at.clone());
            let (groups, run_time_groups, variables) = Default::default();
            self.hosts.push(Entry { name, location, groups, run_time_groups, variables });
        }
        self.join(id, group);
        Ok(Owner::Host(id))
    }

    /// Adds the hosts of a pattern such as `web[1:3]:2200`, and returns who gets their variables.
    pub fn add_pattern(&mut self, text: &str, group: usize, at: &Location) -> Result<Vec<Owner>> {
        let names = pattern::expand(text, at)?;
        self.expanded += if text.contains('[') { names.len() } else { 0 };
        if self.expanded > MAX_NAMES {
            let message = "host ranges expand this inventory past the limit of 1,000,000 names";
            return Err(Finding::new(Id::LimitExceeded, message).at(at.clone()).into());
        }
        let add = |name: String| {
            let host = self.add_host(&name, group, at)?;
            // Ansible looks the name up among the groups first.
            Ok(self.group(&name).map_or(host, Owner::Group))
        };
        names.into_iter().map(add).collect()
    }

    /// Puts the hosts of `sources` in the group `name`, as a play's `group_by` does.
    pub fn group_by(&mut self, name: &str, sources: &[&str]) {
        let members: Vec<_> = self.in_any(sources).map(|host| host.id).collect();
        for host in members {
            let group = self.add_group(name);
            self.hosts[host].run_time_groups.push(group);
            self.groups[group].has_hosts = true;
        }
    }

    fn join(&mut self, host: usize, group: usize) {
        let groups = &mut self.hosts[host].groups;
        if group > UNGROUPED && !groups.contains(&group) {
            groups.push(group);
            self.groups[group].has_hosts = true;
        }
    }

    /// Sets a variable. Its value is worked out only if podplace reads it.
    pub fn set(
        &mut self,
        owners: &[Owner],
        tier: Tier,
        name: &str,
        at: &Location,
        value: impl FnOnce() -> Value,
    ) {
        if !self.names.contains_key(name) {
            self.names.insert(name.to_owned(), at.clone());
        }
        if let ("ansible_group_priority", Tier::Inline, &[Owner::Group(id)]) = (name, tier, owners)
        {
            let value = value();
            let priority = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok());
            self.groups[id].priority = priority.unwrap_or(1);
        } else if let Some(name) = self.wanted.iter().find(|wanted| **wanted == name) {
            let variable = Rc::new(Variable { name, value: value(), tier, location: at.clone() });
            for &owner in owners {
                let variables = match owner {
                    Owner::Host(id) => &mut self.hosts[id].variables,
                    Owner::Group(id) => &mut self.groups[id].variables,
                };
                variables.retain(|old| old.name != *name);
                variables.push(Rc::clone(&variable));
            }
        }
    }

    /// Works out the depth of each group, and which hold hosts, once every source is read.
    pub fn settle(&mut self) -> Result<()> {
        let mut children = vec![0; self.groups.len()];
        for group in &self.groups {
            group.parents.keys().for_each(|&parent| children[parent] += 1);
        }
        let mut upwards: Vec<_> = (0..children.len()).filter(|&id| children[id] == 0).collect();
        let mut next = 0;
        while let Some(&id) = upwards.get(next) {
            next += 1;
            for parent in self.parents(id).collect::<Vec<_>>() {
                self.groups[parent].has_hosts |= self.groups[id].has_hosts;
                children[parent] -= 1;
                if children[parent] == 0 {
                    upwards.push(parent);
                }
            }
        }
        self.refuse_cycle(&children)?;
        for id in upwards.into_iter().rev() {
            let deepest = self.parents(id).map(|parent| self.groups[parent].depth).max();
            self.groups[id].depth = deepest.unwrap_or(0) + usize::from(id != ALL);
            let group = &self.groups[id];
            if let Some(at) = group.parents.values().next().filter(|_| group.depth > MAX_DEPTH) {
                let message = format!("groups are nested past the limit of {MAX_DEPTH} levels");
                return Err(Finding::new(Id::LimitExceeded, message).at(at.clone()).into());
            }
        }
        Ok(())
    }

    /// A group that has children left over is in a cycle or above one, so going down finds it.
    fn refuse_cycle(&self, children: &[usize]) -> Result<()> {
        let stuck = (0..children.len()).filter(|&id| children[id] > 0);
        let down: BTreeMap<_, _> =
            stuck.flat_map(|id| self.parents(id).map(move |parent| (parent, id))).collect();
        let mut seen = BTreeSet::new();
        let mut walk = std::iter::successors(down.keys().next(), |id| down.get(id));
        let looped = walk.find(|&id| !seen.insert(id)).map(|&id| (id, down[&id]));
        let above_all = self.parents(ALL).next().map(|parent| (parent, ALL));
        let Some((parent, child)) = looped.or(above_all) else { return Ok(()) };
        let (name, child) = (&self.groups[parent].name, &self.groups[child]);
        let message = format!("groups form a cycle: {} is both in and above {name}", child.name);
        Err(invalid(message, &child.parents[&parent]).into())
    }

    fn parents(&self, group: usize) -> impl Iterator<Item = usize> {
        self.groups[group].parents.keys().copied()
    }

    pub fn groups(&self) -> impl Iterator<Item = (&str, Owner)> {
        self.groups.iter().enumerate().map(|(id, group)| (&*group.name, Owner::Group(id)))
    }

    pub fn hosts(&self) -> impl Iterator<Item = (&str, Owner)> {
        self.hosts.iter().enumerate().map(|(id, host)| (&*host.name, Owner::Host(id)))
    }

    /// The groups that list a host themselves, `ungrouped` among them, sorted.
    pub fn listing_groups(&self) -> BTreeSet<&str> {
        self.hosts.iter().flat_map(|entry| self.own_groups(entry)).collect()
    }

    fn own_groups<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a str> {
        let ids = if entry.groups.is_empty() { &[UNGROUPED][..] } else { &entry.groups };
        ids.iter().map(|&id| self.groups[id].name.as_str())
    }

    /// Whether one of the groups holds a host.
    pub fn has_any(&self, groups: &[&str]) -> bool {
        groups.iter().filter_map(|name| self.group(name)).any(|id| self.groups[id].has_hosts)
    }

    /// Whether one of the variables is set anywhere.
    pub fn sets_any(&self, variables: &[&str]) -> bool {
        variables.iter().any(|&name| self.names.contains_key(name))
    }

    /// The hosts that are in one of the groups, in the order of their first mention.
    pub fn in_any<'a>(&'a self, groups: &[&str]) -> impl Iterator<Item = Host<'a>> {
        let possible = groups.contains(&"all") || self.has_any(groups);
        let ids = 0..if possible { self.hosts.len() } else { 0 };
        ids.map(|id| self.host(id)).filter(|host| host.is_in(groups))
    }

    fn host(&self, id: usize) -> Host<'_> {
        let entry = &self.hosts[id];
        let mut found = BTreeSet::from([ALL]);
        let mut open = if entry.groups.is_empty() { vec![UNGROUPED] } else { entry.groups.clone() };
        open.extend(&entry.run_time_groups);
        while let Some(group) = open.pop() {
            if found.insert(group) {
                open.extend(self.parents(group));
            }
        }
        let mut groups: Vec<_> = found.into_iter().map(|id| &self.groups[id]).collect();
        groups.sort_by_key(|&group| (group.depth, group.priority, &group.name));
        Host { id, name: &entry.name, location: &entry.location, inventory: self, groups }
    }
}

/// A host as a play sees it.
pub struct Host<'a> {
    id: usize,
    pub name: &'a str,
    pub location: &'a Location,
    inventory: &'a Hosts,
    /// From the weakest to the strongest.
    groups: Vec<&'a Group>,
}

impl<'a> Host<'a> {
    pub fn is_in(&self, groups: &[&str]) -> bool {
        self.groups.iter().any(|group| groups.contains(&&*group.name))
    }

    /// The groups that list it, and those above them.
    pub fn groups(&self) -> impl Iterator<Item = &'a str> {
        self.groups.iter().map(|group| group.name.as_str())
    }

    /// The groups that list it.
    pub fn own_groups(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.inventory.own_groups(&self.inventory.hosts[self.id])
    }

    /// Whether some of these groups list the host, and no other does.
    pub fn is_only_in(&self, groups: &[&str]) -> bool {
        let own = &self.inventory.hosts[self.id].groups;
        !own.is_empty() && own.iter().all(|&id| groups.contains(&&*self.inventory.groups[id].name))
    }

    /// The value that wins. A null hides weaker values, and counts as unset.
    pub fn var(&self, name: &str) -> Option<Var<'a>> {
        debug_assert!(self.inventory.wanted.contains(&name), "no installer lists {name}");
        let find = |variables: &'a [Rc<Variable>]| variables.iter().find(|v| v.name == name);
        let variable = find(&self.inventory.hosts[self.id].variables).or_else(|| {
            // Of equal tiers `max_by_key` takes the last: the strongest group's.
            self.groups.iter().filter_map(|group| find(&group.variables)).max_by_key(|v| v.tier)
        })?;
        Var::new(variable, self.name).if_set()
    }
}
