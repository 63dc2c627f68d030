//! YAML inventories, and the files of `group_vars` and `host_vars`.

use super::{ASK_ANSIBLE, Hosts, Owner, Tier, invalid};
use crate::finding::{Finding, Id, Location, Result};
use crate::yaml::{self, Dialect, Entry, Node, Tree};

pub fn parse<'a>(file: &Location, text: &'a str) -> Result<Tree<'a>> {
    let tree = yaml::parse(text, Dialect::Ansible);
    tree.map_err(|error| error.into_finding(Id::InvalidInventory, &file.file))
}

pub fn read(hosts: &mut Hosts, file: &Location, root: Node) -> Result<()> {
    let mut reader = Walker { hosts, file };
    for entry in reader.entries(root, "a YAML inventory must map group names to groups")? {
        if entry.key == "plugin" && entry.value.as_str().is_some() {
            let message = "this configures an inventory plugin, and podplace runs none";
            return Err(invalid(message, &reader.at(entry.line)).help(ASK_ANSIBLE).into());
        }
        reader.group(&entry)?;
    }
    Ok(())
}

pub fn read_vars(
    hosts: &mut Hosts,
    file: &Location,
    text: &str,
    owner: Owner,
    tier: Tier,
) -> Result<()> {
    Walker { hosts, file }.variables(parse(file, text)?.root(), &[owner], tier)
}

struct Walker<'a> {
    hosts: &'a mut Hosts,
    file: &'a Location,
}

impl Walker<'_> {
    fn group(&mut self, entry: &Entry) -> Result<usize> {
        let group = self.hosts.add_group(&entry.key);
        let Some(sections) = mapping(entry.value) else {
            self.skip(entry, "a group must be a mapping of hosts, children and vars");
            return Ok(group);
        };
        for section in &sections {
            match &*section.key {
                "hosts" => self.members(group, section)?,
                "children" => self.children(group, section)?,
                "vars" => self.variables(section.value, &[Owner::Group(group)], Tier::Inline)?,
                _ => self.skip(section, "a group has only hosts, children and vars"),
            }
        }
        Ok(group)
    }

    fn members(&mut self, group: usize, section: &Entry) -> Result<()> {
        // Ansible reads `hosts: web1` as `hosts: {web1: }`, and children alike.
        if let Some(pattern) = section.value.as_str() {
            return self.hosts.add_pattern(pattern, group, &self.at(section.line)).map(drop);
        }
        for host in self.entries(section.value, "hosts must be a mapping: write `name:`")? {
            let owners = self.hosts.add_pattern(&host.key, group, &self.at(host.line))?;
            self.variables(host.value, &owners, Tier::Inline)?;
        }
        Ok(())
    }

    fn children(&mut self, group: usize, section: &Entry) -> Result<()> {
        if let Some(name) = section.value.as_str() {
            let child = self.hosts.add_group(name);
            self.hosts.add_child(group, child, &self.at(section.line));
            return Ok(());
        }
        for entry in self.entries(section.value, "children must be a mapping: write `name:`")? {
            let child = self.group(&entry)?;
            self.hosts.add_child(group, child, &self.at(entry.line));
        }
        Ok(())
    }

    fn variables(&mut self, node: Node, owners: &[Owner], tier: Tier) -> Result<()> {
        for entry in self.entries(node, "variables must be a mapping: write `name: value`")? {
            self.hosts.set(owners, tier, &entry.key, &self.at(entry.line), || entry.value.value());
        }
        Ok(())
    }

    fn entries<'t>(&self, node: Node<'t>, complaint: &str) -> Result<Vec<Entry<'t>>> {
        mapping(node).ok_or_else(|| invalid(complaint, &self.at(node.line())).into())
    }

    fn skip(&mut self, entry: &Entry, why: &str) {
        let message = format!("{} is skipped, as Ansible skips it: {why}", entry.key);
        let warning = Finding::new(Id::VariableIgnored, message).at(self.at(entry.line));
        self.hosts.findings.push(warning);
    }

    fn at(&self, line: usize) -> Location {
        Location::new(self.file.file.clone(), line)
    }
}

fn mapping(node: Node) -> Option<Vec<Entry>> {
    node.entries().or_else(|| node.is_null().then(Vec::new))
}
