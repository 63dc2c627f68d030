//! Compares where a cluster's pods run with where podplace would have put them.
//!
//! The dump is folded into workloads and planned like any stream, so that roles, scale groups and
//! eligible nodes are the plan's own. Each check then holds the pods against that plan.

mod inventory_drift;
mod piled_up;
mod router_count;
mod wrong_node;

use std::collections::BTreeMap;

use super::Purpose;
use crate::cluster::{self, Cluster, Dump, Live, NodeSet, minus};
use crate::finding::{Finding, Id, Result, Severity, plural};
use crate::inventory::{Inventory, Variables};
use crate::plan::{self, Context, Pinning, Placement, Plan};
use crate::policy::NONE;
use crate::rules;
use crate::settings::Settings;
use crate::workload::{Kinds, Workload};

/// How many names a finding lists.
const NAMES_SHOWN: usize = 5;

pub struct Audit {
    /// The roles that have pods, in the policy's order.
    pub roles: Vec<String>,
    pub nodes: BTreeMap<String, Tally>,
    pub findings: Vec<Finding>,
}

#[derive(serde::Serialize)]
pub struct Tally {
    pub roles: Vec<String>,
    /// By the role of their workload.
    pub pods: BTreeMap<String, usize>,
}

/// A workload as it would be placed, and as it runs.
#[derive(Clone, Copy)]
struct Subject<'a> {
    cluster: &'a Cluster<'a>,
    placement: &'a Placement<'a>,
    live: &'a Live,
}

/// The live nodes, with the variables of the inventory that the user gave.
pub fn live_inventory(live: Inventory, given: Option<&Inventory>) -> Inventory {
    let Some(given) = given else { return live };
    let kube_version = live.variables.kube_version.or(given.variables.kube_version.clone());
    let variables = Variables { kube_version, ..given.variables.clone() };
    Inventory { variables, findings: given.findings.clone(), ..live }
}

/// `settings` hold the [`live_inventory`].
pub fn audit(
    dump: Dump,
    kinds: &Kinds,
    settings: &Settings,
    given: Option<&Inventory>,
) -> Result<Audit> {
    let nodes = settings.inventory.as_ref().map_or(&[][..], |inventory| &inventory.nodes);
    let (mut release, live) = cluster::fold(dump, nodes, kinds);
    let unknown = release.workloads.iter_mut().filter_map(|w| forget_unknown_role(w, settings));
    let mut findings: Vec<_> = unknown.collect();
    if let Some(components) = settings.components() {
        release.recognize(components, None);
    }
    let mut cx = Context::new(settings, &release);
    if let Some((cluster, given)) = cx.cluster.as_mut().zip(given) {
        cluster.closed.extend(inventory_drift::lasting_cordons(given, nodes));
    }
    let cluster = cx.cluster.as_ref().ok_or_else(|| Finding::new(Id::Internal, "no nodes"))?;
    let (assignments, _) = rules::assign(settings, &cx.roles, &release.workloads)?;
    let mut plan = plan::plan(&cx, &assignments);
    super::review(&cx, &mut plan, Purpose::Place);
    let Plan { placements, groups, .. } = plan;
    let subject = |(placement, live)| Subject { cluster, placement, live };
    let all: Vec<_> = placements.iter().zip(&live).map(subject).collect();

    findings
        .extend(given.into_iter().flat_map(|given| inventory_drift::check(given, settings, nodes)));
    findings.extend(all.iter().filter_map(|&subject| wrong_node::check(subject)));
    findings.extend(piled_up::check(&cx, &groups, &all));
    findings.extend(all.iter().filter_map(|&subject| router_count::check(subject)));
    findings.extend(all.iter().flat_map(|subject| subject.explanations()));
    findings.extend(all.iter().flat_map(|subject| subject.unaudited()));

    let mut tallies = tally(&cx, cluster);
    for Subject { placement, live, .. } in all {
        for &node in &live.nodes {
            *tallies[node].pods.entry(placement.assignment.role.name.clone()).or_default() += 1;
        }
    }
    let roles = cx.roles.iter().map(|role| role.name.as_str()).chain([NONE]);
    let roles = roles.filter(|role| tallies.iter().any(|tally| tally.pods.contains_key(*role)));
    Ok(Audit {
        roles: roles.map(str::to_owned).collect(),
        nodes: nodes.iter().map(|node| node.name.clone()).zip(tallies).collect(),
        findings,
    })
}

/// Anyone may annotate a live object, and one typo must not end the audit of all others.
fn forget_unknown_role(workload: &mut Workload, settings: &Settings) -> Option<Finding> {
    let is_known = |name: &str| settings.policy.role_names().any(|role| role == name);
    let name = workload.role_annotation.as_mut().filter(|name| !is_known(name))?;
    let name = std::mem::replace(name, NONE.to_owned());
    Some(workload.id.unknown_role(Id::RoleUnknown, &name, &settings.policy))
}

fn tally(cx: &Context<'_>, cluster: &Cluster<'_>) -> Vec<Tally> {
    let empty = |at| {
        let own = cx.roles.iter().filter(|r| r.nodes.as_ref().is_some_and(|n| n.contains(at)));
        Tally { roles: own.map(|role| role.name.clone()).collect(), pods: BTreeMap::new() }
    };
    (0..cluster.nodes.len()).map(empty).collect()
}

impl Subject<'_> {
    /// Of the plan's findings: what it would refuse and, as notes, why it leaves pods astray.
    fn explanations(self) -> impl Iterator<Item = Finding> {
        let is_left = self.placement.pinning != Pinning::Placed && self.strays().next().is_some();
        self.placement.findings.iter().filter_map(move |finding| match finding.severity {
            Severity::Error => Some(finding.clone()),
            _ => is_left.then(|| finding.clone().severity(Severity::Note)),
        })
    }

    /// The node of each pod that is not on one of its role's.
    fn strays(self) -> impl Iterator<Item = usize> {
        let own = self.placement.assignment.role.nodes.as_ref();
        self.live.nodes.iter().copied().filter(move |&at| own.is_some_and(|own| !own.contains(at)))
    }

    /// A note for each reason that leaves some of its pods out of the audit.
    fn unaudited(self) -> impl Iterator<Item = Finding> {
        let Live { nodes, pods, lost, .. } = self.live;
        let waiting = pods - nodes.len() - lost;
        let reasons = [(*lost, "the dump lacks the node of"), (waiting, "no node has taken")];
        reasons.into_iter().filter(|(pods, _)| *pods > 0).map(move |(pods, why)| {
            let message = format!("is not fully audited: {why} {}", plural(pods, "pod"));
            self.placement.workload.id.finding(Id::Skipped, message)
        })
    }

    /// The nodes that a pod could go to now, once the workload is placed.
    fn usable(self) -> NodeSet {
        minus(self.placement.eligible.clone().unwrap_or_default(), &self.cluster.unavailable)
    }

    /// Ends a finding with its cure. One that podplace cannot cure becomes a note.
    fn advise(self, finding: Finding, is_changed: bool) -> Finding {
        match &self.live.foreign_operator {
            Some(operator) => finding
                .severity(Severity::Note)
                .help(format!("it comes from {operator}: add that kind to the policy's `kinds`")),
            None if is_changed => finding.help("pass its manifest through podplace, and apply it"),
            None => finding.help("its manifest is placed already: restart those pods"),
        }
    }
}

/// `a, b, c, d, e and 7 more`.
fn listed<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> String {
    let mut names = names.into_iter();
    let shown: Vec<_> = names.by_ref().take(NAMES_SHOWN).collect();
    let shown = shown.iter().map(T::as_ref).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
