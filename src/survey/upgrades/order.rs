//! An order of the releases that works: agents first, since a pod needs them on its new node. Then
//! the workers that leave the dedicated nodes, which makes room there, and then the rest.

use std::collections::BTreeMap;

use super::step::{Action, Step};
use crate::policy::{Runs, WORKER};
use crate::survey::sources::{ReleaseName, Sources};

pub struct Turn {
    pub release: ReleaseName,
    /// The positions of its workloads among the sources.
    pub members: Vec<usize>,
}

/// The releases with agents that change, the others that need a verdict, and those that need none.
pub fn turns(
    sources: &Sources,
    proposed: &[Step],
    needs_verdict: impl Fn(&Step) -> bool,
) -> (Vec<Turn>, Vec<Turn>, Vec<Turn>) {
    let mut releases = BTreeMap::<_, Vec<usize>>::new();
    for (at, origin) in sources.origins.iter().enumerate() {
        releases.entry((&origin.release.namespace, &origin.release)).or_default().push(at);
    }

    let is_agent = |step: &Step| sources.release.workloads[step.source].runs() == Runs::PerNode;
    let (mut first, mut later, mut unchanged) = (Vec::new(), Vec::new(), Vec::new());
    for ((_, release), members) in releases {
        let steps =
            Vec::from_iter(members.iter().map(|&at| &proposed[at]).filter(|it| needs_verdict(it)));
        let others = steps.iter().filter(|step| !is_agent(step)).count();
        let makes_room =
            steps.iter().any(|it| it.role == WORKER && it.action == Action::Move && it.evicts);
        let turn = Turn { release: release.clone(), members };
        if steps.is_empty() {
            unchanged.push(turn);
        } else if others < steps.len() {
            // The other workloads of an agent's release need all agents, so it comes late.
            first.push((others, turn));
        } else {
            later.push((usize::from(!makes_room), turn));
        }
    }
    (by_rank(first), by_rank(later), unchanged)
}

fn by_rank(mut turns: Vec<(usize, Turn)>) -> Vec<Turn> {
    turns.sort_by_key(|(rank, _)| *rank);
    turns.into_iter().map(|(_, turn)| turn).collect()
}
