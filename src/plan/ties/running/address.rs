//! Clients, firewalls and load balancers may know a workload by the addresses of its nodes.

use crate::cluster::Installed;
use crate::plan::reason::RunningTie;
use crate::plan::ties::proposed::Move;
use crate::policy::Runs;

pub fn tie(proposed: &Move<'_>, _: &Installed<'_>) -> Option<RunningTie> {
    let (workload, own) = (proposed.workload, &proposed.workload.spec.pod);
    // Where a pin is installed, they know all of its nodes, and a pod may change from one to another.
    let is_pinned = proposed.installed.is_some_and(|(_, earlier)| earlier.has_pin());
    if !proposed.narrows() && (is_pinned || workload.runs() == Runs::PerNode) {
        return None;
    }
    if own.host_network || own.host_ports().next().is_some() {
        return Some(RunningTie::HostAddress);
    }
    Some(RunningTie::Service(workload.links.node_bound_service.as_deref()?.to_owned()))
}
