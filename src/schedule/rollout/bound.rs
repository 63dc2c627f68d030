//! Proves that a rollout finishes: if all new pods are sure of a node even while all old ones stay,
//! none of its moves can fail.

use super::setup::Owner;
use crate::schedule::bounds::always_fit;
use crate::schedule::filters::Filter;
use crate::schedule::model::{Model, Scenario};

/// The ids of the owners that are not proven to finish, ascending.
pub fn unproven(model: &Model<'_>, owners: &[Owner<'_>]) -> Vec<usize> {
    let mut may_stop = vec![false; model.sets.len()];
    for &set in owners.iter().flat_map(|owner| &owner.old_sets) {
        may_stop[set] = true;
    }
    let bound = Bound { model, fits: always_fit(model, Scenario::Install), may_stop };
    owners.iter().filter(|owner| !bound.finishes(owner)).map(|owner| owner.id).collect()
}

struct Bound<'m> {
    model: &'m Model<'m>,
    /// For each set, whether it fits beside all old pods.
    fits: Vec<bool>,
    /// For each set, whether a rollout may stop its pods.
    may_stop: Vec<bool>,
}

impl Bound<'_> {
    fn finishes(&self, owner: &Owner<'_>) -> bool {
        let mut installed = owner.controllers.iter().flat_map(|controller| &controller.installed);
        !owner.has_unlisted_pods
            && owner.new_sets.iter().all(|&set| self.is_sure_of_nodes(set))
            && installed.all(|pod| pod.status.is_ready())
    }

    fn is_sure_of_nodes(&self, at: usize) -> bool {
        let set = &self.model.sets[at];
        let has_nodes = set.pods.min == 0 || !set.nodes.is_clear();
        self.fits[at] && has_nodes && !self.needs_pods_that_may_stop(at)
    }

    /// `fits` counts on the pods that run, which is wrong for an affinity's target that is to stop,
    /// or that may need such a one itself.
    fn needs_pods_that_may_stop(&self, set: usize) -> bool {
        self.targets(set)
            .iter()
            .any(|&it| self.may_stop[it] || it != set && !self.targets(it).is_empty())
    }

    fn targets(&self, set: usize) -> &[usize] {
        for filter in &self.model.filters[set] {
            if let Filter::PodAffinity(terms) = filter {
                return &self.model.tallies[terms.targets[0]].members;
            }
        }
        &[]
    }
}
