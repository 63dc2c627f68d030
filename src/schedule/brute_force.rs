//! Holds the judge to a search over all orders that shares no code with it: no bounds, no tallies,
//! and each filter as a plain loop over the pods.

use std::collections::{BTreeSet, HashSet};

use super::scene::{Scene, app, required};
use super::search::scramble;
use super::{Scenario, Verdict, judge};
use crate::cluster::Cluster;

const SEEDS: u64 = 1500;

#[derive(Debug)]
struct Node {
    zone: Option<usize>,
    cpu: usize,
}

#[derive(Clone, Copy, Debug)]
enum Key {
    Host,
    Zone,
}

#[derive(Debug)]
struct App {
    replicas: usize,
    cpu: usize,
    zone: Option<usize>,
    has_port: bool,
    /// Each with the app that it selects.
    near: Option<(Key, usize)>,
    apart: Option<(Key, usize)>,
    spread: Option<(Key, usize)>,
}

#[derive(Debug)]
struct Case {
    nodes: Vec<Node>,
    apps: Vec<App>,
}

/// The app and the node of each pod that has one.
type Bound = Vec<(usize, usize)>;

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = scramble(self.0, 1);
        (self.0 >> 32) as usize % bound
    }

    fn one_in<T>(&mut self, odds: usize, value: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.below(odds) == 0).then(|| value(self))
    }
}

impl Case {
    fn new(seed: u64) -> Self {
        let dice = &mut Dice(seed);
        let node = |dice: &mut Dice| Node {
            zone: [Some(0), Some(0), Some(1), Some(1), Some(2), None][dice.below(6)],
            cpu: 2 + dice.below(4),
        };
        let nodes = (0..2 + dice.below(3)).map(|_| node(dice)).collect();
        let apps = 1 + dice.below(3);
        let term = |dice: &mut Dice| ([Key::Host, Key::Zone][dice.below(2)], dice.below(apps));
        let app = |dice: &mut Dice| App {
            replicas: 1 + dice.below(5 - apps),
            cpu: [0, 0, 1, 2, 3][dice.below(5)],
            zone: dice.one_in(5, |dice| dice.below(2)),
            has_port: dice.below(5) == 0,
            near: dice.one_in(5, term),
            apart: dice.one_in(3, term),
            spread: dice.one_in(4, term),
        };
        Self { nodes, apps: (0..apps).map(|_| app(dice)).collect() }
    }

    fn scene(&self) -> Scene {
        let label = |zone: Option<usize>| zone.map(|it| format!("zone: z{it}")).unwrap_or_default();
        let node = |(at, it): (_, &Node)| format!("n{at}; {}; cpu: {}", label(it.zone), it.cpu);
        let term = |(key, target): (Key, usize)| {
            let key = if let Key::Zone = key { "zone" } else { "kubernetes.io/hostname" };
            (key, format!("labelSelector: {{matchLabels: {{app: a{target}}}}}"))
        };
        let manifest = |(at, it): (usize, &App)| {
            let rule = |kind, rule: Option<_>| {
                rule.map(term).map(|(key, of)| required(kind, &[(key, &of)]))
            };
            let rules = [rule("podAffinity", it.near), rule("podAntiAffinity", it.apart)];
            let rules = Vec::from_iter(rules.into_iter().flatten()).join(", ");
            let spread = it.spread.map(term).map_or(String::new(), |(key, of)| {
                format!(
                    "{{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, topologyKey: {key}, {of}}}"
                )
            });
            let port = if it.has_port { "{containerPort: 80, hostPort: 80}" } else { "" };
            let (cpu, zone) = (it.cpu, label(it.zone));
            let fields = format!(
                "containers: [{{ports: [{port}], resources: {{requests: {{cpu: {cpu}}}}}}}],
                 nodeSelector: {{{zone}}}, affinity: {{{rules}}}, topologySpreadConstraints: [{spread}]"
            );
            app(&format!("a{at}"), it.replicas, &fields)
        };
        let nodes = Vec::from_iter(self.nodes.iter().enumerate().map(node));
        Scene::new(&nodes, &Vec::from_iter(self.apps.iter().enumerate().map(manifest)))
    }

