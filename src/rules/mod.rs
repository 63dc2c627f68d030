//! Roles, and the rules that give each workload one.

mod assign;
mod list;
mod predicate;
mod role;
mod unused;

pub use assign::{Assignment, assign};
pub use list::RuleList;
pub use predicate::Predicate;
pub use role::{Alternatives, MAX_TERMS, Role, Roles};
