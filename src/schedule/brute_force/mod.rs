//! Holds the judge to a walk through all orders of small random cases.
//!
//! The walk shares no logic with the judge: it has no bounds, no tallies and no symmetry, and each
//! filter is a plain loop over the pods. As in Kubernetes, controllers make Pending pods, and the
//! scheduler binds them later.

mod dice;
mod install;
mod loss;
mod manifests;
mod rollout;
mod world;

use std::collections::HashSet;
use std::fmt::Debug;

use world::Pod;

/// Every state that `successors` leads to from `start`, and that has no successor itself.
fn endings(start: Vec<Pod>, successors: impl Fn(&[Pod]) -> Vec<Vec<Pod>>) -> Vec<Vec<Pod>> {
    let (mut endings, mut seen, mut open) = (Vec::new(), HashSet::new(), vec![start]);
    while let Some(pods) = open.pop() {
        let successors = successors(&pods);
        if successors.is_empty() {
            endings.push(pods);
        }
        for mut next in successors {
            next.sort_unstable();
            if seen.insert(next.clone()) {
                open.push(next);
            }
        }
    }
    endings
}

/// The cases on which the judge and the walk disagree.
#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    fn compare<T: Debug + PartialEq>(
        &mut self,
        seed: u64,
        judged: &T,
        right: &T,
        case: &impl Debug,
    ) {
        if judged != right {
            self.0.push(format!("seed {seed}: {judged:?}, not {right:?}: {case:?}"));
        }
    }

    /// The shortest faults are the easiest to follow, so those are shown.
    #[track_caller]
    fn assert_none(mut self) {
        let count = self.0.len();
        self.0.sort_by_key(String::len);
        self.0.truncate(5);
        assert!(count == 0, "{count} faults:\n{}", self.0.join("\n"));
    }
}