    fn admits(&self, bound: &Bound, at: usize, node: usize) -> bool {
        let app = &self.apps[at];
        let domain =
            |key, node: usize| if let Key::Zone = key { self.nodes[node].zone } else { Some(node) };
        let is_beside =
            |key, other| domain(key, node).is_some() && domain(key, node) == domain(key, other);
        let is_selected = |node: usize| app.zone.is_none() || app.zone == self.nodes[node].zone;
        let here = || bound.iter().filter(|pod| pod.1 == node).map(|pod| &self.apps[pod.0]);
        let nodes_of = |target| bound.iter().filter(move |pod| pod.0 == target).map(|pod| pod.1);

        let repels = |&(other, its): &(usize, usize)| {
            [(at, other), (other, at)].into_iter().any(|(one, of)| {
                self.apps[one]
                    .apart
                    .is_some_and(|(key, target)| target == of && is_beside(key, its))
            })
        };
        let is_near = |(key, target)| {
            let is_first = target == at && nodes_of(at).all(|its| domain(key, its).is_none());
            nodes_of(target).any(|its| is_beside(key, its)) || is_first && is_beside(key, node)
        };
        let is_level = |(key, target)| {
            let pods = |of| {
                nodes_of(target)
                    .filter(|&its| is_selected(its) && domain(key, its) == Some(of))
                    .count()
            };
            let domains = (0..self.nodes.len())
                .filter(|&it| is_selected(it))
                .filter_map(|it| domain(key, it));
            let least = domains.map(pods).min().unwrap_or(0);
            domain(key, node).is_some_and(|own| pods(own) + usize::from(target == at) <= least + 1)
        };
        is_selected(node)
            && here().map(|it| it.cpu).sum::<usize>() + app.cpu <= self.nodes[node].cpu
            && !(app.has_port && here().any(|it| it.has_port))
            && !bound.iter().any(repels)
            && app.near.is_none_or(is_near)
            && app.spread.is_none_or(is_level)
    }

    /// For each way in which scheduling can end, the apps that are left with a Pending pod.
    fn endings(&self) -> HashSet<BTreeSet<usize>> {
        let (mut endings, mut seen, mut open) =
            (HashSet::new(), HashSet::new(), vec![Bound::new()]);
        while let Some(bound) = open.pop() {
            let waits = |&at: &usize| {
                bound.iter().filter(|pod| pod.0 == at).count() < self.apps[at].replicas
            };
            let waiting: BTreeSet<_> = (0..self.apps.len()).filter(waits).collect();
            let moves =
                waiting.iter().flat_map(|&at| (0..self.nodes.len()).map(move |node| (at, node)));
            let moves: Vec<_> = moves.filter(|&(at, node)| self.admits(&bound, at, node)).collect();
            if moves.is_empty() {
                endings.insert(waiting);
            }
            for pod in moves {
                let mut next = [&bound[..], &[pod]].concat();
                next.sort_unstable();
                open.extend(seen.insert(next.clone()).then_some(next));
            }
        }
        endings
    }

    /// An app is to blame if it fails in an ending that no other ending betters.
    fn verdicts(&self) -> Vec<&'static str> {
        let endings = self.endings();
        let is_best =
            |failed: &BTreeSet<_>| !endings.iter().any(|it| it != failed && it.is_subset(failed));
        let verdict = |at| {
            let mut failures = endings.iter().filter(|failed| failed.contains(&at)).peekable();
            match (failures.peek().is_some(), failures.any(is_best)) {
                (false, _) => "fits",
                (true, false) => "depends",
                (true, true) => "never",
            }
        };
        (0..self.apps.len()).map(verdict).collect()
    }
}

#[test]
fn the_judge_agrees_with_a_search_over_all_orders() {
    let (mut kinds, mut faults) = (HashSet::new(), Vec::new());
    for case in (0..SEEDS).map(Case::new) {
        let scene = case.scene();
        let cluster = Cluster::new(&scene.inventory);
        let [verdicts] = judge(&cluster, scene.sets(&cluster), [Scenario::Install]);
        let name = |verdict: &Verdict| match verdict {
            Verdict::Fits => "fits",
            Verdict::Depends(_) => "depends",
            Verdict::Never(_) => "never",
            Verdict::Unknown(_) => "unknown",
        };
        let (judged, right) = (Vec::from_iter(verdicts.iter().map(name)), case.verdicts());
        faults.extend((judged != right).then(|| format!("{judged:?}, not {right:?}: {case:?}")));
        kinds.extend(right);
    }
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(9)].join("\n")
    );
    assert_eq!(kinds.len(), 3);
}
