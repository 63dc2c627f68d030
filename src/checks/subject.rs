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
    pub fn all(cx: &'a Context<'a>, plan: &'a Plan<'a>, purpose: Purpose) -> Vec<Self> {
        let all = plan.placements.as_slice();
        let subject = |(at, (p, outlook)): (usize, (&'a Placement<'a>, _))| Self {
            cx,
            purpose,
            all,
            at,
            p,
            outlook,
            group_pods: p.pods().min,
        };
        let mut subjects: Vec<_> =
            all.iter().zip(&plan.outlooks).enumerate().map(subject).collect();
        for group in &plan.groups {
            let pods = group.pods(all).min;
            group.members.iter().for_each(|&at| subjects[at].group_pods = pods);
        }
        subjects
    }

    /// Why some of its pods may get no node, although it has eligible ones.
    pub fn shortage(self) -> Option<&'a Shortage> {
        self.outlook.install.shortage().filter(|shortage| shortage.cause != Cause::NoNode)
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
        self.p.is_changed() || rivals.any(|&at| self.all[at].is_changed())
    }

    /// Words a shortage. One that rests on the order of scheduling is no more than a warning.
    pub fn no_room(self, id: Id, shortage: &Shortage) -> Finding {
        let p = self.p;
        let finding = if matches!(self.outlook.install, Verdict::Never(_)) {
            p.finding(id, "cannot run all of its pods")
        } else {
            let message = "may leave a pod Pending, depending on which is scheduled first";
            p.finding(id, message).severity(Severity::Warning)
        };
        let origin = (p.pinning == Pinning::Placed).then(|| p.assignment.role.origin());
        finding.details(origin).detail(&shortage.why)
    }
}
