//! A placed workload, with all that a check may ask about it.

use crate::finding::{Finding, Id, Severity};
use crate::plan::{Authority, Context, Edit, Pinning, Placement, Plan, Spreading};
use crate::policy::Mode;
use crate::schedule::{Cause, Shortage, Verdict};
use crate::workload::Workload;

/// What a run is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Place,
    /// `podplace check`, which also warns of what a workload brought with it.
    Check,
}

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub cx: &'a Context<'a>,
    pub purpose: Purpose,
    pub all: &'a [Placement<'a>],
    /// The one that is checked.
    pub p: &'a Placement<'a>,
    /// The pods of its scale group, or its own if it is in none.
    pub group_pods: usize,
}

impl<'a> Subject<'a> {
    pub fn all(
        cx: &'a Context<'a>,
        plan: &'a Plan<'a>,
        purpose: Purpose,
    ) -> impl Iterator<Item = Self> {
        let all = plan.placements.as_slice();
        let mut group_pods: Vec<_> = all.iter().map(|p| p.pods().min).collect();
        for group in &plan.groups {
            let pods = group.pods(all).min;
            for &member in &group.members {
                group_pods[member] = pods;
            }
        }
        all.iter().zip(group_pods).map(move |(p, group_pods)| Self {
            cx,
            purpose,
            all,
            p,
            group_pods,
        })
    }

    /// A finding about it. `message` goes on from its name: "has no pod up during an update".
    pub fn finding(self, id: Id, message: impl Into<String>) -> Finding {
        self.p.workload.id.finding(id, message)
    }

    /// Why some of its pods may get no node, whatever the inputs do not show.
    pub fn shortage(self) -> Option<&'a Shortage> {
        match &self.p.verdicts.install {
            Verdict::Depends(shortage) | Verdict::Never(shortage) => Some(shortage),
            Verdict::Fits | Verdict::Unknown(_) => None,
        }
    }

    /// The same, if it comes from ports, pod affinity or spread.
    pub fn shortage_by_rules(self) -> Option<&'a Shortage> {
        self.shortage()
            .filter(|it| !matches!(it.cause, Cause::NoNode | Cause::Resources | Cause::Volume))
    }

    /// Whether the user asked for its nodes, its replicas or a hard spread.
    pub fn is_asked_for(self) -> bool {
        let p = self.p;
        p.assignment.is_stated() && p.pinning == Pinning::Placed
            || p.has(Edit::Replicas, Authority::Stated)
            || p.spreading.is_one_a_node()
            || p.spreading == Spreading::Topology(Mode::Required)
    }

    /// Whether the user has asked for edits that are not installed yet. Harm by those is an error.
    pub fn is_refusable(self) -> bool {
        let edits = [Edit::Pin, Edit::Replicas, Edit::HardSpread];
        !self.p.is_as_installed && edits.into_iter().any(|it| self.p.has(it, Authority::Stated))
    }

    /// An error if a stated edit does this harm, and else as it is.
    pub fn refuse_if(self, is_own_doing: bool, finding: Finding) -> Finding {
        if is_own_doing && self.is_refusable() {
            finding.severity(Severity::Error)
        } else {
            finding
        }
    }

    /// Whether its pods may get a node all the same, by evicting others.
    pub fn may_preempt(self) -> bool {
        let mut others = self.cx.snapshot().into_iter().flat_map(|snapshot| &snapshot.cohorts);
        let own = self.p.workload.admission.priority;
        self.p.verdicts.is_transient_or_preexisting
            && others.any(|it| own.may_preempt(it.workload.admission.priority))
    }

    /// A rule of a policy that matches just this workload, and has this one entry.
    pub fn rule(self, entry: &str) -> String {
        rule(self.p.workload, entry)
    }

    /// Whether others hold a port that it needs, and that is not there just to keep them apart.
    pub fn loses_port(self, shortage: &Shortage) -> bool {
        matches!(shortage.cause, Cause::Port(port) if self.p.spreading != Spreading::HostPort(port))
    }

    /// Whether podplace changes it, or one of the workloads that it competes with.
    pub fn is_affected(self, by: &Shortage) -> bool {
        let mut rivals = by.rivals.iter().flat_map(|rivals| rivals.iter());
        self.p.is_changed() || rivals.any(|&at| self.all.get(at).is_some_and(Placement::is_changed))
    }

    /// Whether podplace takes nodes from it.
    pub fn is_narrowed(self) -> bool {
        let (p, own) = (self.p, &self.p.workload.spec.pod);
        p.has_edit(Edit::Pin)
            && self
                .cx
                .eligible(p.workload, own)
                .zip(p.eligible.as_ref())
                .is_none_or(|(old, new)| !old.is_subset(new))
    }

    /// Trouble with what the user asked for is an error if it is certain, or if podplace brings it
    /// about in the scheduler's usual order. Trouble that is neither certain nor podplace's doing is a note.
    pub fn severity(self) -> Severity {
        let verdicts = &self.p.verdicts;
        let is_likely =
            verdicts.install.is_never() || self.shortage().is_some_and(|it| it.is_in_usual_order);
        match (verdicts.install.is_never(), self.is_asked_for()) {
            _ if is_likely
                && verdicts.is_worsened
                && self.is_refusable()
                && !self.may_preempt() =>
            {
                Severity::Error
            }
            (true, true) if !self.p.verdicts.is_transient_or_preexisting => Severity::Error,
            (false, false) if !self.p.verdicts.is_worsened && !self.is_narrowed() => Severity::Note,
            _ => Severity::Warning,
        }
    }

    pub fn no_room(self, id: Id, shortage: &Shortage) -> Finding {
        let p = self.p;
        let message = match self.p.verdicts.install.is_never() {
            true => "cannot run all of its pods",
            false => "may leave a pod Pending, depending on which is scheduled first",
        };
        let finding = self.finding(id, message).severity(self.severity());
        let origin = (p.pinning == Pinning::Placed).then(|| p.assignment.role.origin());
        finding.details(origin).detail(&shortage.why)
    }
}

/// The rule of a policy that states this placement's role, and matches no other workload.
pub fn role_rule(p: &Placement<'_>, allowed: &[Id]) -> String {
    let mut entries = format!("role: {}", scalar(&p.assignment.role.name));
    if !allowed.is_empty() {
        entries += &format!(
            ", allow: [{}]",
            Vec::from_iter(allowed.iter().map(|id| id.name())).join(", ")
        );
    }
    rule(p.workload, &entries)
}

fn rule(workload: &Workload, entry: &str) -> String {
    let namespace = workload.namespace().map(|name| format!("namespace: {}, ", scalar(name)));
    let (kind, name) = (scalar(&workload.id.kind), scalar(&workload.id.name));
    format!("{{match: {{kind: {kind}, {}name: {name}}}, {entry}}}", namespace.unwrap_or_default())
}

/// As YAML, in quotes unless it is a plain name.
fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.'))
        && !text.eq_ignore_ascii_case("null");
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}
