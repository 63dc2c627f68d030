//! Finds the scale groups: the pods that are to be kept apart, and the labels that select them.

use std::collections::HashMap;
use std::num::NonZeroU16;

use crate::k8s::{Labels, Requirement, Selector};
use crate::plan::context::Context;
use crate::plan::placement::{Group, Pinning, Placement};
use crate::plan::reason::SpreadNote;
use crate::policy::{Method, Mode, Runs, Spread};
use crate::workload::{INCIDENTAL_LABELS, Pods, Workload};

/// Workloads with equal keys are one group.
#[derive(PartialEq, Eq, Hash)]
struct GroupKey<'a> {
    namespace: Option<&'a str>,
    /// `None` where podplace chooses how they are spread.
    stated: Option<StatedSpread<'a>>,
    bond: Bond<'a>,
}

#[derive(PartialEq, Eq, Hash)]
struct StatedSpread<'a> {
    by: Method,
    mode: Option<Mode>,
    topology_key: &'a str,
    port: Option<NonZeroU16>,
}

/// What the members of one group have in common.
#[derive(PartialEq, Eq, Hash)]
enum Bond<'a> {
    /// `groupBy`, with their values.
    Labels(Selector),
    /// They have one replica each, and are copies of each other.
    Copies { release: Option<&'a str>, role: &'a str, images: &'a [String], program: u32 },
}

/// Workloads that belong together, before it is known that labels can select them.
struct Candidates {
    members: Vec<usize>,
    /// From `groupBy`.
    selector: Option<Selector>,
}

pub fn find(cx: &Context<'_>, all: &mut [Placement<'_>]) -> Vec<Group> {
    let mut groups = Vec::new();
    for Candidates { members, selector } in candidates(all) {
        let are_several = members.len() > 1;
        let workloads = members.iter().map(|&at| all[at].workload);
        match selector.or_else(|| are_several.then(|| shared_labels(workloads))?) {
            Some(selector) => groups.push(wide_group(cx, members, selector)),
            None => {
                for member in members {
                    if are_several {
                        all[member].note(SpreadNote::CopiesShareNoLabel);
                    }
                    groups.extend(group_of_one(member, &mut all[member]));
                }
            }
        }
    }
    groups
}

/// In the order of their first members.
fn candidates(all: &mut [Placement<'_>]) -> Vec<Candidates> {
    let mut found = Vec::new();
    let mut positions = HashMap::new();
    for (at, p) in all.iter_mut().enumerate().filter(|(_, p)| is_spread(p)) {
        let Some(bond) = bond(p) else {
            found.push(Candidates { members: vec![at], selector: None });
            continue;
        };
        let selector = match &bond {
            Bond::Labels(selector) => Some(selector.clone()),
            Bond::Copies { .. } => None,
        };
        let stated = p.assignment.spread.filter(|_| p.assignment.is_spread_stated());
        let key = GroupKey {
            namespace: p.workload.namespace(),
            stated: stated.map(StatedSpread::of),
            bond,
        };
        let position = *positions.entry(key).or_insert(found.len());
        if position == found.len() {
            found.push(Candidates { members: Vec::new(), selector });
        }
        found[position].members.push(at);
    }
    found
}

impl<'a> StatedSpread<'a> {
    fn of(spread: &'a Spread) -> Self {
        let Spread { by, mode, port, .. } = *spread;
        Self { by, mode, topology_key: spread.topology_key(), port }
    }
}

fn is_spread(p: &Placement<'_>) -> bool {
    let assignment = p.assignment;
    p.workload.runs() == Runs::Replicas
        && match assignment.spread_method() {
            Method::None => false,
            Method::Auto => {
                p.pinning != Pinning::Left
                    && (assignment.role.is_pinned() || assignment.spreads_over_zones())
            }
            _ => true,
        }
}

/// `None` for a workload that is a group by itself.
fn bond<'a>(p: &mut Placement<'a>) -> Option<Bond<'a>> {
    let workload = p.workload;
    let mut requirements = Vec::new();
    for key in p.assignment.spread.into_iter().flat_map(|spread| spread.group_by.iter()) {
        let Some(value) = workload.pod_labels.get(&key.0) else {
            p.note(SpreadNote::LacksGroupByLabel(key.0.clone()));
            return None;
        };
        requirements.push(Requirement::equals(&key.0, value));
    }
    if !requirements.is_empty() {
        return Some(Bond::Labels(Selector::from_iter(requirements)));
    }
    let may_be_a_copy =
        !p.is_counted && p.pods() == Pods::exactly(1) && !workload.images.is_empty();
    may_be_a_copy.then_some(Bond::Copies {
        release: workload.helm_release.as_deref(),
        role: &p.assignment.role.name,
        images: &workload.images,
        program: workload.program.digest,
    })
}

fn wide_group(cx: &Context<'_>, members: Vec<usize>, selector: Selector) -> Group {
    let namespace = cx.release.workloads[members[0]].namespace();
    let has_strangers = cx.index.matching(namespace, &selector).nth(members.len()).is_some();
    Group { members, selector, is_wide: true, has_strangers, is_outgrown: false }
}

fn group_of_one(at: usize, p: &mut Placement<'_>) -> Option<Group> {
    if !p.assignment.is_spread_stated() && p.pods().max < 2 {
        return None;
    }
    let workload = p.workload;
    let Some(selector) = workload.selector.clone().or_else(|| shared_labels([workload])) else {
        p.note(SpreadNote::NoLabels);
        return None;
    };
    let has_strangers = workload.shares_labels();
    Some(Group { members: vec![at], selector, is_wide: false, has_strangers, is_outgrown: false })
}

fn shared_labels<'a>(workloads: impl IntoIterator<Item = &'a Workload>) -> Option<Selector> {
    let mut workloads = workloads.into_iter();
    let mut shared = Labels::clone(&workloads.next()?.pod_labels);
    for other in workloads {
        shared.retain(|key, value| other.pod_labels.get(key) == Some(value));
    }
    shared.retain(|key, _| !INCIDENTAL_LABELS.contains(&key.as_str()));
    (!shared.is_empty()).then(|| Selector::from(&shared))
}
