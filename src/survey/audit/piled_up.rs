//! `piled-up`: a scale group's pods share a domain while one that they could use has room.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::complaint::Complaint;
use super::subject::Subject;
use crate::cluster::{Cluster, NodeSet};
use crate::finding::{Id, listed};
use crate::k8s::well_known::HOSTNAME;
use crate::plan::reason::{NotMoved, Reason};
use crate::plan::{Context, Group, Spreading};

pub fn check(cx: &Context<'_>, groups: &[Group], all: &[Subject<'_>]) -> Vec<Complaint> {
    let spreads = Spreads { all, repulsions: repulsions(cx, all) };
    groups.iter().filter_map(|group| spreads.group(group)).collect()
}

/// A preferred rule does not even out large numbers, so only a stark difference counts.
fn is_piled(pods: usize, elsewhere: usize) -> bool {
    pods > 1 && pods > 2 * elsewhere
}

/// For each workload, the others that required anti-affinity parts it from, and on which key.
fn repulsions<'a>(cx: &Context<'_>, all: &[Subject<'a>]) -> HashMap<usize, Vec<(usize, &'a str)>> {
    let mut found = HashMap::<_, Vec<_>>::new();
    for (at, subject) in all.iter().enumerate() {
        let workload = subject.placement.workload;
        for term in &workload.spec.pod.anti_affinity {
            for other in cx.index.selected_by(workload, term) {
                found.entry(at).or_default().push((other, term.topology_key.as_str()));
                found.entry(other).or_default().push((at, term.topology_key.as_str()));
            }
        }
    }
    found
}

fn domain<'a>(cluster: &Cluster<'a>, node: usize, key: &str) -> Option<&'a str> {
    let node = &cluster.nodes[node];
    if key == HOSTNAME { Some(&node.name) } else { node.labels.get(key).map(String::as_str) }
}

struct Spreads<'a> {
    all: &'a [Subject<'a>],
    repulsions: HashMap<usize, Vec<(usize, &'a str)>>,
}

impl Spreads<'_> {
    fn group(&self, group: &Group) -> Option<Complaint> {
        let Subject { cluster, placement, .. } = self.all[*group.members.first()?];
        let key = placement.assignment.spread.map_or(HOSTNAME, |spread| spread.topology_key());
        let domains = |at: usize| {
            self.all[at].live.nodes.iter().filter_map(move |&node| domain(cluster, node, key))
        };
        let mut counts = BTreeMap::<&str, usize>::new();
        for domain in group.members.iter().flat_map(|&at| domains(at)) {
            *counts.entry(domain).or_default() += 1;
        }
        let pods = |domain: &str| counts.get(domain).copied().unwrap_or_default();

        let (subject, full, empty) = group.members.iter().find_map(|&at| {
            let full = domains(at).min_by_key(|&domain| (Reverse(pods(domain)), domain));
            let full = full.filter(|&full| pods(full) > 1)?;
            let from =
                self.all[at].live.nodes.iter().find(|&&it| domain(cluster, it, key) == Some(full));
            let open = self.open_to(at, *from?)?;
            let open = || open.ones().filter_map(|node| domain(cluster, node, key));
            let empty =
                open().find(|it| pods(it) == 0).or_else(|| open().min_by_key(|it| pods(it)))?;
            is_piled(pods(full), pods(empty)).then_some((self.all[at], full, empty))
        })?;

        let p = subject.placement;
        let name = |at| if key == HOSTNAME { String::from(at) } else { format!("{key}={at}") };
        let message = format!(
            "has {} of {} {} pods on {}, while {} has {}",
            pods(full),
            if group.members.len() > 1 { "its scale group's" } else { "its" },
            counts.values().sum::<usize>(),
            name(full),
            name(empty),
            if pods(empty) == 0 { "none".to_owned() } else { pods(empty).to_string() },
        );
        let members = group.members.iter().map(|&at| &self.all[at].placement.workload.id.name);
        let members = (group.members.len() > 1)
            .then(|| format!("the group is {}: {}", group.selector, listed(members)));
        let volumes = p.workload.has_volumes.then(|| "its volumes may have to move too".to_owned());
        let finding = p.workload.id.finding(Id::PiledUp, message).details(members).details(volumes);
        Some(subject.complaint(finding))
    }

    /// The nodes that a workload's pod could move to `from` this one; `None` if its pods must stay.
    fn open_to(&self, at: usize, from: usize) -> Option<NodeSet> {
        let subject @ Subject { cluster, placement: p, .. } = self.all[at];
        // Required pod affinity may well be what holds them together.
        let is_tied =
            p.reasons.iter().any(|it| matches!(it, Reason::NotMoved(NotMoved::Running(_))));
        if p.spreading == Spreading::None && !is_tied || !p.spec.pod.affinity.is_empty() {
            return None;
        }
        let mut open = subject.usable();
        // After a restart, a preference of its own would draw its pods to the same nodes again.
        for term in &p.workload.needs.preferred_nodes {
            let preferred =
                cluster.matching(&term.preference.match_expressions.iter().cloned().collect());
            if preferred.contains(from) {
                open.intersect_with(&preferred);
            }
        }
        let mut rivals = self.repulsions.get(&at).cloned().unwrap_or_default();
        for port in p.spec.pod.host_ports() {
            let holds = |&other: &usize| {
                let pod = &self.all[other].placement.workload.spec.pod;
                pod.host_ports().any(|held| held.conflicts_with(port))
            };
            rivals.extend((0..self.all.len()).filter(holds).map(|other| (other, HOSTNAME)));
        }
        for (rival, key) in rivals {
            let held = &self.all[rival].live.nodes;
            if key == HOSTNAME {
                held.iter().for_each(|&node| open.remove(node));
                continue;
            }
            let is_held =
                |value| held.iter().any(|&node| domain(cluster, node, key) == Some(value));
            let taken = cluster.values(key).filter(|&(value, _)| is_held(value));
            taken.flat_map(|(_, nodes)| nodes).for_each(|&node| open.remove(node));
        }
        Some(open)
    }
}
