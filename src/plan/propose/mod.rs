//! The changes that roles and rules ask for, one step a file. No step asks whether pods will fit
//! beside each other: that is for the judge.

mod default_selector;
mod pin;
mod project;
mod replicas;
mod select;
mod spread;
mod strategy;
mod tolerate;

pub use strategy::adjust as update_strategies;

use super::context::Context;
use super::placement::{Placement, Plan};
use super::taken_back::TakenBack;
use crate::manifest::parallel;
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
    let mut placements = parallel::map(&positions, positions.len() * WORK, |&at| {
        let (workload, installed) = (&cx.release.workloads[at], cx.installed[at].as_ref());
        let eligible = cx.eligible(workload, &workload.spec.pod);
        let mut p = Placement::untouched(workload, &assignments[at], installed, eligible);
        pin::pin(cx, &mut p, &taken_back[at]);
        replicas::scale(cx, &mut p, &taken_back[at]);
        p
    });
    let groups = spread::spread(cx, &mut placements, taken_back);
    Plan { placements, groups }
}
