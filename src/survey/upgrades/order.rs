//! An order of the releases that works: agents first, since a pod needs them on its new node. Then
//! the workers that leave the dedicated nodes, which makes room there; the routers, which need room
//! on each node; and the rest.

use std::collections::BTreeMap;

use super::step::{Action, Step};
use crate::policy::{ROUTER, Runs, WORKER};
use crate::survey::sources::{ReleaseName, Sources};

pub struct Turn {
    pub release: ReleaseName,
    /// The positions of its workloads among the sources.
    pub members: Vec<usize>,
    /// Whether one of its agents changes.
    pub has_agents: bool,
}

/// The releases that need a verdict, in their order, and those that need none.
pub fn turns(
    sources: &Sources,
    proposed: &[Step],
    needs_verdict: impl Fn(&Step) -> bool,
) -> (Vec<Turn>, Vec<Turn>) {
    let mut releases = BTreeMap::<_, Vec<usize>>::new();
    for (at, origin) in sources.origins.iter().enumerate() {
        releases.entry((&origin.release.namespace, &origin.release)).or_default().push(at);
    }

    let is_agent = |step: &Step| sources.release.workloads[step.source].runs() == Runs::PerNode;
    let (mut ranked, mut unchanged) = (Vec::new(), Vec::new());
    for ((_, release), members) in releases {
        let steps =
            Vec::from_iter(members.iter().map(|&at| &proposed[at]).filter(|it| needs_verdict(it)));
        let others = steps.iter().filter(|step| !is_agent(step)).count();
        let makes_room =
            steps.iter().any(|it| it.role == WORKER && it.action == Action::Move && it.evicts);
        let (has_agents, has_router) =
            (others < steps.len(), steps.iter().any(|it| it.role == ROUTER));
        let turn = Turn { release: release.clone(), members, has_agents };
        if steps.is_empty() {
            unchanged.push(turn);
        } else {
            // The other workloads of an agent's release need all agents, so it comes late among those.
            ranked.push((
                (!has_agents, if has_agents { others } else { 0 }, !makes_room, !has_router),
                turn,
            ));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    (ranked.into_iter().map(|(_, turn)| turn).collect(), unchanged)
}
