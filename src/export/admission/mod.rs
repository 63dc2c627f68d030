//! Policies that the API server applies to pods: one that places them, and one that guards taints.
//!
//! Both find a pod's role in CEL, printed from the same predicates that placement evaluates.

mod catalog;
mod cel;
mod guard;
mod mutation;
mod re2;
mod recipe;
mod record_guard;
mod rules;
mod subject;

pub use guard::guard;
pub use mutation::{Engine, mutation};

const API_GROUP: &str = "admissionregistration.k8s.io";
