//! A webhook or an admission policy that steers a workload's pods will do so again, by rules that
//! podplace cannot see.

use crate::cluster::Installed;
use crate::plan::reason::RunningTie;
use crate::plan::ties::proposed::Move;
use crate::workload::Workload;

pub fn tie(proposed: &Move<'_>, installed: &Installed<'_>) -> Option<RunningTie> {
    if !proposed.narrows() {
        return None;
    }
    let template = installed.workloads[0];
    // In an update, some pods are of an older template. What admission adds, all of them have.
    let mut pods = installed.cohorts.iter().map(|cohort| &cohort.workload).peekable();
    let has_more_rules = pods.peek().is_some() && pods.all(|pod| has_more_rules(pod, template));
    (has_more_rules || installed.injected_selector().next().is_some())
        .then_some(RunningTie::Admission)
}

fn has_more_rules(pod: &Workload, template: &Workload) -> bool {
    pod.needs.scheduler != template.needs.scheduler
        || rule_counts(pod)
            .into_iter()
            .zip(rule_counts(template))
            .any(|(own, written)| own > written)
}

/// The API server rewrites a term's selector, and a DaemonSet's controller adds a node's name as a
/// field. Neither changes these numbers.
fn rule_counts(workload: &Workload) -> [usize; 6] {
    let pod = &workload.spec.pod;
    [
        pod.node_terms.iter().map(|term| term.match_expressions.len()).sum(),
        workload.needs.preferred_nodes.len(),
        pod.affinity.len(),
        pod.anti_affinity.len(),
        pod.preferred_anti_affinity.len(),
        pod.constraints.len(),
    ]
}
