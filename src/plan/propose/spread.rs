//! Keeps each scale group's pods apart, and away from the pods that they are to avoid.

use super::group::{Group, method, over_zones};
use super::host_port;
use crate::cluster::count;
use crate::finding::{Id, Severity};
use crate::k8s::well_known::{HOSTNAME, ZONE};
use crate::k8s::{
    InclusionPolicy, PodTerm, Selector, SpreadConstraint, Version, WeightedTerm, WhenUnsatisfiable,
};
use crate::plan::change::TakenBack;
use crate::plan::{Authority, Context, Edit, Pinning, Placement, Spreading};
use crate::policy::{Field, Method, Mode, ROUTER, Runs, Spread};
use crate::workload::Spec;

const SPREAD_WEIGHT: u32 = 100;
/// Lower, so that staying away from others never piles a group up.
const AVOID_WEIGHT: u32 = 50;

pub fn spread(
    cx: &Context<'_>,
    groups: &mut [Group],
    all: &mut [Placement<'_>],
    taken_back: &[TakenBack],
) {
    host_port::spread(groups, all);
    for group in groups {
        let first = &all[group.members[0]];
        let (method, given) = (method(first), first.assignment.spread);
        let key = given.map_or(HOSTNAME, |spread| spread.topology_key());
        let pods = group.pods(all).max;
        let nodes = (method == Method::Auto).then(|| nodes_for_required(cx, group, all)).flatten();
        let is_taken_back = group.members.iter().any(|&at| taken_back[at].hard_spread);
        let is_softened = is_taken_back && nodes.is_some_and(|nodes| pods <= nodes);
        let nodes = nodes.filter(|_| !is_taken_back);
        // It may be installed with the required term from before it lost a node. A larger group, or
        // one on a single node, more likely never had the term, and should not pay with downtime.
        group.is_outgrown = nodes.is_some_and(|nodes| nodes > 1 && pods == nodes + 1);
        let mode = match given.and_then(Spread::mode) {
            Some(mode) => mode,
            None if nodes.is_some_and(|nodes| pods <= nodes) => Mode::Required,
            None => Mode::Preferred,
        };
        let by_port = method == Method::Auto && host_port::shared(group, all).is_some();
        for &at in &group.members {
            let (p, rule) = (&mut all[at], Rule { cx, group, key, mode });
            match method {
                Method::Auto if !p.assignment.role.is_pinned() => {}
                Method::Auto if by_port => p.spreading = Spreading::Own,
                Method::Auto | Method::Even => rule.auto(p),
                Method::AntiAffinity => rule.anti_affinity(p),
                Method::Topology => rule.topology(p),
                // Those that could not hold the port.
                Method::HostPort if p.spreading == Spreading::None => rule.anti_affinity(p),
                Method::HostPort | Method::None => {}
            }
            if is_softened && p.spreading == Spreading::AntiAffinity(Mode::Preferred) {
                let why = "a required term could strand a pod, or hold up an update";
                p.report(Id::OwnPlacementKept, format!("gets only preferred anti-affinity: {why}"));
            }
            if over_zones(p) {
                Rule { key: ZONE, mode: Mode::Preferred, ..rule }.zones(p);
            }
        }
    }
    all.iter_mut().for_each(|placement| avoid(cx, placement));
}

/// The nodes that a group has for a required term, if `auto` wants one and it is safe to write.
fn nodes_for_required(cx: &Context<'_>, group: &Group, all: &[Placement<'_>]) -> Option<usize> {
    let first = &all[group.members[0]];
    let is_router = first.assignment.role.name == ROUTER && first.is_counted();
    if !(is_router || group.members.len() > 1) || group.has_strangers || group.pods(all).max < 2 {
        return None;
    }
    let nodes = |p: &Placement<'_>| {
        let is_safe = p.pinning == Pinning::Placed
            && p.spec.pod.affinity.is_empty()
            // Volumes may hold two of its pods on one node.
            && (p.assignment.stated || !p.workload.has_volumes)
            && cx.is_certain(p.workload, &p.spec.pod);
        p.eligible.as_ref().filter(|_| is_safe).map(count)
    };
    group.members.iter().map(|&at| nodes(&all[at])).min()?
}

#[derive(Clone, Copy)]
struct Rule<'a> {
    cx: &'a Context<'a>,
    group: &'a Group,
    key: &'a str,
    mode: Mode,
}

