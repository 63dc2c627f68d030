//! A random case as the YAML that the judge's inputs are read from.

use super::world::{Key, Pod, Template, Term, World};
use crate::cluster::Cohort;
use crate::schedule::scene::{Scene, required};

pub fn scene(world: &World, workloads: &[String]) -> Scene {
    let mut nodes = Vec::new();
    for (at, node) in world.nodes.iter().enumerate() {
        nodes.push(format!("n{at}; {}; cpu: {}", zone_label(node.zone), node.cpu));
    }
    Scene::new(&nodes, workloads)
}

/// `fields` go into its spec, beside the template.
pub fn workload(kind: &str, template: &Template, fields: &str) -> String {
    let (app, spec) = (template.app, pod_spec(template));
    format!(
        "{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: a{app}, namespace: shop}},
         spec: {{template: {{metadata: {{labels: {{app: a{app}}}}}, spec: {{{spec}}}}}, {fields}}}}}"
    )
}

/// A pod of a dump. `number` ends its name.
pub fn pod(world: &World, owner_kind: &str, pod: &Pod, number: usize) -> String {
    let template = &world.templates[pod.template];
    let (app, spec) = (template.app, pod_spec(template));
    let node = pod.node.map(|node| format!("nodeName: n{node}")).unwrap_or_default();
    let phase = if pod.node.is_some() { "Running" } else { "Pending" };
    let ready = if pod.is_ready { "True" } else { "False" };
    format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: a{app}-{number}, namespace: shop,
         labels: {{app: a{app}}},
         ownerReferences: [{{apiVersion: apps/v1, kind: {owner_kind}, name: a{app}, controller: true}}]}},
         spec: {{{spec}, {node}}},
         status: {{phase: {phase}, conditions: [{{type: Ready, status: '{ready}'}}]}}}}"
    )
}

pub fn app_of(cohort: &Cohort) -> usize {
    let label = cohort.workload.pod_labels.get("app").expect("a label");
    label[1..].parse().expect("the number of an app")
}

fn pod_spec(template: &Template) -> String {
    let mut affinity = Vec::new();
    for (kind, term) in [("podAffinity", template.near), ("podAntiAffinity", template.apart)] {
        if let Some(term) = term {
            affinity.push(required(kind, &[(topology_key(term), &selector(term))]));
        }
    }
    let spread = template.spread.map_or(String::new(), |term| {
        let (key, selector) = (topology_key(term), selector(term));
        format!("{{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, topologyKey: {key}, {selector}}}")
    });
    let port = if template.has_port { "{containerPort: 80, hostPort: 80}" } else { "" };
    let (cpu, zone, affinity) = (template.cpu, zone_label(template.zone), affinity.join(", "));
    format!(
        "containers: [{{ports: [{port}], resources: {{requests: {{cpu: {cpu}}}}}}}],
         nodeSelector: {{{zone}}}, affinity: {{{affinity}}}, topologySpreadConstraints: [{spread}]"
    )
}

fn zone_label(zone: Option<usize>) -> String {
    zone.map(|zone| format!("zone: z{zone}")).unwrap_or_default()
}

fn topology_key(term: Term) -> &'static str {
    match term.key {
        Key::Host => "kubernetes.io/hostname",
        Key::Zone => "zone",
    }
}

fn selector(term: Term) -> String {
    format!("labelSelector: {{matchLabels: {{app: a{}}}}}", term.app)
}
