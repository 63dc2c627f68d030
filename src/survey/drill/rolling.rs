//! Drains and returns nodes in turn, as a cluster upgrade does.
//!
//! Each drain begins where the last has left the pods, so the upgrade is rehearsed as a whole, in
//! several orders. To stop or to strand a pod in any of them is a warning.

use std::collections::{BTreeMap, BTreeSet};

use super::nodes::{self, Nodes};
use super::subjects::{Group, Harm, Subjects};
use super::{Drill, RollingEnd, Scenario, blocks_drain, goes_down, no_room_after_loss};
use crate::cluster::Snapshot;
use crate::finding::{Id, Result, Severity, listed};
use crate::schedule::{Held, Rehearsal};
use crate::settings::Settings;
use crate::survey::Progress;

/// Orders are tried until about so many pods have been moved, within these numbers of orders.
const PODS_MOVED: usize = 100_000;
const ORDERS: (usize, usize) = (1, 64);

pub struct Rolling<'r> {
    pub nodes: &'r [Nodes],
    pub at_once: usize,
    /// So many of the nodes that are drained at once have a spare beside them.
    pub surge: usize,
}

/// What has come of one order.
#[derive(Default)]
struct Upgrade {
    /// The node whose drain a budget has stopped.
    stop: Option<usize>,
    /// The first of each sort for each workload, with the node whose drain brought it about.
    harms: BTreeMap<(Id, usize), (Harm, Option<usize>)>,
}

pub fn rolling(
    settings: &Settings,
    snapshot: &Snapshot,
    how: &Rolling<'_>,
    progress: Progress<'_>,
) -> Result<Drill> {
    Subjects::with(settings, snapshot, |subjects| {
        let selected = nodes::select(subjects.cluster, subjects.roles, how.nodes, "--rolling")?;
        let nodes = Vec::from_iter(selected.ones());
        let pods: usize = snapshot.cohorts.iter().map(|cohort| cohort.pods.len()).sum();
        let orders = (PODS_MOVED / (pods + 1)).clamp(ORDERS.0, ORDERS.1);

        let (mut stops, mut found) = (Vec::new(), BTreeMap::new());
        for seed in 0..orders {
            let report = |done| {
                progress("Rehearsing drains", seed * nodes.len() + done, orders * nodes.len())
            };
            let upgrade = rehearse(
                subjects,
                how,
                &nodes,
                Rehearsal::new(subjects.in_use, seed as u64),
                report,
            );
            stops.extend(upgrade.stop);
            for (key, (harm, node)) in upgrade.harms {
                found.entry(key).or_insert((harm, node, 0)).2 += 1;
            }
        }
        let mut is_certain = stops.len() == orders;
        for cohort in &snapshot.cohorts {
            let first = cohort.nodes().filter(|&node| selected.contains(node)).min();
            if let Some((node, harm)) = first.zip(blocks_drain::by_kubectl(cohort)) {
                if cohort.is_bare() {
                    stops.insert(0, node.min(stops.first().copied().unwrap_or(node)));
                    is_certain = true;
                }
                found.entry((harm.id, harm.at)).or_insert((harm, Some(node), orders));
            }
        }

        let mut harms = Vec::new();
        for (mut harm, node, times) in found.into_values() {
            // Where the scheduler has room to spread pods, it hardly ever piles them up.
            if harm.id == Id::GoesDown && times < orders {
                harm.severity = Severity::Note;
            }
            if harm.id != Id::PiledUp || 2 * times >= orders {
                let batch = nodes
                    .chunks(how.at_once)
                    .find(|it| harm.id == Id::GoesDown && it.first() == node.as_ref());
                let drained = batch
                    .unwrap_or(node.as_slice())
                    .iter()
                    .map(|&at| &subjects.cluster.nodes[at].name);
                harms.push((message(&harm, node.map(|_| listed(drained)), times == orders), harm));
            }
        }
        let only = || harms.iter().map(|(_, harm)| harm);
        let piled = only().filter(|it| it.id == Id::PiledUp);
        let scenario = Scenario {
            lose: nodes::joined(how.nodes),
            roles: None,
            down: subjects.harmed(Id::GoesDown, only()),
            stranded: subjects.harmed(Id::NoRoomAfterLoss, only()),
            blocked: subjects.harmed(Id::BlocksDrain, only()),
            rolling: Some(RollingEnd {
                at: stops.first().map(|&at| subjects.cluster.nodes[at].name.clone()),
                piled: piled.map(|it| snapshot.release.workloads[it.at].id.to_string()).collect(),
                is_certain,
                nodes: nodes.len(),
            }),
        };
        let mut findings = subjects.gaps();
        findings.extend(harms.into_iter().map(|(message, harm)| subjects.finding(harm, message)));
        Ok(Drill { scenarios: vec![scenario], findings })
    })
}

fn message(harm: &Harm, node: Option<String>, is_certain: bool) -> String {
    let would = if is_certain { "would" } else { "may" };
    match (harm.id, node) {
        (Id::GoesDown, Some(node)) => format!("{would} go down in the drain of {node}"),
        (_, Some(node)) => format!("{would} block the drain of {node}"),
        (Id::PiledUp, None) => format!("{would} be left piled up"),
        (_, None) => format!("{would} be left with a Pending pod"),
    }
}

