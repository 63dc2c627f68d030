//! Table tests of the search. Those of the controllers' actions are in `controller/tests.rs`.

use std::collections::BTreeSet;

use super::exhaustive::try_all_orders;
use super::*;
use crate::cluster::Cluster;
use crate::schedule::filters::Reading;
use crate::schedule::model::Model;
use crate::schedule::scene::{Scene, app, required};
use crate::schedule::sizes::Sizes;
use crate::workload::UpdateStrategy;

const PORT: &str = "containers: [{ports: [{containerPort: 80, hostPort: 80}]}]";
const ZONES: [&str; 3] = ["a1; zone: a", "a2; zone: a", "b1; zone: b"];

/// A Deployment, and how its controller starts out.
#[derive(Clone, Copy)]
struct App<'a> {
    replicas: usize,
    fields: &'a str,
    strategy: UpdateStrategy,
    /// The node of each of its installed pods.
    installed: &'a [usize],
}

fn new(replicas: usize, fields: &str) -> App<'_> {
    App { replicas, fields, strategy: UpdateStrategy::Never, installed: &[] }
}

/// An update of pods that hold a host port.
fn update(strategy: UpdateStrategy, installed: &[usize]) -> App<'_> {
    App { strategy, installed, ..new(installed.len(), PORT) }
}

/// Notes each ending as the pending pods of each controller, with `!` for one that has old pods left.
#[derive(Default)]
struct Endings {
    seen: Vec<String>,
    /// After so many, it has seen enough.
    enough: Option<usize>,
}

impl Endings {
    fn distinct(&self) -> String {
        Vec::from_iter(BTreeSet::from_iter(self.seen.iter().map(String::as_str))).join(", ")
    }
}

impl Observer for Endings {
    fn see_ending(&mut self, simulation: &mut Simulation<'_, '_>) -> Result<(), Interrupt> {
        let mut words = Vec::new();
        for controller in &simulation.controllers {
            let mark = if controller.outdated() > 0 { "!" } else { "" };
            words.push(format!("{}{mark}", controller.pending()));
        }
        self.seen.push(words.join(" "));
        if self.enough == Some(self.seen.len()) { Err(Interrupt::Decided) } else { Ok(()) }
    }
}

