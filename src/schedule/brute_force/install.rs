//! An install: all pods are Pending at first.

use std::collections::{BTreeSet, HashSet};

use super::dice::Dice;
use super::world::{Pod, World};
use super::{Faults, endings, manifests};
use crate::cluster::Cluster;
use crate::schedule::{Scenario, Verdict, judge};

const CASES: u64 = 1500;

#[derive(Debug)]
struct Case {
    world: World,
    /// For each app.
    replicas: Vec<usize>,
}

impl Case {
    fn random(dice: &mut Dice) -> Self {
        let world = World::random(dice);
        let apps = world.templates.len();
        Self { world, replicas: (0..apps).map(|_| 1 + dice.below(5 - apps)).collect() }
    }

    fn judged(&self) -> Vec<&'static str> {
        let mut workloads = Vec::new();
        for (template, replicas) in self.world.templates.iter().zip(&self.replicas) {
            let fields = format!("replicas: {replicas}");
            workloads.push(manifests::workload("Deployment", template, &fields));
        }
        let scene = manifests::scene(&self.world, &workloads);
        let cluster = Cluster::new(&scene.inventory);
        let [verdicts] = judge(&cluster, scene.sets(&cluster), [Scenario::Install]);
        verdicts.iter().map(name).collect()
    }

    /// An app is to blame if it fails in an ending that no other ending betters.
    fn walked(&self) -> Vec<&'static str> {
        let mut start = Vec::new();
        for (app, &replicas) in self.replicas.iter().enumerate() {
            start.extend(vec![Pod::pending(app); replicas]);
        }
        let mut failures = HashSet::new();
        for pods in endings(start, |pods| self.world.bindings(pods, &[])) {
            let pending = pods.iter().filter(|pod| pod.node.is_none());
            failures.insert(BTreeSet::from_iter(pending.map(|pod| pod.template)));
        }

        let mut verdicts = vec!["fits"; self.replicas.len()];
        for failed in &failures {
            let is_best = !failures.iter().any(|other| other != failed && other.is_subset(failed));
            for &app in failed {
                if verdicts[app] != "never" {
                    verdicts[app] = if is_best { "never" } else { "depends" };
                }
            }
        }
        verdicts
    }
}

fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Fits => "fits",
        Verdict::Depends(_) => "depends",
        Verdict::Never(_) => "never",
        Verdict::Unknown(_) => "unknown",
    }
}

#[test]
fn the_judge_agrees_with_the_walk() {
    let (mut faults, mut kinds) = (Faults::default(), BTreeSet::new());
    for seed in 0..CASES {
        let case = Case::random(&mut Dice(seed));
        let right = case.walked();
        faults.compare(seed, &case.judged(), &right, &case);
        kinds.extend(right);
    }
    faults.assert_none();
    assert_eq!(kinds, BTreeSet::from(["depends", "fits", "never"]));
}
