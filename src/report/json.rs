//! The JSON report. Its fields are part of the interface, and `docs/cli.md` describes them.

use std::io::{self, BufWriter, Write};

use json_patch::Patch;
use serde::{Serialize, Serializer};

use crate::cluster::{Cluster, NodeSet};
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
    reason: String,
    eligible_nodes: Option<Names<'a>>,
    replicas: Option<usize>,
    patch: &'a Patch,
}

/// Spelled out only as they are written: each workload lists up to all nodes, so a report can be
/// many times the size of a run's inputs.
struct Names<'a>(&'a Cluster<'a>, &'a NodeSet);

impl Serialize for Names<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.names(self.1))
    }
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
    /// `patches` has one for each placement.
    pub fn of_run(
        all: &'a [Placement<'_>],
        patches: &'a [Patch],
        cluster: Option<&'a Cluster<'a>>,
        findings: &'a [Finding],
    ) -> Self {
        let workloads = all.iter().zip(patches).map(|(p, patch)| Workload::new(p, patch, cluster));
        Self::new(workloads.collect(), findings)
    }

    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        // serde writes a few bytes at a time, which is fast only where the call can be inlined.
        let mut out = BufWriter::with_capacity(1 << 16, out);
        serde_json::to_writer_pretty(&mut out, self)?;
        out.write_all(b"\n").and_then(|()| out.flush())
    }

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
    pub fn new(p: &'a Placement<'_>, patch: &'a Patch, cluster: Option<&'a Cluster<'a>>) -> Self {
        let id = &p.workload.id;
        let eligible = cluster.zip(p.eligible.as_ref());
        Self {
            kind: &id.kind,
            namespace: id.namespace.as_deref(),
            name: &id.name,
            part: id.part.as_deref(),
            role: &p.assignment.role.name,
            reason: p.assignment.source.describe(p.workload),
            eligible_nodes: eligible.map(|(cluster, nodes)| Names(cluster, nodes)),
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

pub fn render(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("a report has only string keys") + "\n"
}
