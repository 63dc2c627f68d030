//! Which workload gets which role.

mod assign;
#[cfg(test)]
pub mod fixture;
mod list;
mod predicate;
mod source;
#[cfg(test)]
mod tests;

pub use assign::{Assignment, assign};
pub use list::RuleList;
pub use predicate::Predicate;
pub use source::RoleSource;
