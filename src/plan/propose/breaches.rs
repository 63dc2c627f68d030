//! Harm that a stated placement would do, beyond what the judge finds. A guess has ties for these.

use crate::cluster::{Installed, and};
use crate::k8s::Requirement;
use crate::plan::reason::Breach;
use crate::plan::ties::running::{availability, owner};
use crate::plan::ties::{self, Move};
use crate::schedule::Pod;
use crate::workload::Origin;

/// Of a new pin, whether or not the workload is installed.
pub fn of_pin(proposed: &Move<'_>) -> Vec<Breach> {
    let agent = ties::needed_agent(proposed).map(Breach::AgentMissing);
    [agent, too_few_volumes(proposed)].into_iter().flatten().collect()
}

/// Of a new pod template for a workload that runs.
pub fn of_update(proposed: &Move<'_>, installed: &Installed<'_>) -> Vec<Breach> {
    let conflict = owner::contested(proposed, installed).filter(|_| installed.is_applied());
    let found = [
        data_left_behind(proposed),
        claim_held(proposed),
        injected_selector(proposed, installed),
        conflict.map(|(field, manager)| Breach::Conflict { field, manager }),
        availability::stalling_quota(proposed).map(Breach::QuotaStallsUpdate),
    ];
    found.into_iter().flatten().collect()
}

/// The judge finds a pod that reaches no volume at all, but does not count the free ones.
fn too_few_volumes(proposed: &Move<'_>) -> Option<Breach> {
    let (cluster, pod) =
        (proposed.cx.cluster.as_ref()?, Pod { workload: proposed.workload, spec: proposed.pod });
    let volume = pod.lost_volume(cluster, proposed.to?)?;
    let is_new = pod.lost_volume(cluster, proposed.from?).is_none();
    (is_new && matches!(volume.origin, Origin::OneOf(_)) && proposed.pods() > 1)
        .then(|| Breach::TooFewVolumes(volume.name.clone()))
}

fn data_left_behind(proposed: &Move<'_>) -> Option<Breach> {
    let workload = proposed.workload;
    let is_on_host = workload.needs.has_host_path && workload.needs.has_unclaimed_data
        || workload.admission.all_volumes().any(|volume| volume.origin == Origin::HostPath);
    (is_on_host && proposed.evicts()).then_some(Breach::DataLeftBehind)
}

/// The scheduler knows nothing of ReadWriteOnce, and binds a pod that can then never attach it.
fn claim_held(proposed: &Move<'_>) -> Option<Breach> {
    let (workload, pods) = (proposed.workload, proposed.pods());
    let admission = &workload.admission;
    let on_other_node = admission.single_node_claims.first().filter(|_| proposed.evicts());
    let claim = admission.single_pod_claim.as_deref().or(on_other_node.map(String::as_str))?;
    (pods > 0 && workload.controller.update.starts_first(pods))
        .then(|| Breach::ClaimHeld(claim.to_owned()))
}

fn injected_selector(proposed: &Move<'_>, installed: &Installed<'_>) -> Option<Breach> {
    let (cluster, mut nodes) = (proposed.cx.cluster.as_ref()?, proposed.to?.clone());
    for (key, value) in installed.injected_selector() {
        let wanted = Requirement::equals(key, value);
        nodes = and(nodes, &cluster.meeting(&wanted));
        if nodes.is_clear() {
            return Some(Breach::InjectedSelector(wanted.to_string()));
        }
    }
    None
}
