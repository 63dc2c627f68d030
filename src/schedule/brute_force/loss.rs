//! A loss: the pods of some nodes are Pending again, and those nodes take none.

use std::collections::{BTreeMap, BTreeSet};

use super::dice::Dice;
use super::world::{Pod, World, count_pending};
use super::{Faults, endings, manifests};
use crate::cluster::Cluster;
use crate::schedule::{InUse, Losses};

const CASES: u64 = 800;

#[derive(Debug)]
struct Case {
    world: World,
    running: Vec<Pod>,
    /// Each is one loss. They are judged in turn, so each must leave no trace for the next.
    losses: Vec<Vec<usize>>,
}

/// How many pods of an app stay Pending.
#[derive(Debug, PartialEq)]
struct Pending {
    at_best: usize,
    at_worst: usize,
}

/// By app, for those that may be left with a Pending pod.
type Answer = BTreeMap<usize, Pending>;

impl Case {
    fn random(dice: &mut Dice) -> Self {
        let world = World::random(dice);
        let mut running = Vec::new();
        for _ in 0..2 + dice.below(6) {
            let pod = Pod::pending(dice.below(world.templates.len()));
            world.place(dice, &mut running, pod);
        }
        running.retain(|pod| pod.node.is_some());
        let mut losses = Vec::from_iter((0..world.nodes.len()).map(|node| vec![node]));
        losses.push(vec![0, 1]);
        Self { world, running, losses }
    }

    fn judged(&self) -> Vec<Answer> {
        let mut dump = Vec::new();
        for (number, pod) in self.running.iter().enumerate() {
            dump.push(manifests::pod(&self.world, "ReplicaSet", pod, number));
        }
        let scene = manifests::scene(&self.world, &[]);
        let (cluster, cohorts) = (Cluster::now(&scene.inventory), scene.cohorts(&dump));
        InUse::with(
            &cluster,
            &cohorts,
            |_| true,
            |in_use| {
                let (mut judge, mut answers) = (Losses::new(in_use), Vec::new());
                for nodes in &self.losses {
                    let mut lost = cluster.none();
                    lost.extend(nodes.iter().copied());
                    let mut answer = Answer::new();
                    for (cohort, stranded) in judge.judge(&lost) {
                        let (at_best, at_worst) = (stranded.at_least, stranded.shortage.pending);
                        answer.insert(
                            manifests::app_of(&cohorts[cohort]),
                            Pending { at_best, at_worst },
                        );
                    }
                    answers.push(answer);
                }
                answers
            },
        )
    }

    fn walked(&self, lost: &[usize]) -> Answer {
        let mut start = self.running.clone();
        for pod in &mut start {
            if pod.node.is_some_and(|node| lost.contains(&node)) {
                *pod = Pod::pending(pod.template);
            }
        }
        let endings = endings(start, |pods| self.world.bindings(pods, lost));
        let mut answer = Answer::new();
        for app in 0..self.world.templates.len() {
            let counts = BTreeSet::from_iter(endings.iter().map(|pods| count_pending(pods, app)));
            if let (Some(&at_best), Some(&at_worst @ 1..)) = (counts.first(), counts.last()) {
                answer.insert(app, Pending { at_best, at_worst });
            }
        }
        answer
    }
}

#[test]
fn the_judge_agrees_with_the_walk() {
    let (mut faults, mut kinds) = (Faults::default(), BTreeSet::new());
    for seed in 0..CASES {
        let case = Case::random(&mut Dice(seed));
        let right = Vec::from_iter(case.losses.iter().map(|lost| case.walked(lost)));
        faults.compare(seed, &case.judged(), &right, &case);
        for answer in &right {
            kinds.insert(match answer.values().next() {
                None => "recovers",
                Some(Pending { at_best: 0, .. }) => "may strand",
                Some(_) => "strands",
            });
        }
    }
    faults.assert_none();
    assert_eq!(kinds, BTreeSet::from(["may strand", "recovers", "strands"]));
}
