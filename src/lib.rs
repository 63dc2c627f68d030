//! Puts Kubernetes workloads on the right nodes at install time.

mod finding;
mod inventory;
mod k8s;
mod manifest;
mod text;
mod yaml;
