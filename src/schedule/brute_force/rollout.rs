//! A rollout: controllers replace installed pods, some of which are Pending or not ready.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::dice::Dice;
use super::world::{Pod, Template, World};
use super::{Faults, endings, manifests};
use crate::cluster::Cluster;
use crate::schedule::{Rollout, RolloutVerdict, judge_rollouts};

const CASES: u64 = 1000;
const ONCE_FAILED: [u64; 5] = [6486, 7872, 9198, 9435, 14149];
/// The walk takes exponential time, and a few larger cases would take most of it.
const MOST_PODS: usize = 11;

#[derive(Debug)]
struct Case {
    world: World,
    /// An app that has none of these keeps its pods.
    updates: Vec<Update>,
    installed: Vec<Pod>,
}

#[derive(Debug)]
struct Update {
    kind: Kind,
    replicas: usize,
    /// The templates of its old pods and of its new ones.
    old: usize,
    new: usize,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Rolling { surge: usize, unavailable: usize },
    Recreate,
    StatefulSet { is_parallel: bool },
    DaemonSet { surges: bool },
}

/// Ordered from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    Finishes,
    LacksPods { ready: Reverse<usize> },
    Stalls { ready: Reverse<usize> },
}

#[derive(Debug, PartialEq)]
struct Answer {
    worst: Ending,
    can_finish: bool,
}

impl Ending {
    fn failure(stalls: bool, ready: usize) -> Self {
        let ready = Reverse(ready);
        if stalls { Self::Stalls { ready } } else { Self::LacksPods { ready } }
    }
}

impl Kind {
    fn random(dice: &mut Dice) -> Self {
        match dice.below(8) {
            0..=2 => Self::Rolling { surge: 1 + dice.below(2), unavailable: dice.below(2) },
            3 => Self::Rolling { surge: 0, unavailable: 1 },
            4 => Self::Recreate,
            5 | 6 => Self::StatefulSet { is_parallel: dice.one_in(2) },
            _ => Self::DaemonSet { surges: dice.one_in(2) },
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Rolling { .. } | Self::Recreate => "Deployment",
            Self::StatefulSet { .. } => "StatefulSet",
            Self::DaemonSet { .. } => "DaemonSet",
        }
    }

    fn fields(self, replicas: usize) -> String {
        match self {
            Self::Rolling { surge, unavailable } => format!(
                "replicas: {replicas},
                 strategy: {{rollingUpdate: {{maxSurge: {surge}, maxUnavailable: {unavailable}}}}}"
            ),
            Self::Recreate => format!("replicas: {replicas}, strategy: {{type: Recreate}}"),
            Self::StatefulSet { is_parallel } => {
                let policy = if is_parallel { "Parallel" } else { "OrderedReady" };
                format!("replicas: {replicas}, podManagementPolicy: {policy}")
            }
            Self::DaemonSet { surges } => {
                format!("updateStrategy: {{rollingUpdate: {{maxSurge: {}}}}}", usize::from(surges))
            }
        }
    }
}

impl Case {
    fn random(dice: &mut Dice) -> Self {
        let world = World::random(dice);
        let apps = world.templates.len();
        let mut case = Self { world, updates: Vec::new(), installed: Vec::new() };
        for app in 0..apps {
            let replicas = 1 + dice.below(4 - apps);
            if app > 0 && dice.one_in(3) {
                case.install(dice, Kind::Recreate, app, replicas + 1);
                continue;
            }
            let (kind, templates) = (Kind::random(dice), &mut case.world.templates);
            let new = templates.len();
            let changed = Template::random(dice, app, apps);
            templates.push(if dice.one_in(2) { changed } else { templates[app].clone() });
            if let Kind::DaemonSet { .. } = kind {
                // The judge takes the nodes of a DaemonSet not to bear on each other.
                for at in [app, new] {
                    let plain = templates[at].clone();
                    templates[at] = Template { near: None, apart: None, spread: None, ..plain };
                }
            }
            let pods = dice.pick(&[replicas, replicas, replicas, replicas - 1, replicas + 1]);
            case.install(dice, kind, app, pods);
            case.updates.push(Update { kind, replicas, old: app, new });
        }
        case
    }

