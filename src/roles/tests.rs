use super::*;
use crate::k8s::PodSpec;
use crate::policy::Policy;
use crate::schedule::scene::Scene;
use crate::settings::Overrides;

const INFRA_NODE: &str = "i1; node-role.kubernetes.io/infra: 'true'";
const BY_REGION: &str = "i2; region: infra";
const TAINTED: &str = "g1; pool: gpu; ; {key: gpu, effect: NoSchedule}";

fn role(nodes: &[&str], policy: &str, name: &str) -> Role {
    let policy = Policy::parse("policy", policy).unwrap();
    let inventory = Scene::new(nodes, &[]).inventory;
    let settings = Settings::new(Overrides::default(), policy, Some(inventory)).unwrap();
    let cluster = settings.inventory.as_ref().map(Cluster::new);
    Roles::new(&settings, cluster.as_ref()).get(name).unwrap().clone()
}

/// The `nodeSelector` and the terms of node affinity that the role gives a bare pod.
fn pin(role: &Role) -> String {
    let mut pod = PodSpec::default();
    assert!(role.pin.add_affinity(&mut pod, |_| true));
    let labels = role.pin.labels.iter().map(|(key, value)| format!("{key}={value}"));
    let terms = pod.node_terms.iter().map(|term| {
        format!("[{}]", crate::k8s::Selector::from_iter(term.match_expressions.iter().cloned()))
    });
    Vec::from_iter(labels.chain(terms)).join(" ").replace("node-role.kubernetes.io/", "")
}

#[test]
fn a_pin_is_a_selector_where_equality_can_say_it() {
    let gpu = "roles: {gpu: {selector: 'pool=gpu,zone=a', dedicated: true}}";
    for (name, nodes, policy, of, expected) in [
        ("the value that the nodes carry", &[INFRA_NODE][..], "", INFRA, "infra=true"),
        ("the label that is in use", &[BY_REGION], "", INFRA, "region=infra"),
        ("nodes that differ", &[INFRA_NODE, BY_REGION], "", INFRA, "[infra] [region=infra]"),
        ("a router has infra's", &["a"], "roles: {infra: {selector: a=b}}", ROUTER, "a=b"),
        ("a set", &["a"], "roles: {infra: {selector: 'a in (b,c)'}}", INFRA, "[a in (b,c)]"),
        ("a worker avoids infra", &[INFRA_NODE, "w1"], "", WORKER, "[!infra]"),
        ("no nodes to avoid", &["w1"], "", WORKER, ""),
        (
            "either label may be missed",
            &["g; pool: gpu, zone: a"],
            gpu,
            WORKER,
            "[pool!=gpu] [zone!=a]",
        ),
        (
            "an elastic role's pin does not go by its nodes",
            &[INFRA_NODE],
            "roles: {infra: {elastic: true}}",
            INFRA,
            "[infra] [region=infra]",
        ),
    ] {
        assert_eq!(pin(&role(nodes, policy, of)), expected, "{name}");
    }
}

#[test]
fn a_role_tolerates_what_its_nodes_share_and_what_is_listed() {
    let own = "roles: {gpu: {selector: pool=gpu}}";
    let listed = "roles: {gpu: {selector: pool=gpu, tolerations: [{key: x, operator: Exists}]}}";
    let elastic = "roles: {gpu: {selector: pool=gpu, elastic: true}}";
    let master = "m; node-role.kubernetes.io/master: ''";
    for (name, nodes, policy, of, expected) in [
        ("infra's taint, though no node has it", &[INFRA_NODE][..], "", INFRA, "infra"),
        ("only the key that the control plane uses", &[master], "", CONTROLLER, "master"),
        ("a taint of all its nodes", &[TAINTED], own, "gpu", "gpu"),
        ("not a taint of some", &[TAINTED, "g2; pool: gpu"], own, "gpu", ""),
        ("not for an elastic role", &[TAINTED], elastic, "gpu", ""),
        ("never for a worker", &[TAINTED], "", WORKER, ""),
        ("an agent gets only what is listed", &[TAINTED], listed, AGENT, "infra x"),
    ] {
        let missing = role(nodes, policy, of).tolerations.missing_from(&PodSpec::default());
        let keys = Vec::from_iter(missing.into_iter().map(|it| it.key)).join(" ");
        assert_eq!(keys.replace("node-role.kubernetes.io/", ""), expected, "{name}");
    }
}
