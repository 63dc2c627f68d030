//! The questions about a whole cluster: `audit`, `drill`, `plan` and `size`.
//!
//! None of them places or judges by rules of its own. `sources` makes the installed workloads into
//! manifests again, and `upgrades` passes those through the planner as a user would.

pub mod audit;
pub mod drill;
pub mod migration;
mod role_too_small;
pub mod size;
pub mod sources;
pub mod upgrades;

/// Is told what goes on, and how many of how many parts of that are done.
pub type Progress<'p> = &'p dyn Fn(&str, usize, usize);
