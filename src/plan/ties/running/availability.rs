//! A new pod template starts an update, which must finish and leave a pod ready throughout.
//! Whether the nodes have room for it is for the judge to say.

use crate::cluster::Installed;
use crate::plan::reason::RunningTie;
use crate::plan::ties::proposed::Move;
use crate::policy::CONTROLLER;

pub fn tie(proposed: &Move<'_>, installed: &Installed<'_>) -> Option<RunningTie> {
    if let Some(quota) = stalling_quota(proposed) {
        return Some(RunningTie::Quota(quota));
    }
    let restarts_anyway = proposed.installed.is_some_and(|(_, earlier)| earlier.restarts_anyway);
    // A controller of the control plane serves no client, and must not wait on a worker node.
    let may_be_down = restarts_anyway || proposed.role.name == CONTROLLER || installed.ready() == 0;
    let stops_all = proposed.workload.controller.update.stops_all(proposed.pods());
    (stops_all && !may_be_down).then_some(RunningTie::Downtime)
}

/// A quota that leaves no room for the pod which its update must start first.
pub fn stalling_quota(proposed: &Move<'_>) -> Option<String> {
    let (workload, pods) = (proposed.workload, proposed.pods());
    let room = proposed.neighbours.quotas.room(workload)?;
    let starts_first = pods > 0 && workload.controller.update.starts_first(pods);
    (starts_first && room.pods == 0).then(|| room.quota.to_owned())
}