/// Lends `work` a simulation of the apps `a0`, `a1` and so on, and checks that it leaves no trace.
fn simulate(
    nodes: &[&str],
    lost: &[usize],
    apps: &[App<'_>],
    work: impl FnOnce(&mut Simulation<'_, '_>),
) {
    let mut objects = Vec::new();
    for (at, it) in apps.iter().enumerate() {
        objects.push(app(&format!("a{at}"), it.replicas, it.fields));
    }
    let scene = Scene::new(nodes, &objects);
    let cluster = Cluster::new(&scene.inventory);
    let sets = scene.sets(&cluster);
    let model = Model::new(&cluster, &sets, Sizes::new(&cluster, &sets), Reading::Matches);
    let mut state = model.state();
    let mut controllers = Vec::new();
    for (set, it) in apps.iter().enumerate() {
        let mut controller = Controller::starting(set, set, it.replicas);
        controller.strategy = it.strategy;
        for (ordinal, &node) in it.installed.iter().enumerate() {
            state.bind(set, node);
            let status = PodStatus::Ready { node };
            controller.installed.push(InstalledPod { name: "", ordinal, set, status });
        }
        controllers.push(controller);
    }
    let mut lost_nodes = cluster.none();
    lost_nodes.extend(lost.iter().copied());
    let mut simulation = Simulation::new(&model, &mut state, controllers, Budget::unlimited())
        .without_nodes(&lost_nodes);

    work(&mut simulation);

    for (set, it) in apps.iter().enumerate() {
        let mut nodes = simulation.state.nodes_of(set).to_vec();
        nodes.sort_unstable();
        assert_eq!(nodes, it.installed);
        assert_eq!(simulation.controllers[set].ready(), it.installed.len());
    }
}

fn affinity(kind: &str, key: &str, app: &str) -> String {
    let selector = format!("labelSelector: {{matchLabels: {{app: {app}}}}}");
    format!("affinity: {{{}}}", required(kind, &[(key, &selector)]))
}

#[test]
fn both_kinds_of_search_find_each_ending() {
    let one_per_zone = format!("{PORT}, {}", affinity("podAntiAffinity", "zone", "a0"));
    let near_a1 = affinity("podAffinity", "zone", "a1");
    let in_b = format!("{PORT}, nodeSelector: {{zone: b}}");
    let (surge, recreate) = (UpdateStrategy::StartFirst, UpdateStrategy::Recreate);
    for (case, lost, apps, endings) in [
        ("all fit", &[][..], &[new(3, PORT)][..], "0"),
        ("one pod too many", &[], &[new(4, PORT)], "1"),
        ("either may lose", &[], &[new(2, PORT), new(2, PORT)], "0 1, 1 0"),
        ("a rival takes a zone", &[], &[new(2, &one_per_zone), new(1, PORT)], "0 0, 1 0"),
        ("a Pending pod is tried again", &[], &[new(1, &near_a1), new(1, "")], "0 0"),
        ("a lost node takes no pod", &[2], &[new(3, PORT)], "1"),
        ("a surge has a spare node", &[], &[update(surge, &[0, 1])], "0"),
        ("a surge has none", &[], &[update(surge, &[0, 1, 2])], "3!"),
        ("its spare node is lost", &[2], &[update(surge, &[0, 1])], "2!"),
        ("old pods make room", &[], &[update(recreate, &[0, 1, 2])], "0"),
        (
            "a rival takes the spare node",
            &[],
            &[update(surge, &[0, 1]), new(1, &in_b)],
            "0 1, 2! 0",
        ),
    ] {
        simulate(&ZONES, lost, apps, |simulation| {
            let mut all = Endings::default();
            assert_eq!(try_all_orders(simulation, &mut all), Ok(()), "{case}");
            assert_eq!(all.distinct(), endings, "all orders: {case}");

            let mut likely = Endings::default();
            assert_eq!(likely::try_unusual_orders(simulation, &[0], &mut likely), Ok(()));
            assert_eq!(likely.distinct(), endings, "likely orders: {case}");
        });
    }
}

#[test]
fn like_nodes_are_tried_once_and_others_each() {
    let (plain, sized) = (["n1", "n2", "n3"], ["n1;; cpu: 1", "n2;; cpu: 2", "n3;; cpu: 2"]);
    let by_zone = affinity("podAntiAffinity", "zone", "a0");
    let in_b = "nodeSelector: {zone: b}";
    let on_first = App { installed: &[0], ..new(2, PORT) };
    for (case, nodes, apps, endings) in [
        ("all are alike", &plain, &[new(2, PORT)][..], 1),
        ("pods together or apart", &plain, &[new(2, "")], 2),
        ("zones that no filter reads", &ZONES, &[new(1, "")], 1),
        ("zones that one does", &ZONES, &[new(1, &by_zone)], 2),
        ("a node that only some may use", &ZONES, &[new(1, ""), new(1, in_b)], 2),
        ("two sizes", &sized, &[new(1, "containers: [{resources: {requests: {cpu: 1}}}]")], 2),
        ("a node with an installed pod", &plain, &[on_first, new(1, "")], 3),
    ] {
        simulate(nodes, &[], apps, |simulation| {
            let mut all = Endings::default();
            assert_eq!(try_all_orders(simulation, &mut all), Ok(()), "{case}");
            assert_eq!(all.seen.len(), endings, "{case}");
        });
    }
}

#[test]
fn a_search_says_why_it_stopped() {
    for (case, replicas, steps, enough, result) in [
        ("it saw all orders", 2, 10_000, None, Ok(())),
        ("in the middle of an order", 2, 5, None, Err(Interrupt::OutOfSteps)),
        ("too deep to recurse", 257, usize::MAX, None, Err(Interrupt::TooManyPods)),
        ("the observer has seen enough", 2, 10_000, Some(3), Err(Interrupt::Decided)),
    ] {
        simulate(&ZONES, &[], &[new(replicas, "")], |simulation| {
            simulation.budget = Budget::new(steps);
            let mut endings = Endings { enough, ..Endings::default() };
            assert_eq!(search(simulation, &[0], &mut endings), result, "{case}");
        });
    }
}
