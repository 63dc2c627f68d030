//! Spreads a scale group by a host port that only it holds, and that exposes nothing.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use crate::k8s::{HostPort, Port};
use crate::plan::change::{Authority, Edit};
use crate::plan::placement::{Group, Placement, Spreading};
use crate::plan::reason::PortNote;
use crate::policy::{Field, Method};

const NAME: &str = "spread";
const ADDRESS: &str = "127.0.0.1";
/// Above the kernel's ephemeral ports and Kubernetes' node ports.
const RANGE: RangeInclusive<u16> = 61000..=65535;

/// A scale group that is to be spread by a host port.
struct Applicant<'g> {
    group: &'g Group,
    /// Its namespace and its selector.
    identity: String,
    /// The port that the rule names, else the one that an earlier run gave to a member.
    chosen: Option<u16>,
}

pub fn spread(groups: &[Group], all: &mut [Placement<'_>]) {
    let mut applicants = Vec::from_iter(groups.iter().filter_map(|it| Applicant::of(it, all)));
    // So that the order of the stream does not decide who gets a contested number.
    applicants.sort_by(|one, other| one.identity.cmp(&other.identity));
    let held = all.iter().flat_map(|p| p.spec.pod.host_ports()).map(|port| port.number);
    let mut taken: HashSet<u16> =
        held.chain(applicants.iter().filter_map(|it| it.chosen)).collect();
    let mut owners = HashMap::new();

    for applicant @ Applicant { group, chosen, .. } in &applicants {
        let first = group.members[0];
        if let (None, Some(own)) = (chosen, shared(group, all)) {
            for &member in &group.members {
                all[member].spreading = Spreading::HostPort(own);
            }
            continue;
        }
        let Some(port) = chosen.or_else(|| applicant.first_free_port(all, &taken)) else {
            all[first].note(PortNote::NoneFree);
            continue;
        };
        taken.insert(port);
        if let Some(by) = owners.insert(port, first) {
            all[first].note(PortNote::Taken { port, by });
        }
        for &member in &group.members {
            hold(&mut all[member], port);
        }
    }
}

/// A host port that every member holds, and that so keeps them all apart.
pub fn shared(group: &Group, all: &[Placement<'_>]) -> Option<u16> {
    let mut of_first = all[group.members[0]].spec.pod.host_ports();
    let shared = of_first.find(|&port| group.members.iter().all(|&at| holds(&all[at], port)));
    shared.map(|port| port.number)
}

fn holds(p: &Placement<'_>, port: HostPort<'_>) -> bool {
    p.spec.pod.host_ports().any(|own| own.conflicts_with(port))
}

impl<'g> Applicant<'g> {
    fn of(group: &'g Group, all: &[Placement<'_>]) -> Option<Self> {
        let first = &all[group.members[0]];
        let spread = first.assignment.spread.filter(|spread| spread.by == Method::HostPort)?;
        let mut ports = group.members.iter().flat_map(|&at| &all[at].spec.pod.ports);
        let earlier = ports.find(|port| is_from_podplace(port)).map(|port| port.host_port);
        let namespace = first.workload.namespace().unwrap_or_default();
        Some(Self {
            group,
            identity: format!("{namespace}/{}", group.selector.normalized()),
            chosen: spread.port.map(u16::from).or(earlier),
        })
    }

    /// The search starts where its identity hashes to.
    fn first_free_port(&self, all: &[Placement<'_>], taken: &HashSet<u16>) -> Option<u16> {
        let ports = self.group.members.iter().flat_map(|&at| &all[at].spec.pod.ports);
        let used: HashSet<_> = ports.map(|port| port.container_port).collect();
        let start = fnv1a(&self.identity) as usize % RANGE.len();
        let mut candidates = RANGE.cycle().skip(start).take(RANGE.len());
        candidates.find(|port| !taken.contains(port) && !used.contains(port))
    }
}

fn is_from_podplace(port: &Port) -> bool {
    port.host_ip == ADDRESS && port.host_port != 0 && port.name.starts_with(NAME)
}

/// Spelled out, since another hash would move every port and restart the pods.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn hold(p: &mut Placement<'_>, port: u16) {
    let (workload, pod) = (p.workload, &p.spec.pod);
    let is_held = pod.host_ports().any(|own| own.number == port && own.protocol == "TCP");
    if !is_held && !workload.layout.has(Field::Containers) {
        return p.note(PortNote::NoContainers);
    }
    p.spreading = Spreading::HostPort(port);
    if is_held {
        return;
    }
    // Helm 4 refuses a second entry for one containerPort, and Helm 3 merges it into the real one.
    if pod.ports.iter().any(|own| own.container_port == port) {
        return p.note(PortNote::UsedByContainer(port));
    }
    let is_name_taken = pod.ports.iter().any(|own| own.name == NAME);
    p.change(Edit::HardSpread, Authority::Stated).pod.ports.push(Port {
        name: if is_name_taken { format!("{NAME}-{port}") } else { NAME.to_owned() },
        container_port: port,
        host_port: port,
        host_ip: ADDRESS.to_owned(),
        protocol: String::new(),
    });

    let namespace = workload.admission.namespace.as_deref();
    match namespace.and_then(|namespace| namespace.forbids_host_ports()) {
        Some(level) => p.note(PortNote::Forbidden { level: level.to_owned() }),
        None => p.note(PortNote::Held(port)),
    }
}
