//! Tries each loss by itself, from the cluster as it is now.

use std::collections::BTreeMap;

use super::nodes::{self, Nodes};
use super::subjects::{Harm, Subjects};
use super::{Drill, Scenario, blocks_drain, goes_down, no_room_after_loss};
use crate::cluster::{Cluster, NodeSet, Snapshot};
use crate::finding::{Id, Result, listed};
use crate::k8s::well_known::ZONE;
use crate::schedule::Losses;
use crate::settings::Settings;
use crate::survey::Progress;

/// With nothing in `lose`, each node and each zone is tried. Else those nodes are lost together.
pub fn each_loss(
    settings: &Settings,
    snapshot: &Snapshot,
    lose: &[Nodes],
    progress: Progress<'_>,
) -> Result<Drill> {
    Subjects::with(settings, snapshot, |subjects| {
        let all =
            if lose.is_empty() { nodes_and_zones(subjects.cluster) } else { vec![lose.to_vec()] };
        let mut judge = Losses::new(subjects.in_use);
        let (mut scenarios, mut found) = (Vec::new(), BTreeMap::<_, (Harm, Vec<usize>)>::new());
        for (at, named) in all.iter().enumerate() {
            progress("Trying losses", at, all.len());
            let lost = nodes::select(subjects.cluster, subjects.roles, named, "--lose")?;
            let harms = harms(subjects, &mut judge, &lost);
            let node = lost.minimum().filter(|_| matches!(named[..], [Nodes::Node(_)]));
            scenarios.push(Scenario {
                lose: nodes::joined(named),
                roles: node.map(|node| subjects.roles.of_node(node).map(str::to_owned).collect()),
                down: subjects.harmed(Id::GoesDown, &harms),
                stranded: subjects.harmed(Id::NoRoomAfterLoss, &harms),
                blocked: subjects.harmed(Id::BlocksDrain, &harms),
                rolling: None,
            });
            for harm in harms {
                found
                    .entry((harm.id, harm.at, harm.severity))
                    .or_insert((harm, Vec::new()))
                    .1
                    .push(at);
            }
        }

        let mut findings = subjects.gaps();
        for (harm, losses) in found.into_values() {
            let message = match harm.id {
                Id::GoesDown => "goes down with",
                Id::NoRoomAfterLoss => "may have a pod with nowhere to go without",
                _ => "would block a drain of",
            };
            let any = if losses.len() > 1 { "any of " } else { "" };
            let losses = listed(losses.iter().map(|&at| &scenarios[at].lose));
            findings.push(subjects.finding(harm, format!("{message} {any}{losses}")));
        }
        Ok(Drill { scenarios, findings })
    })
}

/// A cluster with one zone is not meant to outlive it, so that loss is tried only if it is named.
fn nodes_and_zones(cluster: &Cluster<'_>) -> Vec<Vec<Nodes>> {
    let nodes = cluster.nodes.iter().map(|node| Nodes::Node(node.name.clone()));
    let zones = cluster.values(ZONE).filter(|(_, nodes)| nodes.len() < cluster.nodes.len());
    nodes.chain(zones.map(|(name, _)| Nodes::Zone(name.to_owned()))).map(|it| vec![it]).collect()
}

fn harms(subjects: &Subjects<'_>, judge: &mut Losses<'_>, lost: &NodeSet) -> Vec<Harm> {
    let (pods, stranded) = (judge.pods_on(lost), judge.judge(lost));
    let mut harms = goes_down::check(subjects, lost, &pods);
    harms.extend(no_room_after_loss::check(subjects, lost, &stranded));
    harms.extend(blocks_drain::check(subjects, judge, lost, &pods, &stranded));
    harms
}
