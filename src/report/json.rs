//! The JSON report. Its fields are part of the interface, and `docs/reports.md` describes them.

use json_patch::Patch;
use serde::Serialize;

use crate::cluster::Cluster;
use crate::finding::{Finding, Id, Severity};
use crate::plan::Placement;

#[derive(Serialize)]
pub struct Report<'a> {
    version: u32,
    changed: bool,
    workloads: Vec<Workload<'a>>,
    findings: Vec<Entry<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Workload<'a> {
    kind: &'a str,
    namespace: Option<&'a str>,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<&'a str>,
    role: &'a str,
    reason: &'a str,
    eligible_nodes: Option<Vec<&'a str>>,
    replicas: Option<usize>,
    patch: &'a Patch,
}

#[derive(Serialize)]
pub struct Entry<'a> {
    id: Id,
    severity: Severity,
    message: String,
    object: Option<&'a str>,
    line: Option<usize>,
}

impl<'a> Report<'a> {
    pub fn new(workloads: Vec<Workload<'a>>, findings: &'a [Finding]) -> Self {
        let changed = workloads.iter().any(|workload| !workload.patch.is_empty());
        Self {
            version: 1,
            changed,
            workloads,
            findings: findings.iter().map(Entry::from).collect(),
        }
    }
}

impl<'a> Workload<'a> {
    pub fn new(p: &'a Placement<'_>, patch: &'a Patch, cluster: Option<&Cluster<'a>>) -> Self {
        let id = &p.workload.id;
        let eligible = cluster.zip(p.eligible.as_ref());
        Self {
            kind: &id.kind,
            namespace: id.namespace.as_deref(),
            name: &id.name,
            part: id.part.as_deref(),
            role: &p.assignment.role.name,
            reason: &p.assignment.reason,
            eligible_nodes: eligible.map(|(cluster, nodes)| cluster.names(nodes).collect()),
            replicas: p.spec.replicas,
            patch,
        }
    }
}

impl<'a> From<&'a Finding> for Entry<'a> {
    fn from(finding: &'a Finding) -> Self {
        let lines = [finding.headline()].into_iter().chain(finding.details.iter().cloned());
        Self {
            id: finding.id,
            severity: finding.severity,
            message: lines.collect::<Vec<_>>().join("\n"),
            object: finding.object.as_deref(),
            line: finding.location.as_ref().and_then(|location| location.line),
        }
    }
}

/// `patches` has one for each placement.
pub fn report(
    all: &[Placement<'_>],
    patches: &[Patch],
    cluster: Option<&Cluster<'_>>,
    findings: &[Finding],
) -> String {
    let workloads = all.iter().zip(patches).map(|(p, patch)| Workload::new(p, patch, cluster));
    render(&Report::new(workloads.collect(), findings))
}

pub fn render(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("a report has only string keys") + "\n"
}
