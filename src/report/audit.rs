//! What `podplace audit` prints: the pods of each role on each node, and the findings.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Screen;
use super::json::{self, Entry};
use crate::finding::plural;
use crate::survey::audit::{Audit, Tally};

/// With more nodes than these, those that have the same roles share a row.
const NODES_SHOWN: usize = 24;

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    nodes: &'a BTreeMap<String, Tally>,
    findings: Vec<Entry<'a>>,
}

pub fn json(audit: &Audit) -> String {
    let findings = audit.findings.iter().map(Entry::from).collect();
    json::render(&Report { version: 1, nodes: &audit.nodes, findings })
}

pub fn text(screen: Screen, audit: &Audit) -> String {
    let pods = audit.nodes.values().flat_map(|tally| tally.pods.values()).sum();
    let summary =
        format!("Audited {} on {}", plural(pods, "pod"), plural(audit.nodes.len(), "node"));
    format!("{}\n{}", table(screen, audit), screen.verdict(&summary, &audit.findings))
}

fn table(screen: Screen, audit: &Audit) -> String {
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    for (name, tally) in &audit.nodes {
        let apart = (audit.nodes.len() <= NODES_SHOWN).then_some(name);
        rows.entry((tally.roles.is_empty(), &tally.roles, apart)).or_default().push((name, tally));
    }
    let rows = rows.into_iter().take(NODES_SHOWN).map(|((_, roles, _), nodes)| {
        let name = match nodes.as_slice() {
            [(name, _)] => (*name).clone(),
            nodes => plural(nodes.len(), "node"),
        };
        let pods = audit.roles.iter().map(|role| {
            let pods: usize = nodes.iter().filter_map(|(_, tally)| tally.pods.get(role)).sum();
            (pods > 0).then(|| pods.to_string())
        });
        let names = [Some(name), (!roles.is_empty()).then(|| roles.join(", "))];
        names.into_iter().chain(pods).map(Vec::from_iter).collect()
    });
    let titles: Vec<_> =
        audit.roles.iter().map(|role| super::printable(role).to_uppercase()).collect();
    let header = ["NODE", "ROLES"].into_iter().chain(titles.iter().map(String::as_str));
    screen.table(&header.collect::<Vec<_>>(), rows)
}
