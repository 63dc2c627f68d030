//! Each row plans a few Deployments, and compares a summary of each placement.

use super::reason::{Harm, NotMoved, Reason};
use super::*;
use crate::rules::fixture::Fixture;
use crate::schedule::scene::{app, required};

const NODES: [&str; 5] = [
    "i1; region: infra; cpu: 2",
    "i2; region: infra; cpu: 2",
    "w1; pool: apps; cpu: 8",
    "w2; pool: apps; cpu: 8",
    "w3; pool: apps; cpu: 8",
];
const GUESS_INFRA: &str = "rules: [{role: infra, guess: true}]";
const GUESS_ROUTER: &str = "rules: [{role: router, guess: true}]";
const STATE_INFRA: &str = "rules: [role: infra]";
const STATE_ROUTER: &str = "rules: [role: router]";

/// A Deployment with these fields in its container.
fn container(name: &str, replicas: usize, fields: &str) -> String {
    app(name, replicas, "").replace("{name: main}", &format!("{{name: main, {fields}}}"))
}

fn cpu(name: &str, replicas: usize, cores: &str) -> String {
    container(name, replicas, &format!("resources: {{requests: {{cpu: {cores}}}}}"))
}

fn one_a_node(name: &str, replicas: usize) -> String {
    let own = format!("labelSelector: {{matchLabels: {{app: {name}}}}}");
    let term = required("podAntiAffinity", &[("kubernetes.io/hostname", &own)]);
    app(name, replicas, &format!("affinity: {{{term}}}"))
}

/// A running pod of no workload.
fn running(name: &str, node: &str, cores: &str) -> String {
    format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: {name}, namespace: other}},
         spec: {{nodeName: {node}, containers: [{{name: main, resources: {{requests: {{cpu: {cores}}}}}}}]}},
         status: {{phase: Running}}}}"
    )
}

/// For each workload: its nodes, its pods, and the name of each reason.
fn summaries(Fixture { settings, release }: &Fixture) -> Vec<String> {
    let cx = Context::new(settings, release);
    let assignments = super::assign(&cx).unwrap();
    let mut summaries = Vec::new();
    for p in plan(&cx, &assignments).placements {
        let names = cx.cluster.as_ref().unwrap().names(p.eligible.as_ref().unwrap());
        let nodes = Vec::from_iter(names).join(" ").replace("i1 i2 w1 w2 w3", "all");
        let mut words = vec![format!("{} on {nodes}", p.pods().min)];
        words.extend(p.reasons.iter().map(name_of));
        summaries.push(words.join(", "));
    }
    summaries
}

/// The innermost variant that tells one reason from another.
fn name_of(reason: &Reason) -> String {
    let text = match reason {
        Reason::NotMoved(NotMoved::TakenBack(harm)) => match &**harm {
            Harm::ToAnother { victim, .. } => return format!("taken back for {victim}"),
            harm => format!("taken back {harm:?}"),
        },
        Reason::NotMoved(NotMoved::Tied(tie)) => format!("{tie:?}"),
        Reason::NotMoved(NotMoved::Running(tie)) => format!("tied by {tie:?}"),
        Reason::NotMoved(why) => format!("{why:?}"),
        Reason::Breach(breach) => format!("{breach:?}"),
        Reason::Kept | Reason::HoldsPool => format!("{reason:?}"),
        Reason::Pin(note) => format!("{note:?}"),
        Reason::NotScaled(why) => format!("{why:?}"),
        Reason::Spread(note) => format!("{note:?}"),
        Reason::HostPort(note) => format!("{note:?}"),
        Reason::Update(note) => format!("{note:?}"),
    };
    text.split(['(', '{']).next().unwrap().trim_end().to_owned()
}

#[test]
fn a_guess_yields_where_a_stated_role_does_not() {
    let selector = app("web", 1, "nodeSelector: {region: primary}");
    let claim = app("web", 1, "volumes: [{name: a, persistentVolumeClaim: {claimName: a}}]");
    let prefers = app(
        "web",
        1,
        "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution:
         [{weight: 1, preference: {matchExpressions: [{key: pool, operator: Exists}]}}]}}",
    );
    for (name, workload, as_a_guess, as_stated) in [
        ("nothing in the way", app("web", 2, ""), "2 on i1 i2", "2 on i1 i2"),
        ("its own selector", selector, "1 on , OwnSelector", "1 on i1 i2, SelectorReplaced"),
        ("a claim", claim, "1 on all, UnseenVolumes", "1 on i1 i2"),
        ("a preference", prefers, "1 on all, PrefersOtherNodes", "1 on i1 i2"),
        ("too large a pod", cpu("web", 1, "4"), "1 on all, taken back OnEmptyNodes", "1 on i1 i2"),
        (
            "too few nodes",
            one_a_node("web", 3),
            "3 on all, taken back OnEmptyNodes",
            "3 on i1 i2, StopsOneFirst",
        ),
    ] {
        for (policy, expected) in [(GUESS_INFRA, as_a_guess), (STATE_INFRA, as_stated)] {
            let fixture = Fixture::new(&NODES, policy, std::slice::from_ref(&workload));
            assert_eq!(summaries(&fixture), [expected], "{name}: {policy}");
        }
    }
}

#[test]
fn a_router_gets_a_pod_for_each_node_and_a_way_to_update() {
    let bounded = "rules: [{role: router, replicas: {max: 1}}]";
    for (name, policy, replicas, expected) in [
        ("raised", GUESS_ROUTER, 1, "2 on i1 i2, StopsOneFirst"),
        ("never lowered by a guess", GUESS_ROUTER, 3, "3 on i1 i2, GuessWouldLower"),
        ("lowered if stated", STATE_ROUTER, 3, "2 on i1 i2, StopsOneFirst"),
        ("left at zero", STATE_ROUTER, 0, "0 on i1 i2, ScaledToZero"),
        ("within a rule's bounds", bounded, 3, "1 on i1 i2"),
    ] {
        let router = app("edge", replicas, "").replace("app: edge", "router: router");
        let fixture = Fixture::new(&NODES, policy, &[router]);
        assert_eq!(summaries(&fixture), [expected], "{name}");
    }
}

#[test]
fn a_guess_is_taken_back_for_a_stated_rival_that_it_would_crowd_out() {
    let policy = "rules: [{match: {name: first}, role: infra}, {role: infra, guess: true}]";
    let fixture = Fixture::new(&NODES, policy, &[cpu("first", 2, "1500m"), app("idle", 1, "")]);
    assert_eq!(summaries(&fixture)[1], "1 on i1 i2");

    let fixture = Fixture::new(&NODES, policy, &[cpu("first", 2, "1500m"), cpu("second", 2, "1")]);
    let summaries = summaries(&fixture);
    assert!(summaries[0].starts_with("2 on i1 i2"), "{summaries:?}");
    assert!(summaries[1].starts_with("2 on all, taken back"), "{summaries:?}");
}

#[test]
fn a_new_guess_is_held_back_while_its_nodes_are_full() {
    for (name, load, expected) in [
        ("room to spare", "100m", "1 on i1 i2"),
        ("full", "1900m", "1 on all, taken back OnClusterNow"),
    ] {
        let pods = [running("a", "i1", load), running("b", "i2", load)];
        let fixture =
            Fixture::on_running_cluster(&NODES, &pods, GUESS_INFRA, &[cpu("web", 1, "500m")]);
        assert_eq!(summaries(&fixture), [expected], "{name}");
    }
}
