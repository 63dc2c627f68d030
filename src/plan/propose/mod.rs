//! The changes that roles and rules ask for, one step a file. No step asks whether pods will fit
//! beside each other: that is for the judge.

mod claims;
mod defer;
mod group;
mod host_port;
mod pin;
mod platform;
mod project;
mod replicas;
pub mod rollout;
mod spread;
mod tolerate;

pub use defer::is_cut_off;
pub use group::Group;
pub use platform::unasked_windows;

use super::change::TakenBack;
use super::{Context, Placement};
use crate::finding::Finding;
use crate::manifest::parallel;
use crate::rules::Assignment;

/// Pinning a workload takes about as long as parsing this many bytes.
const WORK: usize = 500;

/// The error says why a workload's nodes stay as they are.
type Step<T = ()> = Result<T, Box<Finding>>;

/// Every step but the rollout, which needs the judge's word on spare nodes.
pub fn propose<'a>(
    cx: &'a Context<'a>,
    assignments: &'a [Assignment<'a>],
    taken_back: &[TakenBack],
) -> (Vec<Placement<'a>>, Vec<Group>) {
    let positions = Vec::from_iter(0..assignments.len());
    let mut all = parallel::map(&positions, positions.len() * WORK, |&at| {
        let (workload, taken_back) = (&cx.release.workloads[at], &taken_back[at]);
        let eligible = cx.eligible(workload, &workload.spec.pod);
        let mut placement = Placement::untouched(workload, &assignments[at], eligible);
        pin::pin(cx, &mut placement, taken_back.role.as_deref());
        replicas::scale(cx, &mut placement, taken_back.role.as_deref());
        placement
    });
    let mut groups = group::groups(cx, &mut all);
    claims::keep_together(&mut groups, &mut all);
    spread::spread(cx, &mut groups, &mut all, taken_back);
    (all, groups)
}
