//! Spreads a scale group by a host port that only it holds, and that exposes nothing.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use super::group::{Group, method};
use crate::finding::Id;
use crate::k8s::{HostPort, Port};
use crate::plan::{Authority, Edit, Placement, Spreading};
use crate::policy::{Field, Method};

const NAME: &str = "spread";
const ADDRESS: &str = "127.0.0.1";
/// Above the kernel's ephemeral ports and Kubernetes' node ports.
const RANGE: RangeInclusive<u16> = 61000..=65535;

pub fn spread(groups: &[Group], all: &mut [Placement<'_>]) {
    let mut groups: Vec<_> = groups
        .iter()
        .filter(|group| method(&all[group.members[0]]) == Method::HostPort)
        .map(|group| (identity(group, all), group, chosen(group, all)))
        .collect();
    if groups.is_empty() {
        return;
    }
    // So that the order of the stream does not decide who gets a contested number.
    groups.sort_by(|one, other| one.0.cmp(&other.0));
    let held = all.iter().flat_map(|p| p.spec.pod.host_ports()).map(|port| port.number);
    let mut taken: HashSet<u16> = held.chain(groups.iter().filter_map(|group| group.2)).collect();
    let mut owners = BTreeMap::new();

    for (identity, group, chosen) in groups {
        let first = group.members[0];
        if let Some(own) = shared(group, all).filter(|_| chosen.is_none()) {
            group.members.iter().for_each(|&at| all[at].spreading = Spreading::HostPort(own));
            continue;
        }
        let Some(port) = chosen.or_else(|| stable(&identity, group, all, &taken)) else {
            all[first].report(Id::HostPortConflict, "cannot be spread: no host port is free");
            continue;
        };
        taken.insert(port);
        if let Some(owner) = owners.insert(port, first) {
            let owner = &all[owner].workload.id;
            let message = format!("cannot be spread by host port {port}: {owner} is");
            let advice = "give each scale group its own port, or none, or join them with groupBy";
            all[first]
                .findings
                .push(all[first].finding(Id::HostPortConflict, message).help(advice));
        }
        group.members.iter().for_each(|&at| hold(&mut all[at], port));
    }
}

/// A host port that every member holds, and that so keeps them all apart.
pub fn shared(group: &Group, all: &[Placement<'_>]) -> Option<u16> {
    let ports = |at: usize| all[at].spec.pod.host_ports();
    let on_all = |port: &HostPort<'_>| {
        group.members.iter().all(|&at| ports(at).any(|own| own.conflicts_with(*port)))
    };
    ports(group.members[0]).find(on_all).map(|port| port.number)
}

/// The port that the rule names, else the one that an earlier run gave to a member.
fn chosen(group: &Group, all: &[Placement<'_>]) -> Option<u16> {
    let given = all[group.members[0]].assignment.spread.and_then(|spread| spread.port);
    let mut ports = group.members.iter().flat_map(|&at| &all[at].spec.pod.ports);
    let is_ours = |port: &&Port| {
        port.host_ip == ADDRESS && port.host_port != 0 && port.name.starts_with(NAME)
    };
    given.map(u16::from).or_else(|| ports.find(is_ours).map(|port| port.host_port))
}

fn identity(group: &Group, all: &[Placement<'_>]) -> String {
    let namespace = all[group.members[0]].workload.namespace().unwrap_or_default();
    format!("{namespace}/{}", group.selector.normalized())
}

/// The first free port from where the group's identity hashes to.
fn stable(id: &str, group: &Group, all: &[Placement<'_>], taken: &HashSet<u16>) -> Option<u16> {
    // FNV-1a, spelled out: another hash would move every port and restart the pods.
    let hash = id
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let ports = group.members.iter().flat_map(|&at| &all[at].spec.pod.ports);
    let used: HashSet<_> = ports.map(|port| port.container_port).collect();
    let mut candidates = RANGE.cycle().skip(hash as usize % RANGE.len()).take(RANGE.len());
    candidates.find(|port| !taken.contains(port) && !used.contains(port))
}

fn hold(p: &mut Placement<'_>, port: u16) {
    let (workload, pod) = (p.workload, &p.spec.pod);
    let is_held = pod.host_ports().any(|own| own.number == port && own.protocol == "TCP");
    if !is_held && !workload.layout.has(Field::Containers) {
        let why = workload.layout.why_not(Field::Containers);
        let message = format!("gets required anti-affinity, not a host port: {why}");
        return p.report(Id::CannotSpread, message);
    }
    p.spreading = Spreading::HostPort(port);
    if is_held {
        return;
    }
    // Helm 4 refuses a second entry for one containerPort, and Helm 3 merges it into the real one.
    if pod.ports.iter().any(|own| own.container_port == port) {
        let message = format!("cannot be spread by host port {port}: its container uses that port");
        let error = p.finding(Id::HostPortConflict, message);
        return p.findings.push(error.help("choose another port, or leave it out"));
    }
    let is_named = pod.ports.iter().any(|own| own.name == NAME);
    p.change(Edit::HardSpread, Authority::Stated).pod.ports.push(Port {
        name: if is_named { format!("{NAME}-{port}") } else { NAME.to_owned() },
        container_port: port,
        host_port: port,
        host_ip: ADDRESS.to_owned(),
        protocol: String::new(),
    });

    match workload
        .admission
        .namespace
        .as_deref()
        .and_then(|namespace| namespace.forbids_host_ports())
    {
        Some(level) => {
            let message = format!(
                "cannot hold a host port: its Namespace enforces the {level} Pod Security level"
            );
            let error = p.finding(Id::HostPortForbidden, message);
            p.findings.push(error.help("use `by: anti-affinity` with `mode: required`"));
        }
        None => p.report(
            Id::HostPortNeedsPrivilege,
            format!("holds host port {port}, which its namespace's pod security must allow"),
        ),
    }
}
