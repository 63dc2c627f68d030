//! Puts Kubernetes workloads on the right nodes at install time.
//!
//! The command line is the interface. Nothing in this library is a stable API.

mod audit;
mod cli;
mod finding;
mod fit;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod inventory;
mod k8s;
mod manifest;
mod place;
mod policy;
mod report;
mod roles;
mod settings;
mod text;
mod workload;
mod yaml;

#[doc(hidden)]
pub use cli::main;
