//! Writes a role's pin into the fields that a workload has: its `nodeSelector` and node affinity.

use crate::k8s::{PodSpec, Requirement};
use crate::plan::context::Context;
use crate::plan::placement::Placement;
use crate::plan::platform;
use crate::plan::reason::{NotMoved, PinNote};
use crate::policy::Field;
use crate::roles::{Alternatives, Pin};
use crate::workload::parameter;

/// Returns a note for each entry of the `nodeSelector` that it replaced.
pub fn select(
    cx: &Context<'_>,
    p: &Placement<'_>,
    pod: &mut PodSpec,
) -> Result<Vec<PinNote>, NotMoved> {
    let (role, layout) = (p.assignment.role, &p.workload.layout);
    let pin = match &role.pin.exact_labels {
        Some(exact) if !layout.has(Field::NodeAffinity) => &Pin::to_labels(exact.clone()),
        _ => &role.pin,
    };
    let notes = remove_contradictions(cx, p, pin, pod)?;

    let mut by_affinity = Vec::new();
    for (key, value) in &pin.labels {
        match pod.node_selector.iter().find(|(own, _)| own == key) {
            Some((_, own)) if own == value => {}
            None if layout.has(Field::NodeSelector) => {
                pod.node_selector.push((key.clone(), value.clone()));
            }
            _ => by_affinity.push(Requirement::equals(key, value)),
        }
    }
    if !pin.add_affinity(pod, parameter::is_known_requirement) {
        return Err(NotMoved::TooManyTerms);
    }
    if !by_affinity.is_empty() {
        pod.require_any(&[by_affinity], parameter::is_known_requirement);
    }
    if pod.node_terms != p.spec.pod.node_terms && !layout.has(Field::NodeAffinity) {
        return Err(NotMoved::NoFieldForAffinity);
    }
    Ok(notes)
}

/// An entry of the `nodeSelector` that rules out all of the role's nodes yields to a stated role,
/// and a guess yields to it.
fn remove_contradictions(
    cx: &Context<'_>,
    p: &Placement<'_>,
    pin: &Pin,
    pod: &mut PodSpec,
) -> Result<Vec<PinNote>, NotMoved> {
    let mut notes = Vec::new();
    for entry @ (key, value) in &p.spec.pod.node_selector {
        let may_replace =
            p.workload.layout.may_replace(key, value) && !platform::is_platform_key(key);
        if !may_replace || !contradicts(cx, p, pin, key, value) {
            continue;
        }
        let (key, value) = (key.clone(), value.clone());
        if !p.assignment.is_stated() {
            return Err(NotMoved::OwnSelector { key, value });
        }
        pod.node_selector.retain(|own| own != entry);
        notes.push(PinNote::SelectorReplaced { key, value });
    }
    Ok(notes)
}

fn contradicts(cx: &Context<'_>, p: &Placement<'_>, pin: &Pin, key: &str, value: &str) -> bool {
    let role = p.assignment.role;
    if pin.labels.iter().any(|(wanted, other)| wanted == key && other != value) {
        return true;
    }
    // A worker that asks for a dedicated node is an error, not a value to replace.
    if role.is_pinned() && pin.affinity.iter().any(|it| all_exclude(it, key, value)) {
        return true;
    }
    p.assignment.is_stated()
        && cx.cluster.as_ref().is_some_and(|cluster| role.is_misnamed_by(key, value, cluster))
}

/// Whether none of the alternatives admits a node with this label.
fn all_exclude(alternatives: &Alternatives, key: &str, value: &str) -> bool {
    alternatives.iter().all(|all| all.iter().any(|it| it.key == key && !it.admits(Some(value))))
}
