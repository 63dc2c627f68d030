//! Finds a rollout whose new pod may wait although a node has come free for it.
//!
//! The scheduler retries a pod when one that its own anti-affinity selects is deleted, and for no
//! other. So it does not notice when an old pod goes that kept the new one away by a term of its own.

use super::setup::Owner;
use crate::schedule::filters::{Filter, Revisions};
use crate::schedule::model::Model;

/// Whether old pods repel the new pods of the owner `id` by a term that goes away with them.
pub fn is_possible(model: &Model<'_>, owners: &[Owner<'_>], id: usize) -> bool {
    let set = owners[id].main_set();
    let new = &model.sets[set];
    let is_retried = new.spec.anti_affinity.iter().any(|term| new.workload.is_selected_by(term));
    let is_repelled = model.filters[set].iter().any(|it| matches!(it, Filter::PodAntiAffinity(_)));
    is_repelled && !is_retried && owners.iter().any(|owner| stops_repelling(model, owner, set))
}

fn stops_repelling(model: &Model<'_>, owner: &Owner<'_>, set: usize) -> bool {
    let mut running = owner.old_sets.iter().filter(|&&old| model.sets[old].is_running());
    running.any(|&old| repels(model, old, set))
        && !owner.new_sets.iter().any(|&new| repels(model, new, set))
}

fn repels(model: &Model<'_>, rival: usize, set: usize) -> bool {
    if model.sets[rival].spec.anti_affinity.is_empty() {
        return false;
    }
    for filter in &model.filters[set] {
        if let Filter::PodAntiAffinity(term) = filter
            && term.revisions != Revisions::Same
            && model.tallies[term.repelling()].counts(rival)
            && !term.spared().is_some_and(|spared| model.tallies[spared].counts(rival))
        {
            return true;
        }
    }
    false
}
