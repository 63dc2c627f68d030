//! A rule that spreads pods over zones is still met in a single zone, where it no longer does its job.

use super::proposed::Move;
use crate::cluster::count;
use crate::k8s::well_known::HOSTNAME;
use crate::plan::reason::Tie;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let (cluster, from, to) = (proposed.cx.cluster.as_ref()?, proposed.from?, proposed.to?);
    let (workload, own) = (proposed.workload, &proposed.workload.spec.pod);
    let preferred = own.preferred_anti_affinity.iter().map(|it| &it.pod_affinity_term);
    let terms = own.anti_affinity.iter().chain(preferred).cloned();
    for term in terms.chain(own.constraints.iter().map(|it| it.term())) {
        if term.topology_key == HOSTNAME || !workload.is_selected_by(&term) {
            continue;
        }
        let domains = |nodes| count(&cluster.domains(&term.topology_key, nodes).0);
        let used = domains(from).min(workload.pods(&workload.spec).max);
        if used > 1 && domains(to) < used {
            return Some(Tie::FewerDomains(term.topology_key));
        }
    }
    None
}
