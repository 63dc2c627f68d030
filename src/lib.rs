//! Puts Kubernetes workloads on the right nodes at install time.
//!
//! The command line is the interface. Nothing in this library is a stable API.

mod catalog;
mod checks;
mod cleanup;
mod cli;
mod cluster;
mod engine;
mod export;
mod finding;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod init;
mod inventory;
mod k8s;
mod kinds;
mod live;
mod manifest;
mod operators;
mod plan;
mod policy;
mod record;
mod release;
mod report;
mod rewrite;
mod roles;
mod rules;
mod schedule;
mod settings;
mod sniff;
mod survey;
mod text;
mod workload;
mod yaml;

#[doc(hidden)]
pub use cli::main;
