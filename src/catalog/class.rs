//! What a component's workload does for the cluster, which decides where it belongs.

use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Life;

/// What a workload does for the cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// It serves the whole cluster, from any node.
    Platform,
    /// It carries traffic from outside the cluster.
    Router,
    /// It serves the node that it runs on.
    Agent,
    /// Nodes or DNS wait for it, so it cannot wait for particular nodes.
    Bootstrap,
}

impl Class {
    /// The class of one workload among those that have this one.
    ///
    /// Many charts can run one program either way: a collector is an agent as a DaemonSet, and
    /// platform as a Deployment. A router's Jobs share its labels, but carry no traffic.
    pub fn for_life(self, life: Life) -> Self {
        match (self, life) {
            (Self::Platform, Life::PerNode) => Self::Agent,
            (Self::Agent, Life::Service) | (Self::Agent | Self::Router, Life::Task) => {
                Self::Platform
            }
            _ => self,
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Platform => "platform",
            Self::Router => "router",
            Self::Agent => "agent",
            Self::Bootstrap => "bootstrap",
        })
    }
}