fn rehearse(
    subjects: &Subjects<'_>,
    how: &Rolling<'_>,
    nodes: &[usize],
    mut rehearsal: Rehearsal<'_>,
    report: impl Fn(usize),
) -> Upgrade {
    let mut upgrade = Upgrade::default();
    let pending_before = pending(subjects, &rehearsal);
    for (done, batch) in nodes.chunks(how.at_once).enumerate() {
        report(done * how.at_once);
        let held = rehearsal.drain(batch, how.surge, &subjects.budgets, |rehearsal, evicted| {
            for harm in evicted.iter().filter_map(|&cohort| outage(subjects, rehearsal, cohort)) {
                upgrade.add(harm, Some(batch[0]));
            }
        });
        if let Some(first) = held.first() {
            upgrade.stop = Some(first.node);
            for held in &held {
                if let Some(harm) = blockage(subjects, &rehearsal, held) {
                    upgrade.add(harm, Some(held.node));
                }
            }
            return upgrade;
        }
        rehearsal.uncordon();
    }

    rehearsal.settle();
    for (at, (cohort, pods)) in pending(subjects, &rehearsal) {
        if pods > pending_before.get(&at).map_or(0, |(_, pods)| *pods) {
            let (why, advice) = why_pending(subjects, &rehearsal, cohort);
            upgrade.add(
                Harm { id: Id::NoRoomAfterLoss, at, severity: Severity::Warning, why, advice },
                None,
            );
        }
    }
    for harm in (0..subjects.snapshot.live.len()).filter_map(|at| pile_up(subjects, &rehearsal, at))
    {
        upgrade.add(harm, None);
    }
    upgrade
}

impl Upgrade {
    fn add(&mut self, harm: Harm, node: Option<usize>) {
        self.harms.entry((harm.id, harm.at)).or_insert((harm, node));
    }
}

/// For each workload with Pending pods, a cohort that has some, and their number.
fn pending(subjects: &Subjects<'_>, rehearsal: &Rehearsal<'_>) -> BTreeMap<usize, (usize, usize)> {
    let mut all = BTreeMap::new();
    for (cohort, pods) in rehearsal.pending() {
        if let Some(at) = subjects.snapshot.cohorts[cohort].owner {
            all.entry(at).or_insert((cohort, 0)).1 += pods;
        }
    }
    all
}

/// Whether the scale group of a pod that has just been evicted has no ready pod left.
fn outage(subjects: &Subjects<'_>, rehearsal: &Rehearsal<'_>, cohort: usize) -> Option<Harm> {
    let at = subjects.snapshot.cohorts[cohort].owner?;
    let Group { cohorts, pods, ready, .. } = subjects.group(at);
    let is_down = *ready > 0 && cohorts.iter().all(|&it| rehearsal.ready(it) == 0);
    if !is_down || !goes_down::serves(&subjects.snapshot.release.workloads[at]) {
        return None;
    }
    let (severity, why) = match pods {
        1 => (Severity::Note, "it has only one pod".to_owned()),
        _ => (Severity::Warning, format!("none of its {pods} pods is ready then")),
    };
    Some(Harm {
        id: Id::GoesDown,
        at,
        severity,
        why,
        advice: "give it a PodDisruptionBudget, or spread its pods",
    })
}

/// With the reason why a successor is missing, if that is what uses up the budget.
fn blockage(subjects: &Subjects<'_>, rehearsal: &Rehearsal<'_>, held: &Held<'_>) -> Option<Harm> {
    let mut harm =
        blocks_drain::by_budget(subjects.snapshot.cohorts[held.cohort].owner?, held.objection);
    let budget = |cohort| subjects.budgets.of(cohort).map(|(at, _)| at);
    if let Some(waiting) =
        rehearsal.pending().into_keys().find(|&it| budget(it) == budget(held.cohort))
    {
        harm.why += &format!(
            ", while one of its pods is Pending: {}",
            why_pending(subjects, rehearsal, waiting).0
        );
    }
    Some(harm)
}

fn why_pending(
    subjects: &Subjects<'_>,
    rehearsal: &Rehearsal<'_>,
    cohort: usize,
) -> (String, &'static str) {
    let (own, shortage) = (&subjects.snapshot.cohorts[cohort], rehearsal.shortage(cohort));
    no_room_after_loss::explain(subjects, own, &shortage, rehearsal.eligible(cohort))
}

/// As `audit` would find it: two or more pods on a node, and over twice as many as on another.
fn pile_up(subjects: &Subjects<'_>, rehearsal: &Rehearsal<'_>, at: usize) -> Option<Harm> {
    let (snapshot, group) = (subjects.snapshot, subjects.group(at));
    let workload = &snapshot.release.workloads[at];
    if group.id != at || !goes_down::serves(workload) || !workload.spec.pod.affinity.is_empty() {
        return None;
    }
    let mut on_node = BTreeMap::<usize, (usize, BTreeSet<usize>)>::new();
    for &cohort in &group.cohorts {
        for &node in rehearsal.nodes_of(cohort) {
            let (pods, cohorts) = on_node.entry(node).or_default();
            *pods += 1;
            cohorts.insert(cohort);
        }
    }
    let (&fullest, (most, cohorts)) =
        on_node.iter().max_by_key(|(_, (pods, _))| *pods).filter(|(_, it)| it.0 > 1)?;
    let mut open = cohorts.iter().flat_map(|&cohort| rehearsal.eligible(cohort).ones());
    let emptier = open.find(|node| *most > 2 * on_node.get(node).map_or(0, |(pods, _)| *pods))?;
    let [fullest, emptier] = [fullest, emptier].map(|node| &subjects.cluster.nodes[node].name);
    let why = format!(
        "{most} of its {} pods end on {fullest}, although {emptier} is open to them",
        group.pods
    );
    Some(Harm { id: Id::PiledUp, at, severity: Severity::Note, why, advice: "" })
}
