//! Decides every workload's nodes, replicas, spread and rollout, one step a file.
//!
//! A guess must never break a chart, and whether it does shows only once all workloads are placed.
//! So the steps run in rounds: each guess that is to blame for trouble is taken back, until none is.

mod assign;
mod capacity;
mod context;
mod group;
mod host_port;
mod pin;
mod project;
mod replicas;
mod review;
mod rollout;
mod room;
mod spread;

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

pub use assign::Assignment;
pub use context::Context;
pub use group::Group;
pub use spread::Spreading;

use crate::finding::{Finding, Id, Result};
use crate::fit::NodeSet;
use crate::manifest::parallel;
use crate::workload::{Pods, Spec, Workload};
use room::Room;

/// Pinning a workload takes about as long as parsing this many bytes.
const WORK: usize = 500;

pub struct Plan<'a> {
    /// One for each workload, in the stream's order.
    pub placements: Vec<Placement<'a>>,
    pub groups: Vec<Group>,
    pub findings: Vec<Finding>,
}

/// The working value that the steps edit.
pub struct Placement<'a> {
    pub workload: &'a Workload,
    pub assignment: Arc<Assignment<'a>>,
    pub spec: Spec,
    pub standing: Standing,
    /// `None` without an inventory.
    pub eligible: Option<NodeSet>,
    pub spreading: Spreading,
    /// Whether its replicas are a count of its nodes.
    pub counted: bool,
    /// Whether a required term that it had on more nodes has become a preferred one.
    is_outgrown: bool,
    /// Whether a guess changed its nodes or its replicas.
    guessed_move: bool,
    /// Whether it got a hard rule that nobody asked for.
    guessed_spread: bool,
    restraint: Restraint,
    findings: Vec<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// On its role's nodes.
    Placed,
    /// Where its volumes are, but spread as its role would have it.
    Unpinned,
    /// As it came.
    Left,
}

/// What earlier rounds have taken back.
#[derive(Clone, Debug, Default)]
struct Restraint {
    soft_spread: bool,
    /// Why its role is not applied.
    left: Option<Arc<str>>,
}

impl Placement<'_> {
    pub fn pods(&self) -> Pods {
        self.workload.pods(&self.spec)
    }

    pub fn is_changed(&self) -> bool {
        self.spec != self.workload.spec
    }

    fn finding(&self, id: Id, message: impl Into<String>) -> Finding {
        self.workload.id.finding(id, message)
    }

    fn report(&mut self, id: Id, message: impl Into<String>) {
        self.findings.push(self.finding(id, message));
    }
}

/// With `strictly`, it also warns of what a workload brought with it.
pub fn plan<'a>(cx: &'a Context<'a>, strictly: bool) -> Result<Plan<'a>> {
    let (assignments, of_rules) = assign::assign(cx)?;
    let assignments: Vec<_> = assignments.into_iter().map(Arc::new).collect();
    let mut restraints = vec![Restraint::default(); assignments.len()];
    loop {
        let inputs: Vec<_> =
            cx.catalog.workloads.iter().zip(&assignments).zip(&restraints).collect();
        let mut all =
            parallel::map(&inputs, inputs.len() * WORK, |&((workload, assignment), restraint)| {
                let mut placement = Placement {
                    workload,
                    assignment: Arc::clone(assignment),
                    spec: workload.spec.clone(),
                    standing: Standing::Left,
                    eligible: cx.eligible(workload, &workload.spec.pod),
                    spreading: Spreading::None,
                    counted: false,
                    is_outgrown: false,
                    guessed_move: false,
                    guessed_spread: false,
                    restraint: restraint.clone(),
                    findings: Vec::new(),
                };
                pin::pin(cx, &mut placement);
                replicas::scale(cx, &mut placement);
                placement
            });
        let groups = group::groups(cx, &mut all);
        spread::spread(cx, &groups, &mut all);
        let mut rooms = room::measure(cx, &all);
        for (placement, room) in all.iter_mut().zip(&mut rooms) {
            room.stuck = rollout::adjust(placement, room);
        }

        if !take_back(&all, &rooms, &mut restraints) {
            review::review(cx, &groups, &rooms, &mut all, strictly);
            let mut findings = cx.catalog.findings.clone();
            findings.extend(all.iter_mut().flat_map(|p| std::mem::take(&mut p.findings)));
            findings.extend(review::unguarded(cx, &all));
            findings.extend(of_rules);
            return Ok(Plan { placements: all, groups, findings });
        }
    }
}

/// Restrains the mildest thing that may be to blame for each trouble: a hard rule before a move,
/// and a workload's own move before its rivals'. Returns whether it restrained anything.
fn take_back(all: &[Placement<'_>], rooms: &[Room], restraints: &mut [Restraint]) -> bool {
    let mut restrained = false;
    // Many workloads may share one list of rivals, which is then gone through once.
    let (mut softened, mut searched, mut evicted) =
        (HashSet::new(), HashSet::new(), HashSet::new());
    for (at, room) in rooms.iter().enumerate() {
        let Some(trouble) = room.trouble() else { continue };
        let rivals = Rc::as_ptr(&room.rivals);
        if searched.insert(rivals) {
            for &rival in room.rivals.iter().filter(|&&rival| all[rival].guessed_spread) {
                restraints[rival].soft_spread = true;
                softened.insert(rivals);
            }
        }
        if all[at].guessed_spread || softened.contains(&rivals) {
            restraints[at].soft_spread |= all[at].guessed_spread;
            restrained = true;
        } else if all[at].guessed_move {
            let premise = if all[at].counted { "with a replica for each, " } else { "" };
            restraints[at].left = Some([premise, trouble].concat().into());
            restrained = true;
        } else if evicted.insert(rivals) {
            let why = format!("{} would be in trouble: {trouble}", all[at].workload.id);
            for &rival in room.rivals.iter().filter(|&&rival| all[rival].guessed_move) {
                restraints[rival].left.get_or_insert_with(|| why.as_str().into());
                restrained = true;
            }
        }
    }
    restrained
}

/// `1 node`, `2 nodes`.
pub fn plural(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
