//! Lets a workload in past the taints of its role's nodes, as far as its namespace allows.

use crate::finding::{Finding, Id};
use crate::k8s::{Comparison, PodSpec, Toleration};
use crate::plan::Placement;
use crate::policy::Field;

/// Adds the tolerations that `pod` lacks. The finding is about those that it cannot have.
pub fn tolerate(p: &Placement<'_>, pod: &mut PodSpec) -> Option<Finding> {
    let missing = p.assignment.role.tolerations_for(pod);
    if !missing.is_empty() && !p.workload.layout.has(Field::Tolerations) {
        let why = p.workload.layout.why_not(Field::Tolerations);
        return Some(
            p.finding(Id::CannotExpress, format!("gets no tolerations for its role: {why}")),
        );
    }
    let namespace = p.workload.admission.namespace.as_deref();
    let whitelist = namespace.map_or(&[][..], |namespace| &namespace.toleration_whitelist);
    let mut forbidden = Vec::new();
    pod.tolerations.reserve_exact(missing.len());
    for wanted in missing {
        if whitelist.is_empty() || whitelist.iter().any(|entry| admits(entry, &wanted)) {
            pod.tolerations.push(wanted);
        } else if let Some(narrower) = whitelist.iter().find(|entry| wanted.covers(entry)) {
            if !pod.tolerations.contains(narrower) {
                pod.tolerations.push(narrower.clone());
            }
        } else {
            forbidden.push(if wanted.key.is_empty() { "every taint".into() } else { wanted.key });
        }
    }
    (!forbidden.is_empty()).then(|| {
        let message = format!("gets no toleration for {}", forbidden.join(", "));
        let finding = p.finding(Id::TolerationForbidden, message);
        let finding = finding.detail("its Namespace's tolerationsWhitelist would refuse its pods");
        finding.help("add the toleration to that list before you taint the nodes")
    })
}

/// As the admission plugin PodTolerationRestriction compares them.
fn admits(entry: &Toleration, wanted: &Toleration) -> bool {
    let limit = entry.toleration_seconds.filter(|_| entry.effect == "NoExecute");
    let is_brief = limit.is_none_or(|limit| wanted.toleration_seconds.is_some_and(|s| s <= limit));
    // The plugin takes an unset operator for Equal in its list, but not in a pod.
    let is_comparable = entry.takes_any_value() || wanted.operator == Comparison::Equal;
    entry == wanted || entry.covers(wanted) && is_brief && is_comparable
}
