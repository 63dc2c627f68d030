//! The other objects that have to do with a workload.

use super::Pods;
use crate::policy::Backs;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Links {
    pub scaler: Option<Scaler>,
    /// A load balancer's Service that reaches its pods only through their own nodes.
    pub local_balancer: Option<String>,
    pub backs: Vec<Backs>,
}

/// Another object that owns the number of a workload's pods.
#[derive(Clone, Debug, PartialEq)]
pub struct Scaler {
    pub name: String,
    pub pods: Pods,
}