impl Rule<'_> {
    fn auto(self, p: &mut Placement<'_>) {
        if self.by_own_terms(p) || self.by_own_constraints(p) {
            p.spreading = Spreading::Own;
        } else if self.is_even(p) {
            self.add_constraint(p);
        } else if !p.workload.layout.has(Field::PodAntiAffinity) {
            let why = p.workload.layout.why_not(Field::PodAntiAffinity);
            let finding = p.finding(Id::CannotSpread, format!("is not spread: {why}"));
            p.findings.push(finding.severity(Severity::Note));
        } else {
            self.anti_affinity(p);
        }
    }

    /// Whether `by: even` puts a constraint in place of a counted router's required term. With the
    /// term, no update can start while a node is drained; the constraint lets two pods share one.
    fn is_even(self, p: &Placement<'_>) -> bool {
        // Old pods must not count during an update, or the new ones end up uneven.
        let tells_revisions = p.workload.controller.update.stops_first()
            || !self.revision(p, Version::CONSTRAINT_MATCH_LABEL_KEYS).is_empty();
        p.assignment.spread.is_some_and(|spread| spread.by == Method::Even)
            && self.mode == Mode::Required
            && p.is_counted()
            && self.cx.settings.kube_version >= Version::CONSTRAINT_MATCH_LABEL_KEYS
            && tells_revisions
            && p.workload.layout.has(Field::TopologySpreadConstraints)
            && p.spec.pod.constraints.iter().all(|own| own.topology_key != self.key)
    }

    /// It is written whether or not the nodes have zones, so that adding some restarts nothing.
    fn zones(self, p: &mut Placement<'_>) {
        let layout = &p.workload.layout;
        if self.by_own_terms(p) || self.by_own_constraints(p) {
            return;
        }
        if layout.has(Field::PodAntiAffinity) {
            self.add_term(p);
        } else if p.spreading != Spreading::None || !p.assignment.role.is_pinned() {
            let why = layout.why_not(Field::PodAntiAffinity);
            let finding = p.finding(Id::CannotSpread, format!("is not spread over zones: {why}"));
            p.findings.push(finding.severity(Severity::Note));
        }
    }

    fn anti_affinity(self, p: &mut Placement<'_>) {
        let layout = &p.workload.layout;
        if !layout.has(Field::PodAntiAffinity) {
            let why = layout.why_not(Field::PodAntiAffinity);
            return p.report(Id::CannotSpread, format!("is not spread: {why}"));
        }
        p.spreading = Spreading::AntiAffinity(self.mode);
        self.check_key(p);
        if !self.by_own_terms(p) {
            self.add_term(p);
        }
    }

    fn add_term(self, p: &mut Placement<'_>) {
        let term = PodTerm {
            label_selector: Some(self.group.selector.clone()),
            topology_key: self.key.to_owned(),
            ..PodTerm::default()
        };
        match self.mode {
            // Never scoped to a revision: adding that to an installed required term deadlocks.
            Mode::Required => self.change(p).pod.anti_affinity.push(term),
            Mode::Preferred => {
                let match_label_keys = self.revision(p, Version::AFFINITY_MATCH_LABEL_KEYS);
                let pod_affinity_term = PodTerm { match_label_keys, ..term };
                self.change(p)
                    .pod
                    .preferred_anti_affinity
                    .push(WeightedTerm { weight: SPREAD_WEIGHT, pod_affinity_term });
            }
        }
    }

    fn topology(self, p: &mut Placement<'_>) {
        let (layout, version) = (&p.workload.layout, self.cx.settings.kube_version);
        let obstacle = if self.by_own_constraints(p) {
            p.spreading = Spreading::Topology(self.mode);
            return self.check_key(p);
        } else if version < Version::SPREAD_CONSTRAINTS {
            format!("Kubernetes {version} has none")
        } else if !layout.has(Field::TopologySpreadConstraints) {
            layout.why_not(Field::TopologySpreadConstraints)
        } else if p.spec.pod.constraints.iter().any(|own| own.topology_key == self.key) {
            // The API server or Helm 3 would keep only one of the two.
            format!("it has another on {}", self.key)
        } else {
            return self.add_constraint(p);
        };
        let message = format!("gets preferred anti-affinity, not a spread constraint: {obstacle}");
        p.report(Id::CannotSpread, message);
        Self { mode: Mode::Preferred, ..self }.anti_affinity(p);
    }

    fn add_constraint(self, p: &mut Placement<'_>) {
        // Without it, a tainted or cordoned node counts as an empty domain that blocks the others.
        let honors_taints = self.cx.settings.kube_version >= Version::NODE_TAINTS_POLICY;
        let constraint = SpreadConstraint {
            max_skew: 1,
            topology_key: self.key.to_owned(),
            when_unsatisfiable: match self.mode {
                Mode::Required => WhenUnsatisfiable::DoNotSchedule,
                Mode::Preferred => WhenUnsatisfiable::ScheduleAnyway,
            },
            label_selector: Some(self.group.selector.clone()),
            match_label_keys: self.revision(p, Version::CONSTRAINT_MATCH_LABEL_KEYS),
            node_taints_policy: honors_taints.then_some(InclusionPolicy::Honor),
            ..SpreadConstraint::default()
        };
        self.change(p).pod.constraints.push(constraint);
        p.spreading = Spreading::Topology(self.mode);
        self.check_key(p);
    }

    fn change<'p>(self, p: &'p mut Placement<'_>) -> &'p mut Spec {
        let edit = if self.mode == Mode::Required { Edit::HardSpread } else { Edit::SoftSpread };
        p.change(edit, Authority::stated_if(method(p) != Method::Auto))
    }

    /// Scopes a rule to one revision, so that the old pods of an update do not skew the new ones.
    fn revision(self, p: &Placement<'_>, since: Version) -> Vec<String> {
        let is_free =
            |label: &&str| self.group.selector.requirements().iter().all(|r| r.key != *label);
        let applies = !self.group.is_wide && self.cx.settings.kube_version >= since;
        let label = p.workload.controller.revision_label.filter(is_free).filter(|_| applies);
        label.map(|label| vec![label.to_owned()]).unwrap_or_default()
    }

    /// A topology key that nodes lack makes a rule idle, or every pod Pending.
    fn check_key(self, p: &mut Placement<'_>) {
        let Some((cluster, nodes)) = self.cx.cluster.as_ref().zip(p.eligible.as_ref()) else {
            return;
        };
        let key = self.key;
        if cluster.is_unknown(key) {
            let message =
                format!("is spread over {key}, a label that no node in the inventory has");
            p.report(Id::LabelUnknown, message);
        } else if !cluster.domains(key, nodes).1.is_clear() {
            p.report(
                Id::CannotSpread,
                format!("is spread over {key}, which some of its nodes lack"),
            );
        }
    }

    fn by_own_terms(self, p: &Placement<'_>) -> bool {
        let mut preferred =
            p.spec.pod.preferred_anti_affinity.iter().map(|own| &own.pod_affinity_term);
        p.spec.pod.anti_affinity.iter().any(|term| self.is_covered_by(p, term))
            || self.mode == Mode::Preferred && preferred.any(|term| self.is_covered_by(p, term))
    }

    fn by_own_constraints(self, p: &Placement<'_>) -> bool {
        let is_firm = |own: &&SpreadConstraint| {
            self.mode == Mode::Preferred || own.is_hard() && own.max_skew == 1
        };
        p.spec.pod.constraints.iter().filter(is_firm).any(|own| self.is_covered_by(p, &own.term()))
    }

    /// Whether a term of this member's is on the same key and selects the whole group.
    fn is_covered_by(self, p: &Placement<'_>, term: &PodTerm) -> bool {
        let (group, workload) = (self.group, p.workload);
        if term.topology_key != self.key || !workload.is_selected_by(term) {
            return false;
        }
        if !group.is_wide {
            return true;
        }
        let Some(selector) = term.selector_for(&workload.pod_labels) else { return false };
        let implied = |wanted| group.selector.requirements().iter().any(|own| own.implies(wanted));
        let selects = |&at: &usize| selector.matches(&self.cx.release.workloads[at].pod_labels);
        !workload.scopes_to_revision(term)
            && (selector.requirements().iter().all(implied)
                || group.members.len() > 1 && group.members.iter().all(selects))
    }
}

