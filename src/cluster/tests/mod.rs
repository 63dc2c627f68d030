//! Table tests, with a terse way to write a dump.

mod folding;
mod installed;
mod nodes;
mod trimming;

use super::{Dump, Snapshot};
use crate::finding::Location;
use crate::inventory::Inventory;
use crate::kinds::Kinds;
use crate::manifest::Feed;
use crate::release::{Environment, ObjectReader};

const CONTAINERS: &str = "containers: [{name: main, image: app}]";

fn node(name: &str, labels: &str, spec: &str) -> String {
    format!(
        "{{apiVersion: v1, kind: Node, metadata: {{name: {name}, labels: {{{labels}}}}}, spec: {{{spec}}}}}"
    )
}

/// The entries of `metadata` for `name` or `namespace/name`. The namespace is else `shop`.
fn named(name: &str) -> String {
    let (namespace, name) = name.split_once('/').unwrap_or(("shop", name));
    format!("name: {name}, namespace: {namespace}")
}

/// The entry of `metadata` for a controller, given as `apiVersion kind name`, or as nothing.
fn owned_by(owner: &str) -> String {
    let [version, kind, name] = Vec::from_iter(owner.split(' '))[..] else {
        return "ownerReferences: []".to_owned();
    };
    format!(
        "ownerReferences: [{{apiVersion: {version}, kind: {kind}, name: {name}, controller: true}}]"
    )
}

/// A workload of the group `apps`, with two replicas.
fn object(kind: &str, name: &str, owner: &str) -> String {
    let (name, owner) = (named(name), owned_by(owner));
    format!(
        "{{apiVersion: apps/v1, kind: {kind}, metadata: {{{name}, {owner}}},
         spec: {{replicas: 2, template: {{spec: {{{CONTAINERS}}}}}}}}}"
    )
}

struct Pod {
    name: &'static str,
    owner: &'static str,
    labels: &'static str,
    node: &'static str,
    phase: &'static str,
    is_deleted: bool,
}

/// It runs on the node `a`.
fn pod(name: &'static str, owner: &'static str) -> Pod {
    Pod { name, owner, labels: "", node: "a", phase: "Running", is_deleted: false }
}

impl Pod {
    fn yaml(&self) -> String {
        let Self { labels, node, phase, .. } = self;
        let (name, owner) = (named(self.name), owned_by(self.owner));
        let deleted = if self.is_deleted { ", deletionTimestamp: now" } else { "" };
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{{name}, {owner}, labels: {{{labels}}}{deleted}}},
             spec: {{nodeName: '{node}', {CONTAINERS}}}, status: {{phase: {phase}}}}}"
        )
    }
}

fn stream(objects: &[String]) -> String {
    objects.iter().flat_map(|object| ["---\n", object, "\n"]).collect()
}

fn read(objects: &[String]) -> (Inventory, Dump) {
    let text = stream(objects);
    let reader = ObjectReader { kinds: &Kinds::default(), namespace: None };
    let (nodes, dump) = Dump::read(vec![Feed::of("dump", text.as_bytes())], reader).expect(&text);
    (Inventory::from_listed(nodes, &Location::file("dump")).expect("nodes"), dump)
}

/// Of a cluster with these objects, and the nodes `a` and `b`.
fn snapshot(objects: &[String]) -> Snapshot {
    let (inventory, dump) = read(&[&[node("a", "", ""), node("b", "", "")], objects].concat());
    dump.fold(&inventory.nodes, &Kinds::default(), Environment::default())
}
