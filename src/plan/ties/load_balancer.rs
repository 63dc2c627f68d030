//! Under `externalTrafficPolicy: Local` only a pod's own node takes its traffic, and a load balancer
//! sends none to a node that is labelled as excluded.

use super::proposed::Move;
use crate::cluster::{Cluster, NodeSet};
use crate::k8s::Requirement;
use crate::k8s::well_known::EXCLUDE_FROM_LOAD_BALANCERS;
use crate::plan::reason::Tie;

pub fn tie(proposed: &Move<'_>) -> Option<Tie> {
    let service = proposed.workload.links.local_balancer.as_ref()?;
    let cluster = proposed.cx.cluster.as_ref()?;
    let loses_traffic = is_cut_off(cluster, proposed.to?) && !is_cut_off(cluster, proposed.from?);
    loses_traffic.then(|| Tie::OutsideLoadBalancer { service: service.clone() })
}

/// Whether a load balancer would send traffic to none of these nodes.
pub fn is_cut_off(cluster: &Cluster<'_>, nodes: &NodeSet) -> bool {
    nodes.is_subset(&cluster.meeting(&Requirement::exists(EXCLUDE_FROM_LOAD_BALANCERS)))
}
