//! Finds the scale groups: the pods that are to be kept apart, and the labels that select them.

use std::collections::HashMap;

use crate::finding::{Id, Severity};
use crate::k8s::{Labels, Requirement, Selector};
use crate::plan::{Context, Pinning, Placement};
use crate::policy::{Method, Runs, Spread};
use crate::workload::{INCIDENTAL_LABELS, Pods, Workload};

pub struct Group {
    /// The workloads that get its rule, ascending. They are spread in the same way.
    pub members: Vec<usize>,
    /// Never empty.
    pub selector: Selector,
    /// Whether it is, or may grow to be, more than one workload.
    pub is_wide: bool,
    /// Whether its selector also takes in workloads that are not members.
    pub has_strangers: bool,
    /// Whether it has one pod too many for a required term, which it may be installed with.
    pub is_outgrown: bool,
}

impl Group {
    pub fn pods(&self, all: &[Placement<'_>]) -> Pods {
        let sum = |of: fn(Pods) -> usize| self.members.iter().map(|&at| of(all[at].pods())).sum();
        Pods { min: sum(|pods| pods.min), max: sum(|pods| pods.max) }
    }
}

/// What the members of one group have in common.
#[derive(PartialEq, Eq, Hash)]
enum GroupKey<'a> {
    /// `groupBy`, with this workload's values.
    Labels(Selector),
    /// One-replica workloads that are copies of each other, if they also run the same program.
    Likeness { role: &'a str, images: &'a [String] },
}

pub fn groups<'a>(cx: &Context<'_>, all: &mut [Placement<'a>]) -> Vec<Group> {
    let mut positions = HashMap::new();
    let mut found: Vec<(Option<Selector>, Vec<usize>)> = Vec::with_capacity(all.len());
    for (at, p) in all.iter_mut().enumerate().filter(|(_, p)| is_spread(p)) {
        let Some(identity) = group_key(p) else {
            found.push((None, vec![at]));
            continue;
        };
        let selector =
            if let GroupKey::Labels(selector) = &identity { Some(selector.clone()) } else { None };
        let way = p.assignment.spread.map(|way| (way.by, way.mode, way.topology_key(), way.port));
        let way = way.filter(|_| method(p) != Method::Auto);
        let key = (p.workload.namespace(), way, identity);
        let position = *positions.entry(key).or_insert_with(|| {
            found.push((selector, Vec::new()));
            found.len() - 1
        });
        found[position].1.push(at);
    }
    drop(positions);

    let mut groups = Vec::with_capacity(found.len());
    for (selector, mut members) in found {
        let program = |at: &usize| cx.release.workloads[*at].program.digest;
        if selector.is_some() || members.iter().all(|at| program(at) == program(&members[0])) {
            groups.extend(of_copies(cx, selector, &members, all));
            continue;
        }
        members.sort_by_key(program);
        for copies in members.chunk_by(|a, b| program(a) == program(b)) {
            groups.extend(of_copies(cx, None, copies, all));
        }
    }
    groups
}

/// One group for all of them, or else one for each.
fn of_copies(
    cx: &Context<'_>,
    selector: Option<Selector>,
    members: &[usize],
    all: &mut [Placement<'_>],
) -> Vec<Group> {
    if let Some(group) = wide(cx, selector, members, all) {
        return vec![group];
    }
    if members.len() > 1 {
        members.iter().for_each(|&at| report_no_shared_label(&mut all[at]));
    }
    members.iter().filter_map(|&at| alone(at, &mut all[at])).collect()
}

/// The group on `selector`, else on the labels that its members share, if they are several.
fn wide(
    cx: &Context<'_>,
    selector: Option<Selector>,
    members: &[usize],
    all: &[Placement<'_>],
) -> Option<Group> {
    let workloads = members.iter().map(|&at| all[at].workload);
    let selector = selector.or_else(|| (members.len() > 1).then(|| shared_labels(workloads))?)?;
    let namespace = all[members[0]].workload.namespace();
    let has_strangers = cx.index.matching(namespace, &selector).nth(members.len()).is_some();
    Some(Group {
        members: members.into(),
        selector,
        is_wide: true,
        has_strangers,
        is_outgrown: false,
    })
}

fn is_spread(p: &Placement<'_>) -> bool {
    p.workload.runs() == Runs::Replicas
        && match method(p) {
            Method::None => false,
            Method::Auto => {
                p.pinning != Pinning::Left && (p.assignment.role.is_pinned() || over_zones(p))
            }
            _ => true,
        }
}

/// `even` counts as `auto`, from which it differs only in the rule that a counted router gets.
pub fn method(p: &Placement<'_>) -> Method {
    match p.assignment.spread.map(|spread| spread.by) {
        None | Some(Method::Even) => Method::Auto,
        Some(method) => method,
    }
}

pub fn over_zones(p: &Placement<'_>) -> bool {
    p.assignment.spread.is_some_and(Spread::over_zones)
}

/// `None` for a workload that is a group by itself.
fn group_key<'a>(p: &mut Placement<'a>) -> Option<GroupKey<'a>> {
    let workload = p.workload;
    let keys = p.assignment.spread.map_or(&[][..], |spread: &Spread| &spread.group_by);
    if let Some(missing) = keys.iter().find(|key| !workload.pod_labels.contains_key(&key.0)) {
        let message =
            format!("is spread on its own: its pods lack the groupBy label {}", missing.0);
        p.report(Id::CannotSpread, message);
        None
    } else if !keys.is_empty() {
        let own = keys.iter().map(|key| Requirement::equals(&key.0, &workload.pod_labels[&key.0]));
        Some(GroupKey::Labels(own.collect()))
    } else if !p.is_counted() && p.pods() == Pods::exactly(1) && !workload.images.is_empty() {
        Some(GroupKey::Likeness { role: &p.assignment.role.name, images: &workload.images })
    } else {
        None
    }
}

fn report_no_shared_label(p: &mut Placement<'_>) {
    let severity = if method(p) == Method::Auto { Severity::Note } else { Severity::Warning };
    let message = "is not kept apart from its copies: their pods share no label";
    p.findings.push(p.finding(Id::CannotSpread, message).severity(severity));
}

fn alone(at: usize, p: &mut Placement<'_>) -> Option<Group> {
    if method(p) == Method::Auto && p.pods().max < 2 {
        return None;
    }
    let workload = p.workload;
    let Some(selector) = workload.selector.clone().or_else(|| shared_labels([workload])) else {
        p.report(Id::CannotSpread, "is not spread: its pods have no labels to select them by");
        return None;
    };
    Some(Group {
        members: vec![at],
        selector,
        is_wide: false,
        has_strangers: workload.shares_labels(),
        is_outgrown: false,
    })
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
