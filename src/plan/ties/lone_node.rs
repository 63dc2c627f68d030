//! A pod with a single node has nowhere to go when that is drained.

use super::proposed::Move;
use crate::cluster::count;
use crate::plan::reason::Tie;
use crate::policy::Runs;
use crate::workload::may_be_same;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let workload = proposed.workload;
    if count(proposed.to?) != 1 || count(proposed.from?) < 2 || workload.runs() != Runs::Replicas {
        return None;
    }
    for (id, budget) in &proposed.cx.release.budgets {
        let covers = may_be_same(id.namespace.as_deref(), workload.namespace())
            && budget.selector.matches(&workload.pod_labels);
        if covers && budget.needs(proposed.pods()) > 0 {
            return Some(Tie::LoneNodeUnderBudget(id.to_string()));
        }
    }
    workload.links.fails_closed.then_some(Tie::LoneNodeUnderWebhook)
}
