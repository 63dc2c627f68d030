//! `router-lowered`: counting its nodes leaves a router one pod, where its chart had several.
//! A pool that grows on demand may have just that one node because nothing asks for more.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::policy::ROUTER;

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { p, .. } = subject;
    let own = p.workload.spec.replicas.filter(|own| *own > 1)?;
    (p.assignment.role.name == ROUTER && p.is_counted && p.spec.replicas == Some(1)).then(|| {
        subject
            .finding(Id::RouterLowered, format!("is lowered from {own} replicas to 1"))
            .detail(p.assignment.role.origin())
            .help("add a node; or, if its pool grows on demand, set roles.router.elastic: true")
    })
}
