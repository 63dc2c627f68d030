//! Writes one rule that keeps a scale group's pods apart: as anti-affinity, or as a constraint.

use super::own_rules::OwnRules;
use crate::k8s::{
    InclusionPolicy, PodTerm, SpreadConstraint, Version, WeightedTerm, WhenUnsatisfiable,
};
use crate::plan::change::{Authority, Edit};
use crate::plan::context::Context;
use crate::plan::placement::{Group, Placement, Spreading};
use crate::plan::reason::{NoConstraint, SpreadNote};
use crate::policy::{Field, Method, Mode};
use crate::workload::Spec;

const WEIGHT: u32 = 100;

#[derive(Clone, Copy)]
pub struct SpreadRule<'a> {
    pub cx: &'a Context<'a>,
    pub group: &'a Group,
    /// The topology key.
    pub key: &'a str,
    pub mode: Mode,
}

impl<'a> SpreadRule<'a> {
    /// For `by: auto` and `by: even`.
    pub fn write_as_fits(self, p: &mut Placement<'_>) {
        if self.own_rules().has_any(p) {
            p.spreading = Spreading::Own;
        } else if self.is_even(p) {
            self.add_constraint(p);
        } else {
            self.write_anti_affinity(p);
        }
    }

    pub fn write_anti_affinity(self, p: &mut Placement<'_>) {
        if !p.workload.layout.has(Field::PodAntiAffinity) {
            return p.note(SpreadNote::NoFieldForAntiAffinity);
        }
        p.spreading = Spreading::AntiAffinity(self.mode);
        self.check_key(p);
        if !self.own_rules().has_term(p) {
            self.add_term(p);
        }
    }

    /// Falls back to preferred anti-affinity where no constraint can be written.
    pub fn write_constraint(self, p: &mut Placement<'_>) {
        if self.own_rules().has_constraint(p) {
            p.spreading = Spreading::Topology(self.mode);
            self.check_key(p);
        } else if let Some(obstacle) = self.obstacle_to_constraint(p) {
            p.note(SpreadNote::NoConstraint(obstacle));
            Self { mode: Mode::Preferred, ..self }.write_anti_affinity(p);
        } else {
            self.add_constraint(p);
        }
    }

    /// A preferred term beside the main rule. One on zones is written whether or not the nodes have
    /// any, so that adding some restarts nothing.
    pub fn write_further_term(self, p: &mut Placement<'_>) {
        if self.own_rules().has_any(p) {
            return;
        }
        // A pinned workload that is not spread at all has had its note.
        let has_note = p.spreading == Spreading::None && p.assignment.role.is_pinned();
        if p.workload.layout.has(Field::PodAntiAffinity) {
            self.add_term(p);
        } else if !has_note {
            p.note(SpreadNote::NoFieldForZones);
        }
    }

    fn own_rules(self) -> OwnRules<'a> {
        OwnRules { cx: self.cx, group: self.group, key: self.key, mode: self.mode }
    }

    /// Whether `by: even` puts a constraint in place of a counted router's required term. With the
    /// term, no update can start while a node is drained; the constraint lets two pods share one.
    fn is_even(self, p: &Placement<'_>) -> bool {
        // Old pods must not count during an update, or the new ones end up uneven.
        let tells_revisions = p.workload.controller.update.stops_first()
            || !self.revision_keys(p, Version::CONSTRAINT_MATCH_LABEL_KEYS).is_empty();
        p.assignment.spread.is_some_and(|spread| spread.by == Method::Even)
            && self.mode == Mode::Required
            && p.is_counted
            && self.cx.settings.kube_version >= Version::CONSTRAINT_MATCH_LABEL_KEYS
            && tells_revisions
            && self.obstacle_to_constraint(p).is_none()
    }

    fn obstacle_to_constraint(self, p: &Placement<'_>) -> Option<NoConstraint> {
        if self.cx.settings.kube_version < Version::SPREAD_CONSTRAINTS {
            return Some(NoConstraint::KubernetesTooOld);
        }
        if !p.workload.layout.has(Field::TopologySpreadConstraints) {
            return Some(NoConstraint::NoField);
        }
        // The API server or Helm 3 would keep only one of the two.
        let is_taken = p.spec.pod.constraints.iter().any(|own| own.topology_key == self.key);
        is_taken.then(|| NoConstraint::KeyTaken(self.key.to_owned()))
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
                let match_label_keys = self.revision_keys(p, Version::AFFINITY_MATCH_LABEL_KEYS);
                let pod_affinity_term = PodTerm { match_label_keys, ..term };
                let weighted = WeightedTerm { weight: WEIGHT, pod_affinity_term };
                self.change(p).pod.preferred_anti_affinity.push(weighted);
            }
        }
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
            match_label_keys: self.revision_keys(p, Version::CONSTRAINT_MATCH_LABEL_KEYS),
            node_taints_policy: honors_taints.then_some(InclusionPolicy::Honor),
            ..SpreadConstraint::default()
        };
        self.change(p).pod.constraints.push(constraint);
        p.spreading = Spreading::Topology(self.mode);
        self.check_key(p);
    }

    fn change<'p>(self, p: &'p mut Placement<'_>) -> &'p mut Spec {
        let edit = if self.mode == Mode::Required { Edit::HardSpread } else { Edit::SoftSpread };
        p.change(edit, Authority::stated_if(p.assignment.is_spread_stated()))
    }

    /// The `matchLabelKeys` that scope a rule to one revision, so that the old pods of an update do
    /// not skew the new ones. Kubernetes has the field `since` that version.
    fn revision_keys(self, p: &Placement<'_>, since: Version) -> Vec<String> {
        let Some(label) = p.workload.controller.revision_label else { return Vec::new() };
        // Kubernetes refuses a key that the selector has too.
        let is_in_selector = self.group.selector.requirements().iter().any(|it| it.key == label);
        if is_in_selector || self.group.is_wide || self.cx.settings.kube_version < since {
            return Vec::new();
        }
        vec![label.to_owned()]
    }

    /// A topology key that nodes lack makes a rule idle, or every pod Pending.
    fn check_key(self, p: &mut Placement<'_>) {
        let (Some(cluster), Some(nodes)) = (&self.cx.cluster, &p.eligible) else { return };
        if cluster.is_unknown(self.key) {
            return p.note(SpreadNote::KeyUnknown(self.key.to_owned()));
        }
        let (_, without_key) = cluster.domains(self.key, nodes);
        if !without_key.is_clear() {
            p.note(SpreadNote::KeyMissing(self.key.to_owned()));
        }
    }
}
