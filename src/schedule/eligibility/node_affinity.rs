//! NodeAffinity: the `nodeSelector` and the required node affinity must both hold.

use super::screening::Screening;
use crate::cluster::{Cluster, NodeSet, and, minus};
use crate::k8s::{Labels, NodeTerm, PodSpec, Requirement, Selector};
use crate::workload::parameter;

pub fn screenings(
    cluster: &Cluster<'_>,
    pod: &PodSpec,
    of_namespace: &Labels,
) -> [Screening<'static>; 3] {
    [
        Screening::new(meeting(cluster, pod.selected()), "didn't match the selector"),
        Screening::new(meeting_any(cluster, &pod.node_terms), "didn't match the node affinity"),
        Screening::new(
            meeting(cluster, Selector::from(of_namespace)),
            "didn't match the namespace's node selector",
        ),
    ]
}

/// The nodes that match one of the terms. No terms is no restriction; an empty term matches none.
pub fn meeting_any(cluster: &Cluster<'_>, terms: &[NodeTerm]) -> NodeSet {
    if terms.is_empty() {
        return cluster.all();
    }
    let of_term = |term: &NodeTerm| {
        let labelled = meeting(cluster, term.match_expressions.iter().cloned());
        term.match_fields.iter().fold(labelled, |nodes, field| {
            let named = cluster.named(&field.values);
            if field.admits(None) { minus(nodes, &named) } else { and(nodes, &named) }
        })
    };
    let terms = terms.iter().filter(|term| !term.is_empty());
    terms.fold(cluster.none(), |nodes, term| &nodes | &of_term(term))
}

/// What cannot be known is taken to hold.
fn meeting(cluster: &Cluster<'_>, requirements: impl IntoIterator<Item = Requirement>) -> NodeSet {
    let is_known = |wanted: &Requirement| {
        !cluster.is_unknown(&wanted.key) && parameter::is_known_requirement(wanted)
    };
    let known = requirements.into_iter().filter(is_known);
    known.fold(cluster.all(), |nodes, wanted| and(nodes, &cluster.meeting(&wanted)))
}

/// Whether no labels could satisfy both the pod and its namespace's selector.
pub fn is_impossible(pod: &PodSpec, of_namespace: &Labels) -> bool {
    let own = pod.node_selector.iter().map(|(key, value)| (key, value));
    let fixed: Vec<_> =
        own.chain(of_namespace).filter(|(_, value)| parameter::is_known(value)).collect();
    let is_refuted = |wanted: &Requirement| {
        parameter::is_known_requirement(wanted)
            && fixed.iter().any(|(key, value)| **key == wanted.key && !wanted.admits(Some(value)))
    };
    let is_dead =
        |term: &NodeTerm| term.is_empty() || term.match_expressions.iter().any(is_refuted);
    pod.selected().any(|wanted| is_refuted(&wanted))
        || !pod.node_terms.is_empty() && pod.node_terms.iter().all(is_dead)
}

#[cfg(test)]
mod tests {
    use crate::schedule::scene::open_to;

    #[test]
    fn a_node_must_match_the_selector_and_one_term() {
        let terms = |terms: &str| {
            let required = "requiredDuringSchedulingIgnoredDuringExecution";
            format!("affinity: {{nodeAffinity: {{{required}: {{nodeSelectorTerms: [{terms}]}}}}}}")
        };
        let on = |requirement: &str| terms(&format!("{{matchExpressions: [{{{requirement}}}]}}"));
        let ssd = "{matchExpressions: [{key: disk, operator: In, values: [ssd]}]}";
        let named = |operator| {
            format!("{{matchFields: [{{key: metadata.name, operator: {operator}, values: [b1]}}]}}")
        };
        for (case, fields, open) in [
            ("nothing", String::new(), "a1 a2 b1 lone"),
            ("all entries of a selector", "nodeSelector: {zone: a, disk: ssd}".into(), "a1"),
            (
                "NotIn holds without the key",
                on("key: disk, operator: NotIn, values: [ssd]"),
                "a2 b1 lone",
            ),
            ("Exists", on("key: disk, operator: Exists"), "a1 b1"),
            ("DoesNotExist", on("key: zone, operator: DoesNotExist"), "lone"),
            ("Gt compares numbers", on("key: cores, operator: Gt, values: ['4']"), "a2 b1"),
            ("Lt needs the key", on("key: cores, operator: Lt, values: ['16']"), "a1 a2"),
            ("any one term", terms(&format!("{ssd}, {}", named("In"))), "a1 b1"),
            ("not by name", terms(&named("NotIn")), "a1 a2 lone"),
            ("an empty term matches none", terms(&format!("{{}}, {ssd}")), "a1"),
            ("selector and term", format!("nodeSelector: {{zone: b}}, {}", terms(ssd)), ""),
        ] {
            assert_eq!(open_to(&fields, &[]), open, "{case}");
        }
    }
}
