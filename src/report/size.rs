//! What `podplace size` prints: the answer in one sentence, how full those nodes are, and what it rests on.

use serde_json::json;

use super::json::{self, Entry};
use super::{Screen, bars};
use crate::cluster::load;
use crate::finding::{Severity, plural};
use crate::survey::size::Size;

const NAMES_SHOWN: usize = 12;

pub fn json(size: &Size) -> String {
    let none = Vec::new();
    let (lacking, assumed) = match size.assumed {
        Some(_) => (&none, &size.without_requests),
        None => (&size.without_requests, &none),
    };
    json::render(&json!({
        "version": 1,
        "role": size.role,
        "nodes": size.nodes,
        "survive": size.survive,
        "reason": size.answer(),
        "lowerBound": size.is_lower_bound(),
        "unsized": lacking,
        "assumed": assumed,
        "autoscaled": size.autoscaled,
        "findings": Vec::from_iter(size.findings.iter().map(Entry::from)),
    }))
}

pub fn text(screen: Screen, size: &Size) -> String {
    let warnings = Vec::from_iter(size.findings.iter().filter(|it| it.severity > Severity::Note));
    let parts = [
        Some(screen.sentence(&format!("{}.", size.answer()))),
        chart(screen, size),
        without_requests(screen, size),
        list(screen, "The requests of these count at their autoscaler's minimum", &size.autoscaled),
        (!warnings.is_empty()).then(|| screen.findings(warnings)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("\n")
}

fn chart(screen: Screen, size: &Size) -> Option<String> {
    let allocatable = load::amounts(&size.node).map(|amount| amount * size.nodes as i128);
    let label = format!("{} on {}", plural(size.workloads, "workload"), plural(size.nodes, "node"));
    let row = bars::row(&label, bars::percents(load::amounts(&size.requested), allocatable));
    (size.nodes > 0).then(|| screen.block(&(bars::header() + &row)))
}

fn without_requests(screen: Screen, size: &Size) -> Option<String> {
    let names = &size.without_requests;
    let share = format!("{} of the {}", names.len(), plural(size.workloads, "workload"));
    let have = if names.len() == 1 { "has" } else { "have" };
    let heading = match &size.assumed {
        Some(assumed) => format!(
            "{share} {have} containers that request nothing. Each is taken to need {assumed}"
        ),
        None => format!(
            "That is a lower bound: {share} {have} containers that request nothing.\nGive them a size with --assume cpu=100m,memory=128Mi"
        ),
    };
    list(screen, &heading, names)
}

fn list(screen: Screen, heading: &str, names: &[String]) -> Option<String> {
    let mut names = names.to_vec();
    if names.len() > NAMES_SHOWN {
        let more = format!("and {} more, which -o json shows", names.len() - NAMES_SHOWN);
        names.splice(NAMES_SHOWN.., [more]);
    }
    (!names.is_empty()).then(|| screen.list(heading, &names))
}
