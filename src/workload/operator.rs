//! What an operator gives its pods that the object does not show: defaults, which an edit would
//! turn off, and additions, which stay.

use std::borrow::Cow;

use serde_json::Value;

use super::fields::{Fields, Read, lookup};
use super::{Layout, pod, write};
use crate::finding::Result;
use crate::k8s::PodSpec;
use crate::policy::{Conditions, Field};

/// A default that applies, with its pointers bound.
#[derive(Debug)]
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
            && hold(&default.when, layout, fields.value)
            && let Some(value) = layout.fill_all(&default.value, fields.value)
        {
            let fields = default.when.keys().chain(&default.written_with).chain([&default.path]);
            let written_with = fields.map(|pointer| layout.bind(pointer)).collect();
            in_force.push(InForce { path, value, written_with });
        }
    }
    Ok(in_force)
}

/// The object as its operator sees it.
pub(super) fn with_defaults<'v>(layout: &Layout, object: &'v Value) -> Cow<'v, Value> {
    let mut effective = Cow::Borrowed(object);
    for default in &layout.defaults {
        write::set(effective.to_mut(), &default.path, default.value.clone());
    }
    effective
}

/// Puts the operator's additions in `pod`. They are never written, since edits only append.
pub(super) fn add(layout: &mut Layout, fields: Fields<'_>, pod: &mut PodSpec) -> Result<()> {
    let specs: Vec<_> = (layout.kind().operator_adds.iter())
        .filter(|addition| hold(&addition.when, layout, fields.value))
        .filter_map(|addition| layout.fill_all(&addition.spec, fields.value))
        .collect();
    for value in &specs {
        let added = pod::read(None, Fields { value, ..fields }).map_err(|error| {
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

/// To an operator written in Go, an empty string is unset.
fn hold(conditions: &Conditions, layout: &Layout, object: &Value) -> bool {
    conditions.iter().all(|(pointer, values)| {
        let value = lookup(object, &layout.bind(pointer)).filter(|value| *value != "");
        values.contains(value.unwrap_or(&Value::Null))
    })
}
