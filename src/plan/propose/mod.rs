//! The changes that roles and rules ask for, one step a file. No step asks whether pods will fit
//! beside each other: that is for the judge.

mod breaches;
mod default_selector;
mod keep;
mod pin;
mod project;
mod replicas;
mod restart;
mod select;
mod spread;
mod strategy;
mod tolerate;

pub use strategy::adjust as update_strategies;

use super::agents;
use super::context::Context;
use super::placement::{Placement, Plan};
use super::quotas::Quotas;
use super::taken_back::TakenBack;
use super::ties::Neighbours;
use crate::manifest::parallel;
use crate::policy::Runs;
use crate::rules::Assignment;

/// Pinning a workload takes about as long as parsing this many bytes.
const WORK: usize = 500;

/// Every step but the update strategy, which needs the judge's word on spare nodes.
/// `assignments` and `taken_back` have an entry for each workload.
pub fn propose<'a>(
    cx: &'a Context<'a>,
    assignments: &'a [Assignment<'a>],
    taken_back: &[TakenBack],
) -> Plan<'a> {
    let positions = Vec::from_iter(0..assignments.len());
    let mut all = parallel::map(&positions, positions.len() * WORK, |&at| {
        let (workload, installed) = (&cx.release.workloads[at], cx.installed[at].as_ref());
        let (earlier, eligible) =
            (cx.earlier[at].as_deref(), cx.eligible(workload, &workload.spec.pod));
        Placement::untouched(workload, &assignments[at], installed, earlier, eligible)
    });
    let mut neighbours = Neighbours { quotas: Quotas::new(cx, &all), ..Neighbours::default() };
    for workload in &cx.release.workloads {
        for claim in &workload.admission.single_node_claims {
            *neighbours.claim_users.entry((workload.namespace(), claim)).or_default() += 1;
        }
    }

    // DaemonSets go first, since where the others may go depends on them.
    let is_per_node = |p: &Placement<'_>| p.workload.runs() == Runs::PerNode;
    for (p, taken_back) in all.iter_mut().zip(taken_back).filter(|(p, _)| is_per_node(p)) {
        pin::pin(cx, &neighbours, p, taken_back);
        restart::avoid_or_record(cx, &neighbours, p, taken_back);
    }
    neighbours.agents = agents::find(cx, &all);
    parallel::for_each(&mut all, positions.len() * WORK, |at, p| {
        if !is_per_node(p) {
            pin::pin(cx, &neighbours, p, &taken_back[at]);
        }
    });

    for (p, taken_back) in all.iter_mut().zip(taken_back) {
        replicas::scale(cx, &mut neighbours.quotas, p, taken_back);
    }
    let groups = spread::spread(cx, &mut all, taken_back);
    for (p, taken_back) in all.iter_mut().zip(taken_back).filter(|(p, _)| !is_per_node(p)) {
        restart::avoid_or_record(cx, &neighbours, p, taken_back);
    }
    Plan { placements: all, groups }
}
