//! The other objects that have to do with a workload.

use super::Pods;
use crate::policy::Backs;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Links {
    pub scaler: Option<Scaler>,
    /// A load balancer's Service that reaches its pods only through their own nodes.
    pub local_balancer: Option<String>,
    /// Any Service through which clients know its nodes: by external IPs, or by local traffic.
    pub node_bound_service: Option<Box<str>>,
    /// Whether a Service brings it traffic from outside the cluster, on port 80 or 443.
    pub has_outer_web_service: bool,
    /// Whether its release holds an application, and it is a part of that.
    pub is_applications: bool,
    pub backs: Vec<Backs>,
    /// Whether it serves a webhook without which the API server refuses requests.
    pub fails_closed: bool,
}

/// Another object that owns the number of a workload's pods.
#[derive(Clone, Debug, PartialEq)]
pub struct Scaler {
    pub name: String,
    pub pods: Pods,
}
