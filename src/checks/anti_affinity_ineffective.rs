//! `anti-affinity-ineffective`: a term was meant to spread the workload, but its selector has a
//! typo or has gone stale, and so spreads nothing.

use super::subject::{Purpose, Subject};
use crate::finding::{Finding, Id};
use crate::k8s::PodTerm;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, purpose, .. } = subject;
    if purpose != Purpose::Check {
        return None;
    }
    let (workload, pod) = (p.workload, &p.workload.spec.pod);
    let preferred = pod.preferred_anti_affinity.iter().map(|own| &own.pod_affinity_term);
    let avoided = p.assignment.spread.into_iter().flat_map(|spread| &spread.avoid);
    let avoided: Vec<_> = avoided.map(|avoid| Some(avoid.labels.0.normalized())).collect();
    let is_idle = |term: &&PodTerm| {
        term.is_for_own_namespace()
            && !avoided.contains(&term.label_selector)
            && !workload.is_selected_by(term)
            && cx.index.selected_by(workload, term).is_empty()
    };
    let term = pod.anti_affinity.iter().chain(preferred).find(is_idle)?;
    let selector = term.label_selector.as_ref().map_or("absent".into(), ToString::to_string);
    let message = "has an anti-affinity term that matches none of its pods, nor any in the stream";
    Some(
        subject
            .finding(Id::AntiAffinityIneffective, message)
            .detail(format!("its selector is {selector}")),
    )
}
