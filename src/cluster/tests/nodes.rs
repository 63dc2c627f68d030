use super::{node, read};
use crate::cluster::{Cluster, NodeSet};
use crate::inventory::{Installer, Inventory};

fn inventory() -> Inventory {
    let nodes = [
        node("a1", "zone: a, kubernetes.io/arch: arm64", ""),
        node("a2", "zone: a", "unschedulable: true"),
        node("b1", "zone: b", "taints: [{key: gpu, effect: NoSchedule}]"),
        node("lone", "", "taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]"),
    ];
    read(&nodes).0
}

fn names(cluster: &Cluster<'_>, nodes: &NodeSet) -> String {
    Vec::from_iter(cluster.names(nodes)).join(" ")
}

#[test]
fn a_selector_matches_by_the_labels_that_are_known() {
    let listed = inventory();
    let of_ansible = Inventory { installer: Some(Installer::Plain), ..inventory() };
    let cases = [
        (&listed, "zone=a", "a1 a2"),
        (&listed, "zone!=a", "b1 lone"),
        (&listed, "zone", "a1 a2 b1"),
        (&listed, "!zone", "lone"),
        (&listed, "zone,zone!=a", "b1"),
        (&listed, "kubernetes.io/hostname=b1", "b1"),
        (&listed, "kubernetes.io/os=linux", ""),
        (&listed, "kubernetes.io/arch=amd64", ""),
        // An Ansible inventory lacks the labels that every kubelet sets.
        (&of_ansible, "kubernetes.io/os=linux", "a1 a2 b1 lone"),
        (&of_ansible, "kubernetes.io/arch=amd64", "a2 b1 lone"),
    ];
    for (inventory, selector, expected) in cases {
        let cluster = Cluster::new(inventory);
        let matching = cluster.matching(&selector.parse().expect(selector));
        assert_eq!(names(&cluster, &matching), expected, "{selector}");
    }
}

#[test]
fn cordons_and_conditions_count_as_taints_only_at_this_moment() {
    let inventory = inventory();
    let (lasting, now) = (Cluster::new(&inventory), Cluster::now(&inventory));
    assert_eq!(names(&lasting, &lasting.unavailable), "a2 lone");
    assert_eq!(names(&lasting, &lasting.taint_sets.untainted), "a1 a2 lone");
    assert_eq!(names(&now, &now.taint_sets.untainted), "a1");
}

#[test]
fn a_domain_is_named_by_its_first_node() {
    let inventory = inventory();
    let cluster = Cluster::new(&inventory);
    let nodes = cluster.named(&["a2".to_owned(), "lone".to_owned()]);
    for (key, expected, outside) in
        [("zone", "a1", "lone"), ("kubernetes.io/hostname", "a2 lone", ""), ("rack", "", "a2 lone")]
    {
        let (domains, unlabelled) = cluster.domains(key, &nodes);
        assert_eq!(names(&cluster, &domains), expected, "{key}");
        assert_eq!(names(&cluster, &unlabelled), outside, "{key}");
    }
}
