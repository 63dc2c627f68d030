//! What an operator gives its pods that the object does not show: defaults, which an edit would
//! turn off, and additions, which stay.

use std::sync::Arc;

use serde_json::Value;

use super::facts::{Row, Skip};
use super::fields::{Fields, Read, is_set};
use super::{Layout, Pods, Scaler, Workload, pod, write};
use crate::finding::{Finding, Id, Result};
use crate::k8s::{PodSpec, Version};
use crate::policy::Field;
use crate::yaml::{Node, Tree, steps};

/// A default that applies, with its pointers bound.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct InForce {
    pub path: String,
    pub value: Value,
    /// An edit at or below one of these has it written out.
    pub written_with: Vec<String>,
}

pub(super) fn defaults(layout: &Layout, fields: Fields<'_>) -> Result<Vec<InForce>> {
    let mut in_force = Vec::new();
    for default in &layout.kind().defaults {
        let path = layout.bind(&default.path);
        // `{}` and `[]` are set: they are how people turn a default off.
        let is_unset = match fields.read::<Value>(&path)? {
            Read::Absent => true,
            Read::Parameter => false,
            Read::Is(value) => value == "",
        };
        if is_unset
            && layout.meets(&default.when, fields.value)
            && let Some(value) = layout.fill_all(&default.value, fields.value)
        {
            let fields = default.when.keys().chain(&default.written_with).chain([&default.path]);
            let written_with = fields.map(|pointer| layout.bind(pointer)).collect();
            in_force.push(InForce { path, value, written_with });
        }
    }
    Ok(in_force)
}

/// The object as its operator sees it, if that differs from what is written.
pub(super) fn with_defaults(layout: &Layout, object: Node<'_>) -> Option<Tree<'static>> {
    let mut effective = (!layout.defaults.is_empty()).then(|| object.value())?;
    for default in &layout.defaults {
        write::set(&mut effective, &default.path, default.value.clone());
    }
    Some(Tree::of(&effective))
}

/// Puts the operator's additions in `pod`. They are never written, since edits only append.
pub(super) fn add(layout: &mut Layout, fields: Fields<'_>, pod: &mut PodSpec) -> Result<()> {
    let specs: Vec<_> = (layout.kind().operator_adds.iter())
        .filter(|addition| layout.meets(&addition.when, fields.value))
        .filter_map(|addition| layout.fill_all(&addition.spec, fields.value))
        .collect();
    for spec in specs.iter().map(Tree::of) {
        let added = pod::read(None, "", fields.of(spec.root())).map_err(|error| {
            error.detail("this is in what its kind's operatorAdds gives the pods")
        })?;
        layout.locked.extend(added.locked.iter().filter(|field| **field == Field::NodeSelector));
        let added = added.spec;
        for (key, value) in added.node_selector {
            pod.node_selector.retain(|(own, _)| *own != key);
            layout.imposed.push(key.clone());
            pod.node_selector.push((key, value));
        }
        let terms = added.node_terms.into_iter();
        pod.node_terms.extend(terms.filter(|term| !term.match_expressions.is_empty()));
        pod.tolerations.extend(added.tolerations);
        pod.affinity.extend(added.affinity);
        pod.anti_affinity.extend(added.anti_affinity);
        pod.preferred_anti_affinity.extend(added.preferred_anti_affinity);
        pod.constraints.extend(added.constraints);
        pod.host_network |= added.host_network;
        pod.ports.extend(added.ports);
    }
    Ok(())
}

impl Workload {
    /// Brings in what its operator takes from the cluster: a number of pods that grows with the
    /// nodes, and which fields its default spread constraints may have.
    pub(super) fn fit_to(&mut self, nodes: Option<usize>, version: Version) {
        if let Some((ladder, nodes)) = self.layout.facts().pods_by_nodes.as_ref().zip(nodes) {
            self.controller.fixed_pods = Some(ladder.pods(nodes));
        }
        if self.layout.defaults.is_empty() {
            return;
        }
        let path = self.layout.pointer(Field::TopologySpreadConstraints);
        for default in self.layout.defaults.iter_mut().filter(|default| default.path == path) {
            let written = default.value.as_array_mut().into_iter().flatten();
            let written = written.filter_map(Value::as_object_mut);
            for (written, read) in written.zip(&mut self.spec.pod.constraints) {
                if version < Version::CONSTRAINT_MATCH_LABEL_KEYS {
                    written.shift_remove("matchLabelKeys");
                    read.match_label_keys.clear();
                }
                if version < Version::NODE_TAINTS_POLICY {
                    written.shift_remove("nodeTaintsPolicy");
                    read.node_taints_policy = None;
                }
            }
        }
    }
}

/// The autoscaler that the operator makes from a part of the object.
pub(super) fn scaler(
    layout: &Layout,
    fields: Fields<'_>,
    replicas: usize,
) -> Result<Option<Scaler>> {
    let Some(pointer) = &layout.facts().autoscaler else { return Ok(None) };
    let bound = |name| fields.get::<u32>(&format!("{pointer}/{name}"));
    let min = bound("minReplicas")?.map_or(replicas, |pods| pods as usize).max(1);
    Ok(bound("maxReplicas")?.map(|max| Scaler {
        name: format!("its {}", steps(pointer).collect::<Vec<_>>().join(".")),
        pods: Pods { min, max: min.max(max as usize) },
    }))
}

/// Says which of the object's pods the row leaves alone, and why.
pub(super) fn skips(row: &Arc<Row>, fields: Fields<'_>) -> Vec<Finding> {
    let applies = |skip: &&Skip| {
        Layout::new(row, fields.base, 0, fields.value).meets(&skip.when, fields.value)
            && skip.if_set.as_ref().is_none_or(|pointer| is_set(fields.value, pointer))
    };
    let finding = |skip: &Skip| {
        skip.help.iter().fold(fields.id.finding(Id::Skipped, &skip.message), Finding::help)
    };
    row.facts.skips.iter().filter(applies).map(finding).collect()
}
