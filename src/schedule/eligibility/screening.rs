//! The answer of a filter that looks only at the pod and the node.

use std::fmt;

use crate::cluster::NodeSet;
use crate::k8s::Taint;

pub struct Screening<'a> {
    pub passing: NodeSet,
    pub reason: Objection<'a>,
}

/// Completes "3 nodes ...". It is put into words only if it is shown.
pub enum Objection<'a> {
    Text(&'static str),
    Untolerated(&'a Taint),
    Evicting(&'a Taint),
}

impl Screening<'_> {
    pub fn new(passing: NodeSet, reason: &'static str) -> Self {
        Self { passing, reason: Objection::Text(reason) }
    }
}

impl fmt::Display for Objection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Untolerated(taint) => write!(f, "had untolerated taint {taint}"),
            Self::Evicting(taint) => write!(
                f,
                "would evict it for taint {taint}, which it tolerates only for tolerationSeconds"
            ),
        }
    }
}
