//! Data does not follow a pod: a path stays on its node, and a volume may be slow or unable to leave.

use crate::cluster::Installed;
use crate::plan::reason::RunningTie;
use crate::plan::ties::proposed::Move;
use crate::policy::Runs;

pub fn tie(proposed: &Move<'_>, installed: &Installed<'_>) -> Option<RunningTie> {
    let workload = proposed.workload;
    // An agent's pod comes back on its own node, and any other may come back elsewhere.
    if workload.runs() == Runs::PerNode && !proposed.narrows() {
        return None;
    }
    if workload.needs.has_host_path {
        return Some(RunningTie::HostPath);
    }
    let has_old_volumes = installed.workloads.iter().any(|it| it.has_volumes)
        || workload.admission.all_volumes().any(|volume| volume.exists());
    (workload.has_volumes && has_old_volumes).then_some(RunningTie::Claims)
}
