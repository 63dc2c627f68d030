//! Lets a workload in past the taints of its role's nodes, as far as its namespace allows.

use crate::k8s::{Comparison, PodSpec, Toleration};
use crate::plan::placement::Placement;
use crate::plan::reason::PinNote;
use crate::policy::Field;

/// Adds the tolerations that `pod` lacks. The note is about those that it cannot have.
pub fn tolerate(p: &Placement<'_>, pod: &mut PodSpec) -> Option<PinNote> {
    let missing = p.assignment.role.tolerations.missing_from(pod);
    if !missing.is_empty() && !p.workload.layout.has(Field::Tolerations) {
        return Some(PinNote::NoFieldForTolerations);
    }
    let namespace = p.workload.admission.namespace.as_deref();
    let whitelist = namespace.map_or(&[][..], |namespace| &namespace.toleration_whitelist);
    let mut forbidden = Vec::new();
    for wanted in missing {
        if whitelist.is_empty() || whitelist.iter().any(|entry| admits(entry, &wanted)) {
            pod.tolerations.push(wanted);
        } else if let Some(narrower) = whitelist.iter().find(|entry| wanted.covers(entry)) {
            if !pod.tolerations.contains(narrower) {
                pod.tolerations.push(narrower.clone());
            }
        } else {
            forbidden.push(wanted.key);
        }
    }
    (!forbidden.is_empty()).then_some(PinNote::TolerationsForbidden(forbidden))
}

/// As the admission plugin PodTolerationRestriction compares them.
fn admits(entry: &Toleration, wanted: &Toleration) -> bool {
    let limit = entry.toleration_seconds.filter(|_| entry.effect == "NoExecute");
    let is_brief = limit.is_none_or(|limit| wanted.toleration_seconds.is_some_and(|s| s <= limit));
    // The plugin takes an unset operator for Equal in its list, but not in a pod.
    let is_comparable = entry.takes_any_value() || wanted.operator == Comparison::Equal;
    entry == wanted || entry.covers(wanted) && is_brief && is_comparable
}
