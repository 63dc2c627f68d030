//! `outside-load-balancer`: under `externalTrafficPolicy: Local` only a pod's own node takes its
//! traffic, and a load balancer sends none to a node that is labelled as excluded.

use super::subject::Subject;
use crate::finding::{Finding, Id};
use crate::k8s::well_known::EXCLUDE_FROM_LOAD_BALANCERS;
use crate::plan::{Edit, is_cut_off};

pub fn check(subject: Subject<'_>) -> Option<Finding> {
    let Subject { cx, p, .. } = subject;
    let service = p.workload.links.local_balancer.as_ref().filter(|_| p.has_edit(Edit::Pin))?;
    let nodes = p.eligible.as_ref().filter(|nodes| !nodes.is_clear())?;
    let cluster = cx.cluster.as_ref().filter(|cluster| is_cut_off(cluster, nodes))?;
    let finding = subject
        .finding(Id::OutsideLoadBalancer, format!("would get no traffic through {service}"))
        .detail(format!("each of its nodes has the label {EXCLUDE_FROM_LOAD_BALANCERS}"))
        .help("take that label off the nodes, or set externalTrafficPolicy: Cluster");
    let had_traffic = !is_cut_off(cluster, &cx.eligible(p.workload, &p.workload.spec.pod)?);
    Some(subject.refuse_if(had_traffic, finding))
}
