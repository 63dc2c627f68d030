//! A pod is of no use on a node that lacks the agent for its traffic or its volumes.

use super::proposed::Move;
use crate::plan::agents::Agent;
use crate::plan::reason::Tie;
use crate::policy::Runs;
use crate::workload::Workload;

/// The components that announce a load balancer's address from the nodes of its pods.
const ANNOUNCERS: [&str; 2] = ["kube-vip", "metallb"];

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let workload = proposed.workload;
    // On the new nodes it would run without the pods that it makes itself.
    if let Some(setting) = workload.component().and_then(|it| it.toleration_setting)
        && workload.runs() == Runs::PerNode
        && proposed.added().has_tolerations()
    {
        return Some(Tie::TolerationSetting(setting));
    }
    needed_agent(proposed).map(Tie::NeedsAgent)
}

/// The name of an agent that it needs, and that a taint keeps off its new nodes.
pub fn needed_agent(proposed: &Move<'_>) -> Option<String> {
    let is_lost =
        |it: &&Agent<'_>| proposed.gains_any(&it.barred) && needs(proposed.workload, it.workload);
    Some(proposed.neighbours.agents.iter().find(is_lost)?.workload.id.to_string())
}

fn needs(workload: &Workload, agent: &Workload) -> bool {
    let of_claims = workload.admission.all_volumes().filter_map(|volume| volume.driver.as_ref());
    let mut drivers = workload.needs.csi.drivers.iter().chain(of_claims);
    drivers.any(|driver| agent.serves(driver))
        || workload.links.local_balancer.is_some() && may_carry_traffic(agent)
}

/// Of an agent that the catalogue lacks, only its hold on the node's network shows that.
fn may_carry_traffic(agent: &Workload) -> bool {
    match agent.component() {
        Some(component) => ANNOUNCERS.contains(&component.name),
        None => agent.spec.pod.host_network || agent.spec.pod.host_ports().next().is_some(),
    }
}
