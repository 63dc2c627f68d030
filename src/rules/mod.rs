//! Roles, and the rules that give each workload one.

mod assign;
mod matching;
mod role;

pub use assign::{Assignment, assign};
pub use role::{Alternatives, Role, Roles};
