//! Asks the same question of a few models, to tell what a verdict rests on.
//!
//! Trouble that is there on nodes of any size comes from the pods' rules; other trouble comes from
//! resources. Trouble under only one reading of a selector is a doubt.

use std::borrow::Cow;

use super::filters::Reading;
use super::model::{Model, Scenario};
use super::sizes::Sizes;
use super::{Cause, Doubt, PodSet, Verdict, install};
use crate::cluster::Cluster;

/// For each scenario, a verdict for each set.
pub fn judge<const N: usize>(
    cluster: &Cluster<'_>,
    sets: Vec<PodSet<'_>>,
    scenarios: [Scenario; N],
) -> [Vec<Verdict>; N] {
    let doubts_selector = sets.iter().any(|set| set.workload.admission.doubts_namespace_selector());
    let (mut verdicts, has_doubt) = by_reading(cluster, &sets, scenarios, Reading::Matches);
    if has_doubt || doubts_selector {
        let sets: Vec<_> = sets.iter().map(|set| set.without_namespace_selector(cluster)).collect();
        let (others, _) = by_reading(cluster, &sets, scenarios, Reading::Misses);
        for (one, other) in verdicts.iter_mut().flatten().zip(others.into_iter().flatten()) {
            *one = in_doubt(std::mem::take(one), other);
        }
    }
    verdicts
}

/// Returns too whether the other reading would differ.
fn by_reading<const N: usize>(
    cluster: &Cluster<'_>,
    given: &[PodSet<'_>],
    scenarios: [Scenario; N],
    reading: Reading,
) -> ([Vec<Verdict>; N], bool) {
    let mut sets = Cow::Borrowed(given);
    let mut origins = Vec::new();
    for at in (0..given.len()).filter(|&at| !given[at].workload.admission.own_volumes.is_empty()) {
        let singles = sets.to_mut()[at].split_by_volumes(cluster);
        origins.extend(singles.iter().map(|_| at));
        sets.to_mut().extend(singles.into_iter().map(|(_, single)| single));
    }

    let by_rules = Model::new(cluster, &sets, None, reading);
    let sized = Sizes::new(cluster, &sets).map(|it| Model::new(cluster, &sets, Some(it), reading));
    let sized = sized.filter(Model::is_tight);

    let verdicts = scenarios.map(|scenario| {
        let mut verdicts = install::verdicts(&by_rules, scenario);
        let in_full = sized.iter().flat_map(|model| install::verdicts(model, scenario));
        for ((verdict, in_full), set) in verdicts.iter_mut().zip(in_full).zip(&*sets) {
            *verdict = with_resources(std::mem::take(verdict), in_full, set, scenario);
        }
        for (part, &origin) in verdicts.split_off(given.len()).into_iter().zip(&origins) {
            if part.is_worse_than(&verdicts[origin]) || matches!(verdicts[origin], Verdict::Fits) {
                verdicts[origin] = part;
            }
        }
        verdicts
    });
    (verdicts, by_rules.has_doubt)
}

fn with_resources(
    by_rules: Verdict,
    in_full: Verdict,
    set: &PodSet<'_>,
    scenario: Scenario,
) -> Verdict {
    let has_trouble = by_rules.shortage().is_some();
    let is_new = in_full.shortage().is_some()
        && (!has_trouble || in_full.is_never() && !by_rules.is_never());
    if is_new {
        return match in_full.map(|shortage| shortage.cause = Cause::Resources) {
            _ if has_trouble && (set.may_grow || scenario == Scenario::Update) => by_rules,
            Verdict::Depends(it) | Verdict::Never(it) if set.may_grow => {
                Verdict::Unknown(Doubt::PoolMustGrow(it))
            }
            verdict => verdict,
        };
    }
    // A full node can also keep a rival out of the way. That is not counted on where nodes may be
    // added, nor for an update, whose rules are judged with more pods than its resources.
    let holds = set.may_grow || scenario == Scenario::Update;
    match (by_rules, in_full) {
        (_, Verdict::Fits) if has_trouble && !holds => Verdict::Fits,
        (Verdict::Never(it), Verdict::Depends(_)) if !holds => Verdict::Depends(it),
        (by_rules, _) if has_trouble => by_rules,
        (_, in_full) => in_full,
    }
}

fn in_doubt(one: Verdict, other: Verdict) -> Verdict {
    let agree = one.is_never() == other.is_never()
        && one.shortage().is_some() == other.shortage().is_some();
    match (one, other) {
        (one, _) if agree => one,
        (Verdict::Never(it), _)
        | (_, Verdict::Never(it))
        | (Verdict::Depends(it), _)
        | (_, Verdict::Depends(it)) => Verdict::Unknown(Doubt::Selector(it)),
        (one, _) => one,
    }
}
