//! Objects that have a controller install workloads, which so never pass through podplace.

use crate::finding::{Finding, Id};
use crate::workload::Identity;

pub const KINDS: &[&str] =
    &["Application", "ApplicationSet", "HelmChart", "HelmRelease", "Kustomization"];

pub fn check(group: &str, id: &Identity) -> Option<Finding> {
    let installer = match (group, id.kind.as_str()) {
        ("helm.toolkit.fluxcd.io", "HelmRelease") => "Flux",
        ("kustomize.toolkit.fluxcd.io", "Kustomization") => "Flux",
        ("argoproj.io", "Application" | "ApplicationSet") => "Argo CD",
        ("helm.cattle.io", "HelmChart") => "the Helm controller",
        ("kustomize.config.k8s.io", "Kustomization") => "kustomize",
        _ => return None,
    };
    let message = format!("is not looked into: {installer} renders its workloads later");
    Some(id.finding(Id::WorkloadsHidden, message).help("give podplace the rendered manifests"))
}
