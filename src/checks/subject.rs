//! A placed workload, with all that a check may ask about it.

use super::Purpose;
use crate::finding::{Finding, Id, Severity};
use crate::plan::{Authority, Context, Edit, Outlook, Pinning, Placement, Plan, Spreading};
use crate::policy::Mode;
use crate::schedule::{Cause, Shortage, Verdict};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub cx: &'a Context<'a>,
    pub purpose: Purpose,
    pub all: &'a [Placement<'a>],
    /// Its position in `all`.
    pub at: usize,
    pub p: &'a Placement<'a>,
    pub outlook: &'a Outlook,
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
            group.members.iter().for_each(|&at| group_pods[at] = pods);
        }
        group_pods.into_iter().enumerate().map(move |(at, group_pods)| Self {
            cx,
            purpose,
            all,
            at,
            p: &all[at],
            outlook: &plan.outlooks[at],
            group_pods,
        })
    }

    /// Why some of its pods may get no node, whatever the inputs do not show.
    pub fn shortage(self) -> Option<&'a Shortage> {
        match &self.outlook.install {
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
        p.assignment.stated && p.pinning == Pinning::Placed
            || p.has(Edit::Replicas, Authority::Stated)
            || p.spreading.is_one_a_node()
            || p.spreading == Spreading::Topology(Mode::Required)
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
        p.changes(Edit::Pin)
            && self
                .cx
                .eligible(p.workload, own)
                .zip(p.eligible.as_ref())
                .is_none_or(|(old, new)| !old.is_subset(new))
    }

    /// Only certain trouble with what the user asked for is an error. Trouble that is neither
    /// certain nor podplace's doing is a note.
    pub fn severity(self) -> Severity {
        match (self.outlook.install.is_never(), self.is_asked_for()) {
            (true, true) if !self.outlook.is_excused => Severity::Error,
            (false, false) if !self.outlook.is_worse && !self.is_narrowed() => Severity::Note,
            _ => Severity::Warning,
        }
    }

    pub fn no_room(self, id: Id, shortage: &Shortage) -> Finding {
        let p = self.p;
        let message = match self.outlook.install.is_never() {
            true => "cannot run all of its pods",
            false => "may leave a pod Pending, depending on which is scheduled first",
        };
        let finding = p.finding(id, message).severity(self.severity());
        let origin = (p.pinning == Pinning::Placed).then(|| p.assignment.role.origin());
        finding.details(origin).detail(&shortage.why)
    }
}