    fn install(&mut self, dice: &mut Dice, kind: Kind, app: usize, pods: usize) {
        if let Kind::DaemonSet { .. } = kind {
            for node in 0..self.world.nodes.len() {
                let pod = Pod { only_node: Some(node), ..Pod::pending(app) };
                self.world.place(dice, &mut self.installed, pod);
                self.installed.pop_if(|pod| pod.node.is_none());
            }
            return;
        }
        for number in 0..pods {
            let ordinal = if let Kind::StatefulSet { .. } = kind { number } else { 0 };
            self.world.place(dice, &mut self.installed, Pod { ordinal, ..Pod::pending(app) });
            if let Some(pod) = self.installed.last_mut() {
                pod.is_ready &= !dice.one_in(10);
            }
        }
    }

    /// How many old and new pods it has at most.
    fn size(&self) -> usize {
        let mut pods = self.installed.len();
        for update in &self.updates {
            let is_per_node = matches!(update.kind, Kind::DaemonSet { .. });
            pods += if is_per_node { self.world.nodes.len() } else { update.replicas };
        }
        pods
    }

    fn dump(&self) -> Vec<String> {
        let mut dump = Vec::new();
        for (at, pod) in self.installed.iter().enumerate() {
            let update = self.updates.iter().find(|update| update.old == pod.template);
            dump.push(match update.map(|update| update.kind.name()) {
                Some("StatefulSet") => manifests::pod(&self.world, "StatefulSet", pod, pod.ordinal),
                Some("DaemonSet") => manifests::pod(&self.world, "DaemonSet", pod, at),
                _ => manifests::pod(&self.world, "ReplicaSet", pod, at),
            });
        }
        dump
    }

    /// `None` for a rollout that the judge has left unknown.
    fn judged(&self) -> Vec<Option<Answer>> {
        let mut workloads = Vec::new();
        for Update { kind, replicas, new, .. } in &self.updates {
            let template = &self.world.templates[*new];
            workloads.push(manifests::workload(kind.name(), template, &kind.fields(*replicas)));
        }
        let scene = manifests::scene(&self.world, &workloads);
        let (cluster, cohorts) = (Cluster::now(&scene.inventory), scene.cohorts(&self.dump()));
        let mut rollouts = Vec::new();
        for (set, update) in scene.sets(&cluster).into_iter().zip(&self.updates) {
            let installed = cohorts.iter().filter(|it| manifests::app_of(it) == update.old);
            rollouts.push(Rollout {
                set,
                installed: installed.collect(),
                max_unavailable: None,
                max_surge: None,
                may_be_unchanged: false,
            });
        }
        judge_rollouts(&cluster, &rollouts, &cohorts).iter().map(answer).collect()
    }

    fn walked(&self) -> Vec<Option<Answer>> {
        let mut start = self.installed.clone();
        for update in &self.updates {
            // A Deployment that is scaled and changed at once scales its old ReplicaSet first.
            let old = update.old_pods(&start).len();
            if matches!(update.kind, Kind::Rolling { .. }) && old > 0 {
                start.extend(vec![Pod::pending(update.old); update.replicas.saturating_sub(old)]);
            }
        }
        let endings = endings(start, |pods| self.successors(pods));
        let mut answers = Vec::new();
        for update in &self.updates {
            let own = BTreeSet::from_iter(endings.iter().map(|pods| update.ending(pods)));
            let can_finish = own.contains(&Ending::Finishes);
            answers.push(own.last().map(|&worst| Answer { worst, can_finish }));
        }
        answers
    }

    fn successors(&self, pods: &[Pod]) -> Vec<Vec<Pod>> {
        let mut states = self.world.bindings(pods, &[]);
        for update in &self.updates {
            for request in update.requests(&self.world, pods) {
                let mut next = pods.to_vec();
                match request {
                    Request::Create(pod) => next.push(pod),
                    Request::Delete(pod) => {
                        next.remove(pods.iter().position(|it| *it == pod).expect("the pod"));
                    }
                }
                states.push(next);
            }
        }
        states
    }
}

fn answer(verdict: &RolloutVerdict) -> Option<Answer> {
    match verdict {
        RolloutVerdict::Finishes | RolloutVerdict::Waits => {
            Some(Answer { worst: Ending::Finishes, can_finish: true })
        }
        RolloutVerdict::Fails(failure) => Some(Answer {
            worst: Ending::failure(failure.stalls, failure.shortage.running),
            can_finish: !failure.is_certain,
        }),
        RolloutVerdict::Unknown => None,
    }
}

/// What a controller may ask of the API server.
enum Request {
    Create(Pod),
    Delete(Pod),
}

impl Update {
    fn old_pods(&self, pods: &[Pod]) -> Vec<Pod> {
        pods.iter().copied().filter(|pod| pod.template == self.old).collect()
    }

