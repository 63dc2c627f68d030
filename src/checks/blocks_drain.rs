//! `blocks-drain`: a disruption budget needs every one of the replicas that podplace set, so no
//! node that holds one can be drained.

use crate::finding::{Finding, Id, plural};
use crate::plan::{Context, Edit, Placement};

/// Each finding with the position of its workload.
pub fn check(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<(usize, Finding)> {
    let is_scaled = |p: &Placement<'_>| p.is_counted || p.has_edit(Edit::Replicas);
    let mut found = Vec::new();
    if !all.iter().any(is_scaled) {
        return found;
    }
    for (id, budget) in &cx.release.budgets {
        let covered = cx.index.select(id.namespace.as_deref(), &budget.selector);
        let pods: usize = covered.iter().map(|&at| all[at].pods().min).sum();
        if pods == 0 || budget.min_available.is_none() || budget.needs(pods) < pods {
            continue;
        }
        let pods = plural(pods, "pod");
        let message = format!("blocks node drains: with {pods}, {id} lets none be evicted");
        let scaled = covered.into_iter().filter(|&at| is_scaled(&all[at]));
        found.extend(scaled.map(|at| (at, all[at].workload.id.finding(Id::BlocksDrain, &message))));
    }
    found
}
