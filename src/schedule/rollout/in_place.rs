//! Proves that a rollout finishes although its new pods need the room that its old ones leave.
//!
//! A controller stops an old pod whenever it may. So when it can do no more, it has no more pods
//! than its replicas. If a new pod is sure of a node wherever those are, it cannot be stuck.

use super::setup::Owner;
use crate::schedule::bounds::{MOST_MOVERS, Mover, Room};
use crate::schedule::model::Model;
use crate::schedule::simulator::{Controller, InstalledPod};
use crate::schedule::state::State;
use crate::schedule::tally::Tally;
use crate::workload::UpdateStrategy;

/// Those of the `unproven` owners that finish.
pub fn finishing(
    model: &Model<'_>,
    state: &mut State<'_>,
    owners: &[Owner<'_>],
    unproven: &[usize],
) -> Vec<usize> {
    if owners.iter().map(|owner| owner.new_sets.len()).sum::<usize>() > MOST_MOVERS {
        return Vec::new();
    }
    let mut candidates = Vec::new();
    for owner in unproven.iter().map(|&id| &owners[id]) {
        if let Some(controller) =
            only_controller(owner).filter(|it| !may_wait_for_old_pod(owner, it))
        {
            candidates.push((owner, keeps_its_spread(model, state, controller, owners)));
        }
    }

    let installed = || owners.iter().filter_map(only_controller).flat_map(|it| &it.installed);
    let moving = || installed().filter_map(|pod| Some((pod.set, pod.status.node()?)));
    moving().for_each(|(set, node)| state.unbind(set, node));
    candidates.retain(|&(owner, keeps_spread)| {
        let others = owners.iter().filter(|other| other.id != owner.id);
        let of_others = Vec::from_iter(others.flat_map(|other| movers(model, other, None)));
        let mut sets = owner.new_sets.iter().copied().filter(|&set| model.sets[set].pods.min > 0);
        sets.all(|set| {
            let movers = &[movers(model, owner, Some(set)), of_others.clone()].concat();
            let (room, nodes) = (Room { model, state, set, movers }, &model.sets[set].nodes);
            if keeps_spread {
                room.is_sure_but_for_spread(nodes)
            } else {
                room.is_sure_among(nodes)
            }
        })
    });
    moving().for_each(|(set, node)| state.bind(set, node));
    candidates.into_iter().map(|(owner, _)| owner.id).collect()
}

/// `None` for a DaemonSet, and for an owner whose pods are not all listed.
fn only_controller<'o>(owner: &'o Owner<'_>) -> Option<&'o Controller<'o>> {
    owner.controllers.first().filter(|it| it.only_node.is_none() && !owner.has_unlisted_pods)
}

/// An old pod that is not ready holds up a controller that keeps it, or that goes by ordinals.
fn may_wait_for_old_pod(owner: &Owner<'_>, controller: &Controller<'_>) -> bool {
    let may_keep = owner.may_be_unchanged || controller.strategy == UpdateStrategy::Never;
    (may_keep || controller.ordinal_rules().is_some())
        && controller.installed.iter().any(|pod| !pod.status.is_ready())
}

/// The most pods that an owner has once it can do no more, or while one of the `stuck` set waits.
fn movers(model: &Model<'_>, owner: &Owner<'_>, stuck: Option<usize>) -> Vec<Mover> {
    let sets = [&owner.new_sets[..], &owner.old_sets].concat();
    let Some(controller) = only_controller(owner) else {
        let waiting = sets.into_iter().filter(|&set| !model.sets[set].is_running());
        return waiting
            .map(|set| Mover { sets: vec![set], pods: model.sets[set].pods.min })
            .collect();
    };
    let replicas = controller.replicas;
    if controller.ordinal_rules().is_none() {
        let pods = replicas - usize::from(stuck.is_some() && controller.stops_a_pod_first());
        return vec![Mover { sets, pods }];
    }
    let (mut movers, mut without_volumes) =
        (Vec::new(), Mover { sets: vec![controller.set], pods: replicas });
    for (&ordinal, &new) in controller.sets_by_ordinal.iter() {
        let old = controller.installed.iter().filter(|pod| pod.ordinal == ordinal);
        movers.push(Mover {
            sets: old.map(|pod| pod.set).chain([new]).collect(),
            pods: usize::from(Some(new) != stuck),
        });
        without_volumes.pods -= 1;
    }
    for pod in controller
        .installed
        .iter()
        .filter(|it| !controller.sets_by_ordinal.contains_key(&it.ordinal))
    {
        without_volumes.sets.push(pod.set);
        without_volumes.pods += usize::from(pod.ordinal >= replicas);
    }
    without_volumes.sets.dedup();
    without_volumes.pods -= usize::from(stuck == Some(controller.set));
    movers.push(without_volumes);
    movers
}

/// A StatefulSet replaces one pod at a time. If volumes hold each in its zone, every new pod meets
/// the counts that there are now, less the pod that it replaces.
fn keeps_its_spread(
    model: &Model<'_>,
    state: &mut State<'_>,
    controller: &Controller<'_>,
    owners: &[Owner<'_>],
) -> bool {
    let ordinals = controller.installed.iter().map(|pod| pod.ordinal);
    if controller.ordinal_rules().is_none()
        || controller.installed.len() != controller.replicas
        || !ordinals.eq(controller.sets_by_ordinal.keys().copied())
    {
        return false;
    }
    controller.installed.iter().all(|pod| {
        let Some(node) = pod.status.node() else { return false };
        state.unbind(pod.set, node);
        let is_admitted =
            model.constraints(controller.sets_by_ordinal[&pod.ordinal]).all(|constraint| {
                let tally = &model.tallies[constraint.matching];
                constraint.admits(state, node)
                    && !owners
                        .iter()
                        .filter(|other| other.id != controller.id)
                        .flat_map(|it| it.new_sets.iter().chain(&it.old_sets))
                        .any(|&it| tally.counts(it))
                    && controller
                        .installed
                        .iter()
                        .all(|it| counts_the_same(model, tally, controller, it))
            });
        state.bind(pod.set, node);
        is_admitted
    })
}

/// Whether a pod's successor is sure to count in the tally just as the pod does.
fn counts_the_same(
    model: &Model<'_>,
    tally: &Tally,
    controller: &Controller<'_>,
    pod: &InstalledPod<'_>,
) -> bool {
    let new = controller.sets_by_ordinal[&pod.ordinal];
    let domain = pod.status.node().and_then(|node| tally.counts_in(node));
    tally.counts(new) == tally.counts(pod.set)
        && domain.is_some()
        && domain == tally.only_domain(&model.sets[new].nodes)
}
