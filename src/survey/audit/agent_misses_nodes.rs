//! `agent-misses-nodes`: a taint keeps an installed agent off a role's nodes, whose pods so lack its
//! logs, its volumes or its load balancer.

use super::complaint::Complaint;
use super::subject::Subject;
use crate::checks;
use crate::cluster::count;
use crate::finding::{Id, Severity, listed, plural};
use crate::plan::Context;
use crate::policy::Runs;

pub fn check(cx: &Context<'_>, subject: Subject<'_>) -> Option<Complaint> {
    let Subject { cluster, placement: p, .. } = subject;
    if p.workload.runs() != Runs::PerNode || !p.assignment.role.is_agent() {
        return None;
    }
    let (role, missed) = checks::missed_nodes(cx, p, p.installed_template()?)?;
    let nodes = plural(count(&missed), &format!("{} node", role.name));
    let finding = p.workload.id.finding(
        Id::AgentMissesNodes,
        format!("has no pod on {nodes}: it does not tolerate their taint"),
    );
    let finding = finding.severity(Severity::Warning).detail(listed(cluster.names(&missed)));
    let cure = format!(
        "let it tolerate that taint, which roles.{}.tolerations does for all agents",
        role.name
    );
    Some(subject.complaint(finding).or_else(cure))
}
