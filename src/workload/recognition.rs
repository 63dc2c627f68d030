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
    /// The stream brings CRDs, and gives the workload's account a cluster role.
    Operator,
}

impl Recognition {
    /// `None` for one that the catalogue lacks.
    pub fn component(self) -> Option<&'static Component> {
        match self.evidence {
            Evidence::Component(component) => Some(component),
            Evidence::Backs(_) | Evidence::Operator => None,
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
        };
        write!(f, "{what}, class {}", self.class)
    }
}
