//! On a node without an agent, a pod would lose its logs, its metrics, or whatever that agent does.

use crate::cluster::Installed;
use crate::plan::agents::Agent;
use crate::plan::reason::RunningTie;
use crate::plan::ties::proposed::Move;

pub fn tie(proposed: &Move<'_>, installed: &Installed<'_>) -> Option<RunningTie> {
    if !proposed.narrows() {
        return None;
    }
    let is_lost = |agent: &&Agent<'_>| {
        // It follows only by a setting of its own, and serves only the pods that have its volumes.
        let has_own_setting =
            agent.workload.component().is_some_and(|it| it.toleration_setting.is_some());
        !has_own_setting
            && proposed.gains_any(&agent.barred)
            && installed.nodes().any(|node| agent.nodes.contains(node))
    };
    let agent = proposed.neighbours.agents.iter().find(is_lost)?;
    Some(RunningTie::Agent(agent.workload.id.to_string()))
}
