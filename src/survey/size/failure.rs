//! What goes wrong on too few nodes, in the words that end the answer.

use super::placed::Placed;
use super::pool;
use crate::finding::{Finding, Id};
use crate::k8s::Resources;
use crate::schedule::{Cause, Shortage};

pub struct Failure {
    /// As a clause.
    pub what: String,
    pub advice: &'static str,
}

impl Failure {
    /// A pod of this cohort finds no node. `event` says when.
    pub fn of(placed: &Placed<'_>, cohort: usize, shortage: &Shortage, event: &str) -> Self {
        let workload = &placed.cohorts[cohort].workload;
        let requests = &workload.admission.requests;
        let (why, advice) = match shortage.cause {
            Cause::Resources => {
                let resource = placed.scarcest(requests);
                let wanted = requests.get(&resource).map(|it| format!(" {}", resource.show(it)));
                let why = format!(" with {}{} free", resource.name(), wanted.unwrap_or_default());
                (why, "give larger nodes with --node, or lower the requests")
            }
            Cause::Apart => (
                " apart from the pods that it avoids".to_owned(),
                "relax its anti-affinity, or give more --zones",
            ),
            Cause::Port(port) => {
                (format!(" with host port {port} free"), "give one of the two another port or role")
            }
            Cause::Spread => (
                " within its spread constraints".to_owned(),
                "relax those, or survive less with --survive",
            ),
            Cause::Affinity => (
                " beside the pods that it needs".to_owned(),
                "give those the same role, or relax its affinity",
            ),
            Cause::NoNode | Cause::Volume if !workload.admission.volumes.is_empty() => {
                (" in the zone of its volume".to_owned(), "give more --zones")
            }
            Cause::NoNode | Cause::Volume => {
                (String::new(), "relax its selector, or survive less with --survive")
            }
        };
        Self { what: format!("{} finds no node{why}{event}", workload.id), advice }
    }

    /// For a failure that more nodes do not cure.
    pub fn into_error(self, role: &str, node: &Resources) -> Finding {
        let message = format!(
            "no number of nodes{} is enough for {role}: {}",
            pool::describe(node),
            self.what
        );
        Finding::new(Id::TooFewNodes, message).help(self.advice)
    }
}
