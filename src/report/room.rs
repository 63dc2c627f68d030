//! The room of each role's nodes: what runs there, what these manifests add, and what they have.

use super::Screen;
use crate::cluster::load::{self, Amounts, Load};
use crate::cluster::{NodeSet, count};
use crate::plan::{Context, Pinning, Placement};
use crate::policy::Runs;
use crate::roles::Role;

/// `None` if no role's nodes have sizes.
pub fn table(screen: Screen, cx: &Context<'_>, all: &[Placement<'_>]) -> Option<String> {
    let load = Load::new(cx.cluster.as_ref()?, cx.snapshot());
    let row = |role: &Role| {
        let nodes = role.fixed_nodes()?;
        let allocatable = load.allocatable(nodes)?;
        let requested = load.requested(nodes).map_or("unknown".to_owned(), load::show);
        let added = load::show(added(all, role, nodes));
        let cells = [
            role.name.clone(),
            count(nodes).to_string(),
            requested,
            added,
            load::show(allocatable),
        ];
        Some(cells.map(|cell| vec![cell]).into())
    };
    let rows: Vec<_> = cx.roles.iter().filter_map(row).collect();
    (!rows.is_empty())
        .then(|| screen.table(&["ROLE", "NODES", "REQUESTED", "ADDED", "ALLOCATABLE"], rows))
}

/// What the lasting pods that go to these nodes request, less the installed ones that they replace.
fn added(all: &[Placement<'_>], role: &Role, nodes: &NodeSet) -> Amounts {
    let mut sum = Amounts::default();
    for p in all {
        let Some(eligible) = &p.eligible else { continue };
        let is_of_role = p.assignment.role.name == role.name
            && (p.pinning == Pinning::Placed || !role.is_pinned());
        let pods = match p.workload.runs() {
            Runs::PerNode => eligible.intersection_count(nodes),
            Runs::Replicas if is_of_role || !eligible.is_clear() && eligible.is_subset(nodes) => {
                p.installed.map_or(p.pods().min, |it| it.pods_after(p.workload, &p.spec))
            }
            Runs::Replicas => 0,
            Runs::Jobs | Runs::Once => continue,
        };
        load::add(&mut sum, load::amounts(&p.workload.admission.requests), pods as i128);
        for cohort in p.installed.iter().flat_map(|installed| &installed.cohorts) {
            let leaving = cohort.nodes().filter(|&node| nodes.contains(node)).count();
            load::add(
                &mut sum,
                load::amounts(&cohort.workload.admission.requests),
                -(leaving as i128),
            );
        }
    }
    sum
}
