//! The text of `explain`: a row for each workload, the findings, each role's room, and what was not seen.

use super::{Screen, room, unseen};
use crate::cluster::{Cluster, count};
use crate::finding::Finding;
use crate::plan::{Context, Pinning, Placement, Spreading};
use crate::policy::{Mode, NONE, Runs};

/// More names than these would crowd out the other columns; the JSON report has all.
const NAMES_SHOWN: usize = 3;

pub fn text(
    screen: Screen,
    cx: &Context<'_>,
    all: &[Placement<'_>],
    findings: &[Finding],
) -> String {
    let mut parts = vec![table(screen, all, cx.cluster.as_ref())];
    parts.extend((!findings.is_empty()).then(|| screen.findings(findings)));
    if !all.is_empty() {
        parts.extend(room::table(screen, cx, all));
        parts.push(screen.list("Not seen", &unseen::list(cx, all)));
    }
    parts.join("\n")
}

fn table(screen: Screen, all: &[Placement<'_>], cluster: Option<&Cluster<'_>>) -> String {
    if all.is_empty() {
        return "No workloads.\n".to_owned();
    }
    let row = |p: &Placement<'_>| {
        vec![
            vec![p.workload.id.to_string()],
            vec![role(p)],
            vec![p.assignment.source.describe(p.workload)],
            vec![nodes(p, cluster)],
            Vec::from_iter(replicas(p)),
            Vec::from_iter(spread(p.spreading)),
        ]
    };
    screen.table(&["WORKLOAD", "ROLE", "WHY", "NODES", "REPLICAS", "SPREAD"], all.iter().map(row))
}

fn role(p: &Placement<'_>) -> String {
    let name = &p.assignment.role.name;
    match (p.pinning, p.assignment.is_stated()) {
        _ if p.is_kept() => format!("{} (kept)", p.recorded_role().name),
        _ if name == NONE => name.clone(),
        (Pinning::Placed, true) => name.clone(),
        (Pinning::Placed, false) => format!("{name} (guess)"),
        _ => format!("{name} (not moved)"),
    }
}

fn nodes(p: &Placement<'_>, cluster: Option<&Cluster<'_>>) -> String {
    let Some((cluster, nodes)) = cluster.zip(p.eligible.as_ref()) else { return "unknown".into() };
    let names = cluster.names(nodes).take(NAMES_SHOWN).collect::<Vec<_>>().join(", ");
    match count(nodes) {
        0 => "none".to_owned(),
        total @ ..=NAMES_SHOWN => format!("{total}: {names}"),
        total if total == cluster.nodes.len() => format!("all {total}"),
        total => format!("{total}: {names}, ..."),
    }
}

fn replicas(p: &Placement<'_>) -> Option<String> {
    let workload = p.workload;
    let (before, after) = (workload.spec.replicas, p.spec.replicas);
    match (workload.runs(), &workload.links.scaler) {
        (_, Some(scaler)) => Some(format!("auto {}-{}", scaler.pods.min, scaler.pods.max)),
        (Runs::PerNode, _) => Some("per node".to_owned()),
        _ if before == after => after.map(|replicas| replicas.to_string()),
        _ => Some(format!("{} -> {}", before.map_or("unset".into(), |n| n.to_string()), after?)),
    }
}

fn spread(spreading: Spreading) -> Option<String> {
    let text = match spreading {
        Spreading::None => return None,
        Spreading::HostPort(port) => return Some(format!("host port {port}")),
        Spreading::Own => "its own rule",
        Spreading::AntiAffinity(Mode::Required) => "required anti-affinity",
        Spreading::AntiAffinity(Mode::Preferred) => "preferred anti-affinity",
        Spreading::Topology(Mode::Required) => "required topology",
        Spreading::Topology(Mode::Preferred) => "preferred topology",
    };
    Some(text.to_owned())
}
