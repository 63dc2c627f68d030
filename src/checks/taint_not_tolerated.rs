//! `taint-not-tolerated`: an elastic role's tolerations come from the policy alone, so a taint that
//! the policy does not list would keep its pods off the pool in silence.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::plan::Pinning;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let role = p.assignment.role;
    if !role.is_elastic() || !role.is_pinned() || p.pinning != Pinning::Placed {
        return None;
    }
    let (nodes, pod) = (role.nodes.as_ref()?, p.workload.made(&p.spec.pod));
    let (taint, _) = cx.cluster.as_ref()?.taints().find(|(taint, with)| {
        taint.repels()
            && !nodes.is_disjoint(with)
            && !pod.tolerations.iter().any(|it| it.tolerates(taint))
    })?;
    let finding = subject.finding(
        Id::TaintNotTolerated,
        format!("does not tolerate {taint}, which {} nodes have", role.name),
    );
    Some(finding.help(format!("list it under roles.{}.tolerations in the policy", role.name)))
}
