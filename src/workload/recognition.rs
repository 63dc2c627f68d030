//! That a workload is part of the platform, and not an application.

use std::fmt;

use crate::catalog::{Class, Component};
use crate::policy::Backs;

/// That a workload serves the cluster, and how podplace can tell.
#[derive(Clone, Copy, Debug)]
pub struct Recognition {
    pub class: Class,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug)]
pub enum Evidence {
    Component(&'static Component),
    Backs(Backs),
    /// It may write the status of custom resources.
    Operator,
    /// It takes web traffic from outside, and it or its controller serves Ingresses or Gateways.
    Ingresses,
    /// It is a DaemonSet that uses its nodes' files, network or processes.
    Host,
    /// It has rights across the cluster, and its release holds no application.
    ClusterRights,
    /// Most workloads of its chart serve the cluster.
    SameChart,
}

impl Recognition {
    /// `None` for one that the catalogue lacks.
    pub fn component(self) -> Option<&'static Component> {
        match self.evidence {
            Evidence::Component(component) => Some(component),
            _ => None,
        }
    }
}

impl fmt::Display for Recognition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.evidence {
            Evidence::Component(component) => component.name,
            Evidence::Backs(Backs::ApiService) => "backs an APIService",
            Evidence::Backs(Backs::Webhook) => "backs a webhook",
            Evidence::Operator => "an operator of CRDs",
            Evidence::Ingresses => "serves Ingresses",
            Evidence::Host => "uses its host",
            Evidence::ClusterRights => "has rights across the cluster",
            Evidence::SameChart => "part of a platform's chart",
        };
        write!(f, "{what}, class {}", self.class)
    }
}