    fn new_pods(&self, pods: &[Pod]) -> Vec<Pod> {
        pods.iter().copied().filter(|pod| pod.template == self.new).collect()
    }

    fn ending(&self, pods: &[Pod]) -> Ending {
        let (old, new) = (self.old_pods(pods), self.new_pods(pods));
        if old.is_empty() && count_ready(&new) == new.len() {
            return Ending::Finishes;
        }
        Ending::failure(!old.is_empty(), count_ready(&old) + count_ready(&new))
    }

    fn requests(&self, world: &World, pods: &[Pod]) -> Vec<Request> {
        let (old, new) = (self.old_pods(pods), self.new_pods(pods));
        match self.kind {
            Kind::Rolling { surge, unavailable } => self.roll(&old, &new, surge, unavailable),
            Kind::Recreate if old.is_empty() => self.roll(&old, &new, 0, 0),
            Kind::Recreate => delete_one(&old),
            Kind::StatefulSet { is_parallel } => self.by_ordinal(&[old, new].concat(), is_parallel),
            Kind::DaemonSet { surges } => self.by_node(world, &old, &new, surges),
        }
    }

    fn roll(&self, old: &[Pod], new: &[Pod], surge: usize, unavailable: usize) -> Vec<Request> {
        let mut requests = Vec::new();
        if old.len() + count_ready(new) + unavailable > self.replicas {
            requests = delete_one(old);
        }
        if new.len() < self.replicas && old.len() + new.len() < self.replicas + surge {
            requests.push(Request::Create(Pod::pending(self.new)));
        }
        requests
    }

    fn by_ordinal(&self, own: &[Pod], is_parallel: bool) -> Vec<Request> {
        let mut requests = Vec::new();
        for ordinal in 0..self.replicas {
            let pod = own.iter().find(|pod| pod.ordinal == ordinal);
            if pod.is_none() {
                requests.push(Request::Create(Pod { ordinal, ..Pod::pending(self.new) }));
            }
            if !is_parallel && !pod.is_some_and(|pod| pod.is_ready) {
                return requests;
            }
        }
        let highest = own.iter().map(|pod| pod.ordinal).max().unwrap_or(0);
        for ordinal in (0..self.replicas.max(highest + 1)).rev() {
            match own.iter().find(|pod| pod.ordinal == ordinal) {
                Some(pod) if pod.template == self.old => requests.push(Request::Delete(*pod)),
                Some(pod) if pod.is_ready => continue,
                _ => {}
            }
            break;
        }
        requests
    }

    fn by_node(&self, world: &World, old: &[Pod], new: &[Pod], surges: bool) -> Vec<Request> {
        let mut requests = Vec::new();
        for node in 0..world.nodes.len() {
            let old = old.iter().find(|pod| pod.only_node == Some(node));
            let new = new.iter().find(|pod| pod.only_node == Some(node));
            let is_wanted = world.selects(&world.templates[self.new], node);
            if is_wanted && new.is_none() && (surges || old.is_none()) {
                let pod = Pod { only_node: Some(node), ..Pod::pending(self.new) };
                requests.push(Request::Create(pod));
            }
            if !surges || !is_wanted || new.is_some_and(|pod| pod.is_ready) {
                requests.extend(old.copied().map(Request::Delete));
            }
        }
        requests
    }
}

fn count_ready(pods: &[Pod]) -> usize {
    pods.iter().filter(|pod| pod.is_ready).count()
}

/// A ReplicaSet deletes any one of its pods, but those that are not ready first.
fn delete_one(pods: &[Pod]) -> Vec<Request> {
    let are_all_ready = count_ready(pods) == pods.len();
    pods.iter().copied().filter(|pod| are_all_ready || !pod.is_ready).map(Request::Delete).collect()
}

#[test]
fn the_judge_agrees_with_the_walk() {
    let (mut faults, mut kinds) = (Faults::default(), BTreeSet::new());
    for seed in (0..CASES).chain(ONCE_FAILED) {
        let case = Case::random(&mut Dice(seed));
        if case.size() > MOST_PODS {
            continue;
        }
        let right = case.walked();
        faults.compare(seed, &case.judged(), &right, &case);
        for answer in right.iter().flatten() {
            kinds.insert(match answer.worst {
                Ending::Finishes => "finishes",
                _ if answer.can_finish => "may fail",
                Ending::LacksPods { .. } => "lacks pods",
                Ending::Stalls { .. } => "stalls",
            });
        }
    }
    faults.assert_none();
    assert_eq!(kinds, BTreeSet::from(["finishes", "lacks pods", "may fail", "stalls"]));
}
