//! Puts bounds and search together into one verdict for each set of a model.

use std::sync::Arc;

use super::bounds::{Overflow, always_fit};
use super::filters::Filter;
use super::model::{Model, Scenario};
use super::search::search;
use super::{Doubt, Shortage, Verdict, refusal};

/// A step is one node tried for one pod. These are the most that one group may take beyond its
/// sets' shares, and the most that all groups together may.
const STEPS_OF_A_GROUP: usize = 400_000;
const STEPS_OF_ALL: usize = 4_000_000;
/// Every set brings its share, so that a large stream is judged too, in linear time.
const STEPS_OF_A_SET: usize = 200;
/// A bound blames every set in an overfull pool. Up to this many pods, the search can tell which
/// of them are only unlucky.
const FEW_PODS: usize = 32;

/// One for each set.
pub fn verdicts(model: &Model<'_>, scenario: Scenario) -> Vec<Verdict> {
    let fits = always_fit(model, scenario);
    let mut verdicts: Vec<_> =
        (0..model.sets.len()).map(|set| alone(model, set, scenario)).collect();
    if fits.iter().all(|&fits| fits) {
        return verdicts;
    }
    let mut overflow = Overflow::new(model, scenario);
    let mut state = model.state();
    let mut spare_steps = STEPS_OF_ALL;

    for group in &model.groups([]) {
        let open: Vec<_> = group.iter().copied().filter(|&set| !fits[set]).collect();
        let overfull: Vec<_> = open.iter().map(|&set| overflow.shortage(set, group)).collect();
        let waiting = group.iter().filter(|&&set| !model.sets[set].is_running());
        let pods: usize = waiting.map(|&set| model.pods(set, scenario)).sum();
        let can_tell_apart = scenario == Scenario::Install && open.len() > 1 && pods <= FEW_PODS;

        let mut is_complete = false;
        if can_tell_apart || overfull.iter().any(Option::is_none) {
            let lent = spare_steps.min(STEPS_OF_A_GROUP);
            let steps = lent + STEPS_OF_A_SET * group.len();
            let (endings, left) = search(model, &mut state, scenario, (group, &open), steps);
            spare_steps -= lent.saturating_sub(left);
            is_complete = endings.is_complete;
            for (set, verdict) in endings.verdicts().filter(|(_, it)| !matches!(it, Verdict::Fits))
            {
                verdicts[set] = verdict;
            }
        }
        // Where both say "never", the bound says it in fewer words.
        for (&set, shortage) in open.iter().zip(overfull) {
            if let Some(shortage) = shortage
                && (!is_complete || verdicts[set].is_never())
            {
                verdicts[set] = Verdict::Never(shortage.into());
            }
        }
    }
    verdicts
}

/// The verdict on a set that no other pod gets in the way of.
fn alone(model: &Model<'_>, at: usize, scenario: Scenario) -> Verdict {
    let set = &model.sets[at];
    let is_unseen = |filter: &Filter| matches!(filter, Filter::PodAffinity(it) if it.is_unseen);
    if scenario == Scenario::Install && set.nodes.is_clear() && set.pods.min > 0 {
        let (cause, why) = refusal::without_nodes(model, at);
        let (rivals, group) = (Vec::new(), Arc::from([at]));
        Verdict::Never(Arc::new(Shortage {
            cause,
            why,
            running: 0,
            pending: set.pods.min,
            rivals,
            group,
        }))
    } else if model.filters[at].iter().any(is_unseen) {
        Verdict::Unknown(Doubt::AbsentPods)
    } else {
        Verdict::Fits
    }
}
