//! A terse way for tests to put pods before the judge.

use super::filters::Reading;
use super::model::Model;
use super::sizes::Sizes;
use super::{Pod, PodSet};
use crate::cluster::{Cluster, Cohort, Dump};
use crate::finding::Location;
use crate::inventory::{Inventory, ListedNode};
use crate::kinds::Kinds;
use crate::manifest::{self, Feed, Interest, Object, Source};
use crate::release::{Environment, ObjectReader, Release};

/// The nodes of the table tests. `lone` is in no zone, and has no size and no OS.
pub const NODES: [&str; 4] = [
    "a1; zone: a, cores: '4', disk: ssd, kubernetes.io/os: linux; cpu: 2, memory: 4Gi, pods: 2",
    "a2; zone: a, cores: '8', kubernetes.io/os: linux; cpu: 4, memory: 4Gi, example.com/card: 1",
    "b1; zone: b, cores: '16', disk: hdd, kubernetes.io/os: windows; cpu: 8, memory: 16Gi",
    "lone",
];

pub struct Scene {
    pub inventory: Inventory,
    release: Release,
}

/// A Deployment whose pods have the label `app: NAME`, and these fields in their spec.
pub fn app(name: &str, replicas: usize, fields: &str) -> String {
    let (namespace, name) = name.split_once('/').unwrap_or(("shop", name));
    format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: {name}, namespace: {namespace}}},
         spec: {{replicas: {replicas}, template: {{metadata: {{labels: {{app: {name}}}}},
         spec: {{containers: [{{name: main}}], {fields}}}}}}}}}"
    )
}

/// The field for required `podAffinity` or `podAntiAffinity`. Each term is a key and a selector.
pub fn required(kind: &str, terms: &[(&str, &str)]) -> String {
    let term = |(key, selector): &(&str, &str)| format!("{{topologyKey: {key}, {selector}}}");
    let terms = Vec::from_iter(terms.iter().map(term)).join(", ");
    format!("{kind}: {{requiredDuringSchedulingIgnoredDuringExecution: [{terms}]}}")
}

/// The nodes of [`NODES`] that are open to a pod of app `web` with these fields, once each of the
/// `others` (an app, its node and its fields) has been bound.
pub fn open_to(fields: &str, others: &[(&str, &str, &str)]) -> String {
    let apps = others.iter().map(|&(name, _, fields)| app(name, 1, fields));
    let objects = Vec::from_iter([app("web", 1, fields)].into_iter().chain(apps));
    Scene::new(&NODES, &objects).open_to_first(&Vec::from_iter(others.iter().map(|it| it.1)))
}

impl Scene {
    /// Each node is `name; labels; allocatable; taints`, of which only the name is needed.
    pub fn new(nodes: &[impl AsRef<str>], objects: &[String]) -> Self {
        let node = |text: &str| {
            let mut parts = text.split(';');
            let [name, labels, size, taints] = [(); 4].map(|()| parts.next().unwrap_or(""));
            format!(
                "{{kind: Node, metadata: {{name: {name},
                 labels: {{kubernetes.io/hostname: {name}, {labels}}}}},
                 spec: {{taints: [{taints}]}}, status: {{allocatable: {{{size}}}}}}}"
            )
        };
        let nodes =
            read(&Vec::from_iter(nodes.iter().map(|it| node(it.as_ref()))), ListedNode::read);
        let reader = ObjectReader { kinds: &Kinds::default(), namespace: None };
        let items = read(objects, |it| reader.read(it)).into_iter().flatten();
        Self {
            inventory: Inventory::from_listed(nodes, &Location::file("nodes")).expect("nodes"),
            release: Release::new(items.collect(), Environment::default()),
        }
    }

    /// One for each workload.
    pub fn sets(&self, cluster: &Cluster<'_>) -> Vec<PodSet<'_>> {
        let workloads = self.release.workloads.iter();
        let eligible = |workload, spec| Pod { workload, spec }.eligible(cluster);
        workloads.map(|it| PodSet::new(cluster, it, &it.spec, eligible(it, &it.spec.pod))).collect()
    }

    /// The cohorts of a dump of these pods on its nodes.
    pub fn cohorts(&self, pods: &[String]) -> Vec<Cohort> {
        let (text, kinds) = (format!("---\n{}", pods.join("\n---\n")), Kinds::default());
        let reader = ObjectReader { kinds: &kinds, namespace: None };
        let (_, dump) = Dump::read(vec![Feed::of("pods", text.as_bytes())], reader).expect(&text);
        dump.fold(&self.inventory.nodes, &kinds, Environment::default()).cohorts
    }

    /// The nodes that are open to the first workload, once each later one has a pod on its node.
    pub fn open_to_first(&self, nodes_of_others: &[&str]) -> String {
        let cluster = Cluster::new(&self.inventory);
        let sets = self.sets(&cluster);
        let model = Model::new(&cluster, &sets, Sizes::new(&cluster, &sets), Reading::Matches);
        let mut state = model.state();
        for (set, name) in (1..).zip(nodes_of_others) {
            state.bind(set, cluster.nodes.iter().position(|it| it.name == *name).expect(name));
        }
        let open = sets[0].nodes.ones().filter(|&node| model.admits(&state, 0, node));
        Vec::from_iter(open.map(|node| cluster.nodes[node].name.as_str())).join(" ")
    }
}

fn read<T: Send>(
    documents: &[String],
    visit: impl Fn(&Object<'_>) -> crate::finding::Result<Option<T>> + Sync,
) -> Vec<T> {
    let text = documents.join("\n---\n");
    let source = Source::new("scene", text.as_bytes()).expect("text");
    manifest::scan(&[source], |_| Interest::Always, visit).expect(&text)
}