fn avoid(cx: &Context<'_>, p: &mut Placement<'_>) {
    let (workload, version) = (p.workload, cx.settings.kube_version);
    let Some(spread) = p.assignment.spread else { return };
    if workload.runs() != Runs::Replicas {
        return p.report(Id::Skipped, "is not spread: its kind never is");
    }
    for avoid in &spread.avoid {
        if !workload.layout.has(Field::PodAntiAffinity) {
            let why = workload.layout.why_not(Field::PodAntiAffinity);
            return p.report(Id::CannotSpread, format!("cannot avoid other pods: {why}"));
        }
        let anywhere = avoid.namespace.is_none();
        if anywhere && version < Version::NAMESPACE_SELECTOR {
            let message = format!("avoids {} only in its own namespace", avoid.labels.0);
            let advice = format!("name their namespace: Kubernetes {version} cannot select all");
            p.findings.push(p.finding(Id::CannotSpread, message).help(advice));
        }
        let term = PodTerm {
            label_selector: Some(avoid.labels.0.normalized()),
            namespaces: avoid.namespace.iter().map(|name| name.0.clone()).collect(),
            namespace_selector: (anywhere && version >= Version::NAMESPACE_SELECTOR)
                .then(Selector::default),
            topology_key: HOSTNAME.to_owned(),
            ..PodTerm::default()
        };
        if p.spec.pod.preferred_anti_affinity.iter().all(|own| own.pod_affinity_term != term) {
            let term = WeightedTerm { weight: AVOID_WEIGHT, pod_affinity_term: term };
            p.change(Edit::SoftSpread, Authority::Stated).pod.preferred_anti_affinity.push(term);
        }
    }
}
